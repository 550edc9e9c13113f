import { Job } from '../../src/eval/runner/job.js';
import { actionFolder } from '../support/bundle.js';
import { writeFiles } from '../support/folders.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const filler = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => `const v${from + index} = 0;\n`);

export const APP = filler(1, 30).join('');
/** The usual pull request adds two calls that the linter objects to, on lines 31 and 32. */
export const WITH_CALLS = `${APP}eval(first);\neval(second);\n`;

/** A job whose first step is a linter that reports each `eval(` of the workspace's app.js. */
export function lintingJob(github, event, { ref, ...options } = {}) {
  const job = new Job(github, event, options);
  if (ref) job.checkout({ ref });
  const lines = readFileSync(join(job.workspace, 'app.js'), 'utf8').split('\n');
  const results = [...lines.entries()]
    .filter(([, line]) => line.includes('eval('))
    .map(([index, line]) => ({
      ruleId: 'no-eval',
      level: 'error',
      message: { text: `Do not call ${line}` },
      locations: [{ physicalLocation: { artifactLocation: { uri: 'app.js' }, region: { startLine: index + 1 } } }],
    }));
  const log = { version: '2.1.0', runs: [{ tool: { driver: { name: 'lint' } }, results }] };
  writeFiles(job.workspace, { 'lint.sarif': JSON.stringify(log) });
  return job;
}

export function importResults(job, inputs = {}) {
  return job.step(actionFolder(), { with: { sarif: 'lint.sarif', ...inputs } });
}

export const idOf = (thread) => /outrider:finding \S+ (\w{8})/.exec(thread.comments[0].body)[1];
export const writesTo = (github) =>
  github.requests.filter(({ method, path }) => method !== 'GET' && !path.endsWith('/graphql'));
