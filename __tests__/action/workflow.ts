import { onTestFinished } from 'vitest';
import { Job } from '../../src/eval/runner/job.js';
import { startStandIn } from '../../src/eval/stand-in/stand-in.js';
import { actionFolder } from '../support/bundle.js';
import { page } from '../support/site.js';

export const SITE = { 'site/index.html': page('Home'), 'site/about.html': page('About') };

export async function repositoryWith(files, options = {}) {
  const github = await startStandIn({
    files: { '.github/workflows/outrider.yml': 'name: Outrider\n', ...files },
    ...options,
  });
  onTestFinished(() => github.close());
  return github;
}

/** A job with one step: the built Action, with these inputs. */
export function runAction(github, event, inputs = {}, options = {}) {
  return new Job(github, event).step(actionFolder(), { with: inputs, ...options });
}

export const placesOf = (pull) => pull.threads.map(({ path, line }) => `${path}:${line}`).sort();
export const verdictOf = (pull) => pull.comments[0].body.split('\n')[0];
