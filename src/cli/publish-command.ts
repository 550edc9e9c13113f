import { appendFile } from 'node:fs/promises';
import { systemClock } from '../base/clock.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import { readEvent } from '../github/event.js';
import { connect } from '../github/github.js';
import { terminalResult } from '../report/terminal.js';
import { conclude } from '../run/conclusion.js';
import { NothingToDo } from '../run/nothing-to-do.js';
import { publishReceived } from '../run/publish-received.js';
import { githubTokenIn } from '../settings/credentials.js';
import { secretValues } from '../settings/secret-values.js';
import type { Settings } from '../settings/settings.js';
import { endWith } from './ending.js';
import type { Shell } from './terminal.js';

/** Posts the report in a folder from a workflow's `run:` step, and gives the exit code. */
export async function publishCommand(
  folder: string | undefined,
  flags: Partial<Settings>,
  shell: Shell,
): Promise<number> {
  const { log, print, secrets, signal } = shell;
  const { env } = process;
  for (const secret of secretValues(flags, env)) secrets.add(secret);
  const event = readEvent(env);
  if (!event) {
    throw new SetupError(
      '"publish" posts to a pull request from a step of a GitHub Actions workflow, and GITHUB_REPOSITORY is not set. ' +
        'To read a report here, open its report.html.',
    );
  }
  const token = githubTokenIn(flags.githubToken, env);
  if (!token) throw new SetupError('"publish" needs a token. Give the step "env: GITHUB_TOKEN: ${{ github.token }}".');

  if (event.idle) throw new NothingToDo(event.idle);
  const github = connect(event.target, token, log);
  const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
  const context = { workspace, log, secrets, signal, clock: systemClock };
  const result = await publishReceived({ ...context, github, event, given: flags, folder });
  print(terminalResult(result.report));
  for (const problem of result.published.problems) log.warning(problem);
  if (env.GITHUB_STEP_SUMMARY) {
    await appendFile(env.GITHUB_STEP_SUMMARY, `${result.published.summary}\n`).catch((error: unknown) =>
      log.warning(`The job summary was not written: ${messageOf(error)}`),
    );
  }
  return endWith(conclude(result, result.settings), shell);
}
