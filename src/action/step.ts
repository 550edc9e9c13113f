import { namesAnApp } from '../app/app.js';
import { systemClock } from '../base/clock.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import { connect } from '../github/github.js';
import type { Target } from '../github/target.js';
import { NothingToDo } from '../run/nothing-to-do.js';
import { publishReceived } from '../run/publish-received.js';
import { obeyStopRequests } from '../run/stop-request.js';
import { combineSettings } from '../settings/resolve.js';
import { refuseUndividable } from '../settings/shard.js';
import { runCommentCommand } from './comment-command.js';
import { examine } from './examine.js';
import { mergeShards } from './merge.js';
import { prepare } from './preparation.js';
import type { Step } from './preparation.js';
import { present } from './present.js';

/** Runs the step for an event that may need work, and gives the exit code. */
export async function runStep(given: Omit<Step, 'github' | 'workspace'>): Promise<number> {
  const { event, inputs, log } = given;
  const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd();
  process.chdir(workspace);
  const step = { ...given, workspace, github: connect(event.target, inputs.githubToken ?? '', log) };

  refuseUndividable(inputs);
  if (event.comment && (inputs.shard || inputs.command?.includes('merge'))) {
    throw new SetupError(
      'Each job of a matrix would answer the comment. Give comments one job, without "shard" or "merge".',
    );
  }
  if (event.comment) return runCommentCommand(step, event.comment);
  if (onlyPublishes(step)) {
    const result = await publishReceived({ ...step, given: inputs, clock: systemClock });
    return present(result, result.settings, log);
  }
  const prepared = await prepare(step, event.deploymentUrl === undefined ? event.target : await withDeployedPull(step));
  if (prepared.settings.command.includes('merge')) return mergeShards(step, prepared);
  if (event.upstream && prepared.settings.command.includes('auto') && !namesAnApp(prepared.settings)) {
    throw new NothingToDo('there is no report of a pull request to post, and no app to visit');
  }
  obeyStopRequests(prepared.settings.out);
  return examine(step, prepared);
}

/** The config file has no say, because its app is the one that the pull request's own run has already visited. */
function onlyPublishes({ event, inputs }: Step): boolean {
  const settings = combineSettings(inputs);
  const { command } = settings;
  if (!command.includes('publish')) {
    return event.upstream?.event === 'pull_request' && command.includes('auto') && !namesAnApp(settings);
  }
  if (command.some((other) => other !== 'publish')) {
    throw new SetupError(
      `"publish" posts another job's report, and cannot share a step. Other commands post their own.`,
    );
  }
  return true;
}

/** A deployment's event does not say which pull request it previews. */
async function withDeployedPull({ event: { target }, github, log }: Step): Promise<Target> {
  try {
    return { ...target, pull: await github.pullRequestFor(target.sha) };
  } catch (error) {
    log.warning(
      `The deployment's pull request was not found (${messageOf(error)}). The job needs "pull-requests: write".`,
    );
    return target;
  }
}
