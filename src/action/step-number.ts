import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shortHash } from '../base/hash.js';

/** Which of the job's steps with this `name` is running, from 1. Each closes only what it found itself. */
export function stepNumber(job: string, name: string): number {
  const { RUNNER_TEMP: folder, GITHUB_ACTION: step } = process.env;
  if (!folder || !step) return 1;
  const file = join(folder, `outrider-steps-${shortHash(job, name)}`);
  try {
    appendFileSync(file, `${step}\n`);
    return [...new Set(readFileSync(file, 'utf8').split('\n'))].indexOf(step) + 1;
  } catch {
    return 1;
  }
}
