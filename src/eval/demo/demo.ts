import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SetupError } from '../../base/setup-error.js';
import { ensureBrowser } from '../../browser/find-browser.js';
import { tryGit } from '../../git/git.js';
import { Job } from '../runner/job.js';
import { startStandIn } from '../stand-in/stand-in.js';
import { wrap } from './plain-text.js';
import { roundView, WIDTH } from './round-view.js';
import { SITE_FOLDER, story } from './story.js';

export interface DemoOptions {
  /** Holds `action.yml` and `dist/`. */
  actionFolder: string;
  /** Gets a folder of results for each push. */
  out: string;
  print: (line: string) => void;
  signal: AbortSignal;
}

const INTRODUCTION =
  'A pull request of two pushes, on an example shop that already has a few defects. The real Action reviews each ' +
  'push in a real browser, with no API key, and posts to a stand-in for GitHub on this machine.';

/** Plays a pull request on the example shop with the built Action, and prints what its author would see. */
export async function demo({ actionFolder, out, print, signal }: DemoOptions): Promise<void> {
  const say = (...lines: string[]) => lines.forEach((line) => print(line));
  if (!(await tryGit('.', ['--version']))) throw new SetupError('The demo needs git. Install it, and try again.');
  say(...wrap(INTRODUCTION, WIDTH));
  const browser = await ensureBrowser({ log: { debug() {}, info: print, warning: print }, signal });
  const { files, pushes } = story();
  const github = await startStandIn({ files });
  try {
    const pull = github.openPull({ title: pushes[0].message, files: pushes[0].changes });
    const folderOf = (round: number) => join(out, `push-${round}`);
    for (const [index, { message, account, changes }] of pushes.entries()) {
      if (signal.aborted) return;
      if (index > 0) pull.push(changes, { message });
      say('', `━━ Push ${index + 1}: ${message} `.padEnd(WIDTH, '━'), account, '', 'The Action is scouting the site…');
      const folder = folderOf(index + 1);
      const job = new Job(github, { name: 'pull_request', pull });
      const inputs = { serve: SITE_FOLDER, 'browser-path': browser, out: folder };
      const { exitCode, log } = await job.step(actionFolder, { with: inputs, signal });
      if (signal.aborted) return;
      if (exitCode !== 0) throw new SetupError(`The Action could not review the push. Its log:\n${log}`);
      writeFileSync(join(folder, 'workflow.log'), `${log}\n`);
      say(...roundView(github, pull, job.run));
    }
    say('', "Open the HTML report for a marked screenshot of each finding. The workflow's log is beside it.");
    for (const round of [1, 2]) say(`  push ${round}  ${pathToFileURL(join(folderOf(round), 'report.html')).href}`);
  } finally {
    await github.close();
  }
}
