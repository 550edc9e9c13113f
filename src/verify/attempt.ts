import { statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../base/setup-error.js';
import { duration, listSome } from '../base/text.js';
import { secretValues } from '../settings/secret-values.js';
import type { Settings } from '../settings/settings.js';
import { fileNameOf } from '../settings/verify-lanes.js';
import type { VerifyLane } from '../settings/verify-lanes.js';
import type { SourceContext } from '../source/context.js';
import { SECRET_VARIABLES } from '../system/child-environment.js';
import { runCommand } from '../system/shell-command.js';
import { LaneLog } from './lane-log.js';
import { LaneProgress } from './progress.js';
import type { TestEvidence } from './reports/evidence.js';
import { findReports, writtenSince } from './reports/find.js';
import { OutputReader, readReports } from './reports/read.js';
import { Tally } from './reports/tally.js';

export type LaneContext = Pick<
  SourceContext,
  'settings' | 'log' | 'journal' | 'clock' | 'secrets' | 'signal' | 'saveFile'
>;

/** The checkout that a lane runs in. */
export interface Place {
  folder: string;
  env?: Record<string, string>;
  moved?(command: string): string;
}

/** One run of a lane's command. */
export interface LaneAttempt {
  ending: 'succeeded' | 'failed' | 'timed-out' | 'cancelled';
  /** "exited with code 3" */
  description: string;
  /** Undefined if the lane names no reports and prints no TAP. */
  evidence: TestEvidence | undefined;
  /** The reports that it wrote, as absolute paths. */
  reports: string[];
  log?: LaneLog;
  began: number;
  ended: number;
}

/** A command can end well although its tests failed, as it does behind a pipe. */
export function hasPassed({ ending, evidence }: LaneAttempt): boolean {
  return ending === 'succeeded' && !evidence?.failures.length;
}

/** Whether its failures are all of them: the command ended by itself, and every report is whole. */
export function isConclusive({ ending, evidence }: LaneAttempt): boolean {
  return (ending === 'succeeded' || ending === 'failed') && evidence?.tests.complete === true;
}

/** `occasion` tells this attempt's log and progress from the lane's others, as `2` or `base` does. */
export async function attemptLane(
  lane: VerifyLane,
  place: Place,
  context: LaneContext,
  occasion?: string,
): Promise<LaneAttempt> {
  const { settings, clock, secrets, signal } = context;
  const cwd = join(place.folder, lane.workingDirectory);
  const log = new LaneLog(`logs/${[fileNameOf(lane.name), occasion, 'log'].filter(Boolean).join('.')}`);
  const save = () =>
    context.saveFile(log.path, log.text).catch((error: unknown) => context.log.debug(messageOf(error)));
  const journal = context.journal.begin(`verify/${lane.name}`, { occasion, run: lane.run });
  const before = await findReports(cwd, lane.reports);
  const output = lane.reports.length === 0 ? new OutputReader(place.folder) : undefined;
  const progress = new LaneProgress(occasion ? `${lane.name} [${occasion}]` : lane.name, context, () => void save());
  const began = clock.now();
  log.add(`$ ${secrets.redact(lane.run).replaceAll('\n', '; ')}`);

  const ended = statSync(cwd, { throwIfNoEntry: false })?.isDirectory()
    ? await runCommand(place.moved?.(lane.run) ?? lane.run, {
        cwd,
        // Without CI, some runners wait for the next edit.
        env: { CI: process.env.CI ?? 'true', ...place.env, ...withheld(settings) },
        milliseconds: lane.timeoutMinutes * 60_000,
        signal,
        onLine(raw) {
          const line = secrets.redact(raw);
          log.add(line);
          progress.read(line);
          output?.read(line);
        },
      })
    : { succeeded: false, description: `could not be run, because \`${lane.workingDirectory}\` is not a folder` };
  progress.end();
  const times = { began, ended: clock.now() };
  await save();

  const reports = writtenSince(before, await findReports(cwd, lane.reports));
  const evidence = output
    ? output.end()
    : reports.length > 0
      ? await readReports(place.folder, reports, signal)
      : new Tally(place.folder).evidence([noReport(lane, before.size > 0)]);
  // A runner that is told to stop may still close its report properly.
  if (evidence && typeof ended === 'string') evidence.tests.complete = false;
  const ending = typeof ended === 'string' ? ended : ended.succeeded ? 'succeeded' : 'failed';
  const stopped = {
    'timed-out': `was stopped after ${duration(lane.timeoutMinutes * 60)}`,
    cancelled: 'was cancelled',
  };
  const how = typeof ended === 'string' ? stopped[ended] : ended.description;
  const description = progress.step && ending !== 'succeeded' ? `${how} in step \`${progress.step}\`` : how;
  const attempt = { ending, description, evidence, reports, log, ...times } as const;
  const outcome = ending === 'cancelled' ? 'stopped' : hasPassed(attempt) ? 'passed' : 'failed';
  journal.end(outcome, { description, tests: evidence?.tests, log: log.path });
  return attempt;
}

function noReport({ reports }: VerifyLane, hasOld: boolean): string {
  const patterns = listSome(reports.map((pattern) => `\`${pattern}\``));
  return `It wrote no report that matches ${patterns}.${hasOld ? ' Older files do not count.' : ''}`;
}

/** Outrider's secrets may also come under names of the user's choosing, such as a role's `password-env`. */
function withheld(settings: Settings): Record<string, undefined> {
  const own = new Set([...secretValues(settings, {}), ...SECRET_VARIABLES.flatMap((name) => process.env[name] || [])]);
  // A test account's password can be a word, such as "admin", that an ordinary variable also holds.
  const isSecret = ([name, value = '']: [string, string | undefined]) =>
    own.has(value) && (value.length >= 12 || /TOKEN|SECRET|PASS|KEY|PW/i.test(name));
  return Object.fromEntries(
    Object.entries(process.env)
      .filter(isSecret)
      .map(([name]) => [name, undefined]),
  );
}
