// How long the Action takes over events that need no work, beside an action that does nothing.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile } from '../scripts/compile.mjs';
import { freshBundle } from '../scripts/fresh-bundle.mjs';
import { printMachine, target } from './measure.mjs';
import { scratchFolder } from './outrider.mjs';

const RUNS = 9;
const MOST_MS = 500;

function emptyAction() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'action.yml'), 'name: Empty\ndescription: Nothing\nruns: { using: node24, main: a.js }\n');
  writeFileSync(join(folder, 'a.js'), '');
  return folder;
}

async function medianMs(job, action, inputs, expectedLog) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now();
    const { exitCode, log } = await job.step(action, { with: inputs });
    times.push(performance.now() - began);
    if (exitCode !== 0 || !log.includes(expectedLog)) throw new Error(`The step ended with ${exitCode}:\n${log}`);
  }
  return Math.round(times.sort((a, b) => a - b)[(RUNS - 1) / 2]);
}

await compile(async (build) => {
  const load = (path) => import(pathToFileURL(join(build, 'src/eval', path)).href);
  const { startStandIn } = await load('stand-in/stand-in.js');
  const { Job } = await load('runner/job.js');
  const [action, empty] = [freshBundle(), emptyAction()];
  const github = await startStandIn({ files: { 'site/index.html': '<h1>Before</h1>' } });
  const pull = github.openPull({ files: { 'site/index.html': '<h1>After</h1>' } });
  const events = {
    'a comment that is no command': { name: 'issue_comment', pull, comment: pull.comment('author', 'Looks good') },
    'a closed pull request': { name: 'pull_request', pull, action: 'closed' },
    'a pending deployment': { name: 'deployment_status', url: '', state: 'pending' },
  };

  printMachine();
  for (const [name, event] of Object.entries(events)) {
    const job = new Job(github, event);
    const ms = await medianMs(job, action, { serve: 'site' }, 'Nothing to do');
    const floor = await medianMs(job, empty, {}, '');
    target(name, `${ms} ms, and ${floor} ms for an empty action`, ms <= MOST_MS, `${MOST_MS} ms`);
  }
  await github.close();
});
