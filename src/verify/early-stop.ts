import type { LaneAttempt } from './attempt.js';

/** The first line of a log, and what a package manager prints before it runs a script. */
const COMMAND = /^[$>] /;
const FAILURE_LIMIT = / --?(?:bail|fail-?fast|stop-on-failure|maxfail|max-failures)(?:[= ](\d+)|(?![\w=-]))/;
/** pytest and Playwright say so, wherever the limit was set. */
const NOTICE = /^!+ stopping after \d+ failures !|^\s*Testing stopped early after \d+ /;

/** Whether the runner reached a limit on failures, by its own word or its command's. Its report is well-formed all the same. */
export function hasStoppedEarly({ evidence, log }: Pick<LaneAttempt, 'evidence' | 'log'>): boolean {
  const failed = evidence?.failures.reduce((sum, { times }) => sum + times, 0) ?? 0;
  if (failed === 0 || !log) return false;
  return log.lines.some((line) => {
    const option = COMMAND.test(line) ? FAILURE_LIMIT.exec(line) : null;
    const limit = option ? Number(option[1] ?? 1) : 0;
    return (limit > 0 && failed >= limit) || NOTICE.test(line);
  });
}

/** A limit in the runner's own config shows only in that nothing passes right after the last failure. */
export function mayHaveStoppedEarly(attempt: LaneAttempt): boolean {
  return attempt.evidence?.endsAtFailure === true || hasStoppedEarly(attempt);
}
