import { count, listSome, truncate } from '../base/text.js';
import type { Moment, Replay, ReplayedAttempt, ReplayedPart, ReplayedRun } from '../findings/replay.js';
import { addEffort, noEffort, totalEffort } from './effort.js';
import { RECORD_TYPES } from './events.js';
import type { JournalEvent } from './events.js';
import { aboutOf, endingSchema, meaningOf, noteOf, runOpeningSchema } from './meaning.js';

/** The part that spans a whole run. */
const WHOLE = 'run';
const KNOWN_TYPES: ReadonlySet<string> = new Set(['begin', 'end', ...RECORD_TYPES]);
const MOST_MOMENTS = { anAttempt: 600, inAll: 6000 };
const MOST_UNKNOWN_TYPES = 20;

interface Run {
  account: Omit<ReplayedRun, 'sightings'>;
  sightings: Set<string>;
  parts: Map<string, Part>;
}

interface Part {
  run: Run;
  name: string;
  attempts: ReplayedAttempt[];
  byNumber: Map<number, ReplayedAttempt>;
}

/** Folds a journal's events into a replay. */
export class Replayer {
  readonly #runs = new Map<string, Run>();
  readonly #unknown = { amount: 0, types: new Set<string>() };
  #roomForMoments: number;

  constructor({ conversations }: { conversations: boolean }) {
    this.#roomForMoments = conversations ? MOST_MOMENTS.inAll : 0;
  }

  take(event: JournalEvent): void {
    const { type, time, data } = event;
    const run = this.#runOf(event);
    if (!KNOWN_TYPES.has(type)) return this.#noteUnknown(type);
    if (event.part === WHOLE && type === 'begin') {
      return void Object.assign(run.account, runOpeningSchema.parse(data), { outcome: 'running' });
    }
    if (event.part === WHOLE && type === 'end') {
      const { outcome, status, stop } = endingSchema.parse(data);
      return void Object.assign(run.account, { outcome, status, stop });
    }

    const attempt = attemptOf(run, event);
    if (type === 'begin') attempt.about = aboutOf(data);
    else if (type === 'end') {
      const { outcome, log } = endingSchema.parse(data);
      const milliseconds = between(attempt.startedAt, time);
      Object.assign(attempt, { outcome, log, endedAt: time, milliseconds, note: noteOf(data) });
    } else if (type === 'sighting' && typeof data.id === 'string') run.sightings.add(data.id);
    else {
      const { effort, moment } = meaningOf(event);
      if (effort) addEffort(attempt, effort);
      if (moment) this.#keep(attempt, moment);
    }
  }

  /** The replay so far. `skipped` is what never became an event. */
  replay(skipped: readonly string[] = []): Replay {
    const runs = [...this.#runs.values()];
    const parts = runs.flatMap((run) => [...run.parts.values()].map(summed));
    parts.sort((a, b) => startOf(a) - startOf(b));
    const first = runs.reduce((least, { account }) => Math.min(least, Date.parse(account.startedAt)), Infinity);
    const last = runs.reduce((most, { account }) => Math.max(most, Date.parse(account.lastEventAt)), -Infinity);
    const { amount, types } = this.#unknown;
    const unknown = amount > 0 ? [`${count(amount, 'event')} of an unknown type (${listSome([...types])}).`] : [];
    return {
      version: 1,
      runs: runs.map(({ account, sightings }) => ({ ...account, sightings: sightings.size })),
      parts,
      total: totalEffort(parts),
      milliseconds: runs.length > 0 ? Math.max(0, last - first) : null,
      skipped: [...skipped, ...unknown],
    };
  }

  #runOf({ run: id, time }: JournalEvent): Run {
    let run = this.#runs.get(id);
    if (!run) {
      const unknown = { name: null, command: null, outcome: null, status: null, stop: null };
      run = { account: { id, ...unknown, startedAt: time, lastEventAt: time }, sightings: new Set(), parts: new Map() };
      this.#runs.set(id, run);
    }
    run.account.lastEventAt = time;
    return run;
  }

  #keep(attempt: ReplayedAttempt, moment: Moment): void {
    if (this.#roomForMoments === 0 || attempt.moments.length === MOST_MOMENTS.anAttempt) attempt.momentsLeftOut++;
    else {
      attempt.moments.push(moment);
      this.#roomForMoments--;
    }
  }

  #noteUnknown(type: string): void {
    this.#unknown.amount++;
    if (this.#unknown.types.size < MOST_UNKNOWN_TYPES) this.#unknown.types.add(truncate(type, 40));
  }
}

/** An event whose `begin` is lost opens its attempt, so that no turn goes uncounted. */
function attemptOf(run: Run, { part: name, attempt: number, type, time }: JournalEvent): ReplayedAttempt {
  let part = run.parts.get(name);
  if (!part) run.parts.set(name, (part = { run, name, attempts: [], byNumber: new Map() }));
  const known = part.byNumber.get(number);
  if (known && type !== 'begin') return known;
  const attempt: ReplayedAttempt = {
    number,
    outcome: 'running',
    startedAt: time,
    endedAt: null,
    milliseconds: null,
    about: null,
    note: null,
    log: null,
    moments: [],
    momentsLeftOut: 0,
    ...noEffort(),
  };
  part.attempts.push(attempt);
  part.byNumber.set(number, attempt);
  return attempt;
}

function summed({ run: { account }, name, attempts }: Part): ReplayedPart {
  const milliseconds = coveredMilliseconds(attempts, account.lastEventAt);
  return { run: account.id, name, milliseconds, ...totalEffort(attempts), attempts };
}

/** Attempts overlap where work is done side by side, and shared time counts once. One with no end lasts until `end`. */
export function coveredMilliseconds(attempts: readonly ReplayedAttempt[], end: string): number {
  const spans = attempts.map(({ startedAt, endedAt }) => [Date.parse(startedAt), Date.parse(endedAt ?? end)] as const);
  let [milliseconds, covered] = [0, -Infinity];
  for (const [from, to] of spans.sort(([a], [b]) => a - b)) {
    milliseconds += Math.max(0, to - Math.max(from, covered));
    covered = Math.max(covered, to);
  }
  return milliseconds;
}

function startOf({ attempts }: ReplayedPart): number {
  return Date.parse(attempts[0]?.startedAt ?? '');
}

/** A clock may be set back. */
function between(from: string, to: string): number {
  return Math.max(0, Date.parse(to) - Date.parse(from));
}
