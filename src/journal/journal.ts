import { appendFileSync } from 'node:fs';
import type { Clock } from '../base/clock.js';
import type { Secrets } from '../base/secrets.js';
import { JOURNAL_VERSION } from './events.js';
import type { Outcome, RecordType } from './events.js';

/** One try at one part of a run. */
export interface Attempt {
  record(type: RecordType, data?: object): void;
  /** Only the first call counts. */
  end(outcome: Outcome, data?: object): void;
}

export interface Journal {
  /** Starts the next attempt at a part, such as `crawl` or `publish`. */
  begin(part: string, data?: object): Attempt;
}

export interface JournalOptions {
  file: string;
  run: string;
  clock: Clock;
  secrets: Secrets;
  /** Called for the first write that fails. The run goes on. */
  onError(error: unknown): void;
}

/** Appends each event synchronously, so that a killed run leaves everything up to its last moment. */
export function openJournal(options: JournalOptions): Journal {
  const attempts = new Map<string, number>();
  let failed = false;

  function append(part: string, attempt: number, type: string, data: object = {}): void {
    const time = new Date(options.clock.now()).toISOString();
    const event = { version: JOURNAL_VERSION, time, run: options.run, part, attempt, type };
    try {
      appendFileSync(options.file, `${JSON.stringify({ ...event, data: options.secrets.redactData(data) })}\n`);
    } catch (error) {
      if (!failed) options.onError(error);
      failed = true;
    }
  }

  return {
    begin(part, opening) {
      const attempt = (attempts.get(part) ?? 0) + 1;
      attempts.set(part, attempt);
      append(part, attempt, 'begin', opening);
      let hasEnded = false;
      return {
        record: (type, data) => append(part, attempt, type, data),
        end(outcome, data) {
          if (!hasEnded) append(part, attempt, 'end', { ...data, outcome });
          hasEnded = true;
        },
      };
    },
  };
}
