import { shortHash } from '../../base/hash.js';
import type { Finding } from '../../findings/finding.js';
import type { Report } from '../../findings/report.js';
import type { Entry, Ledger } from '../../rounds/ledger.js';
import { readMarker, withoutMarker } from '../../rounds/markers.js';
import { readLedger } from '../../rounds/stored-ledger.js';
import type { PullRequest } from '../stand-in/pull-request.js';
import type { Thread } from '../stand-in/records.js';
import type { Outcome, Post } from './play.js';

/** Reads a pull request after each round, as its author would, and tells what is new on it under one job's `name`. */
export class Watcher {
  ledger: Ledger | undefined;
  readonly #pull: PullRequest;
  readonly #name: string;
  readonly #threads = new Map<Thread, string>();
  #unmet = new Set<string>();

  constructor(pull: PullRequest, name: string) {
    this.#pull = pull;
    this.#name = name;
  }

  /** Undefined if the round left no summary. */
  look(report: Report): Outcome | undefined {
    const before = new Map(this.ledger?.entries.map(({ id, state }) => [id, state]));
    this.ledger = this.#pull.comments.map(({ body }) => readLedger(body, this.#name)).findLast(Boolean);
    if (!this.ledger) return undefined;
    const { entries } = this.ledger;
    const newly = (state: Entry['state']) =>
      entries.filter((entry) => entry.state === state && before.get(entry.id) !== state);
    const told = (id: string) => report.findings.find((one) => one.id === id) ?? entries.find((one) => one.id === id);

    const inline = this.#newThreads().map(([id, thread]) => ({
      ...postOf(id, told(id), thread),
      kind: 'inline' as const,
    }));
    const listed = newly('open').filter(({ id }) => !inline.some((post) => post.id === id));
    const { raised, met } = this.#criteria(report);
    const { review } = report;
    return {
      posted: [...inline, ...listed.map(({ id }) => postOf(id, told(id))), ...raised],
      held: newly('held').map(({ id }) => postOf(id, told(id))),
      closed: [...newly('fixed').map(({ id }) => id), ...met],
      dismissed: entries.filter(({ state }) => state === 'dismissed').map(({ id }) => id),
      coverage: review && review.units.length > 0 ? 1 - review.shares['not-reviewed'] : null,
      ...effortOf(report),
    };
  }

  threadOf(findingId: string): Thread | undefined {
    return [...this.#threads].findLast(([, id]) => id === findingId)?.[0];
  }

  #newThreads(): [findingId: string, thread: Thread][] {
    return this.#pull.threads.flatMap((thread): [string, Thread][] => {
      const [id] = readMarker(thread.comments[0]?.body ?? '', 'finding', this.#name) ?? [];
      if (id === undefined || this.#threads.has(thread)) return [];
      this.#threads.set(thread, id);
      return [[id, thread]];
    });
  }

  #criteria({ review }: Report): { raised: Post[]; met: string[] } {
    const criteria = (review?.criteria ?? []).map((one) => ({ ...one, id: `criterion-${shortHash(one.text)}` }));
    const raised = criteria.filter(({ id, verdict }) => verdict === 'not-met' && !this.#unmet.has(id));
    const met = criteria.filter(({ id, verdict }) => verdict === 'met' && this.#unmet.has(id)).map(({ id }) => id);
    this.#unmet = new Set([...this.#unmet, ...raised.map(({ id }) => id)].filter((id) => !met.includes(id)));
    const about = { kind: 'criterion', source: 'review', rule: 'criterion' } as const;
    return { raised: raised.map(({ id, text, reason }) => ({ id, ...about, text, evidence: reason })), met };
  }
}

export function effortOf({ status, stop, usage, run }: Report): Pick<Outcome, 'shortfall' | 'usage' | 'seconds'> {
  return { shortfall: status === 'complete' ? undefined : stop, usage, seconds: run.seconds };
}

export function postOf(id: string, told: Finding | Entry | undefined, thread?: Thread): Post {
  const { source = 'unknown', rule = 'unknown', title, message, location } = told ?? {};
  const { line, startLine } = thread?.original ?? {};
  const anchor = thread && line ? { path: thread.path, line: startLine ?? line, endLine: line } : undefined;
  const place = location
    ? { path: location.path, line: location.line, endLine: location.endLine ?? location.line }
    : anchor;
  const text =
    [...new Set([title, message])].filter(Boolean).join('\n') || withoutMarker(thread?.comments[0]?.body ?? rule);
  return { id, kind: 'listed', source, rule, text, place };
}
