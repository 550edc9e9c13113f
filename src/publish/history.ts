import type { OwnComment } from '../github/conversation.js';
import type { GitHub } from '../github/github.js';
import { totalOf } from '../rounds/costs.js';
import type { Earlier } from '../rounds/earlier.js';
import { EMPTY_LEDGER } from '../rounds/ledger.js';
import type { Ledger } from '../rounds/ledger.js';
import { withoutMarker } from '../rounds/markers.js';
import { recollect } from '../rounds/memory.js';
import type { Memory } from '../rounds/memory.js';
import { mergeLedgers } from '../rounds/merge-ledgers.js';
import { obey, pendingOrders } from '../rounds/orders.js';
import type { Order } from '../rounds/orders.js';
import { isSummary, readLedger } from '../rounds/stored-ledger.js';
import { readThreads } from '../rounds/threads.js';
import type { Thread } from '../rounds/threads.js';

/** Each costs a request, and anyone can write a command. */
const MOST_COMMANDERS = 8;

/** What the job with one `name` has said on a pull request so far, and what it has been told there. */
export interface History extends Memory {
  summaries: readonly OwnComment[];
  /** There were earlier rounds, but no ledger that can be trusted. */
  rebuilt: boolean;
  paused: boolean;
}

export const NO_HISTORY: History = {
  ledger: EMPTY_LEDGER,
  threads: [],
  dismissals: new Set(),
  summaries: [],
  rebuilt: false,
  paused: false,
};

export async function loadHistory(github: GitHub, number: number, name: string): Promise<History> {
  const [conversation, review] = await Promise.all([github.conversation(number), github.reviewThreads(number)]);
  const summaries = conversation.own.filter(({ body }) => isSummary(body, name));
  const threads = readThreads(review.own, name);
  const stored = storedLedger(summaries, name);

  const findingIn = new Map(threads.map(({ id, findingId }) => [id, findingId]));
  const replies = review.remarks.map((remark) => ({ ...remark, about: findingIn.get(remark.thread) ?? null }));
  const remarks = [...conversation.remarks, ...replies];
  const associates = new Set(remarks.filter(({ associated }) => associated).map(({ author }) => author));
  const orders = pendingOrders(remarks, stored ?? EMPTY_LEDGER);
  const { ledger, dismissals } = obey(await fromWriters(github, orders, associates), stored ?? EMPTY_LEDGER);
  const rebuilt = !stored && summaries.length + threads.length > 0;
  return { ledger, threads, dismissals, summaries, rebuilt, paused: ledger.pause?.paused ?? false };
}

/** What the sources may know of it. */
export function earlierOf(history: History): Earlier {
  const { ledger, threads, paused } = history;
  const intact = threads.filter(({ opening }) => opening.intact).reverse();
  const comments = new Map(intact.map(({ findingId, opening }) => [findingId, withoutMarker(opening.body)]));
  return {
    entries: [...recollect(history).values()],
    marks: (source) => new Set(ledger.marks[source]),
    commentOn: (id) => comments.get(id),
    stepsOf: (id) =>
      ledger.entries.find((entry) => entry.id === id)?.replay ??
      threads.find(({ copy }) => copy?.entry.id === id)?.copy?.replay,
    probeOf: (id) =>
      ledger.entries.find((entry) => entry.id === id)?.probe ??
      threads.find(({ copy }) => copy?.entry.id === id)?.copy?.entry.probe,
    head: ledger.head,
    spentUsd: totalOf(ledger.costs).usd,
    paused,
  };
}

/** Oldest first. There is more than one only if two first runs overlapped. */
export async function loadSummaries(github: GitHub, number: number, name: string): Promise<OwnComment[]> {
  return (await github.conversation(number)).own.filter(({ body }) => isSummary(body, name));
}

export async function loadThreads(github: GitHub, number: number, name: string): Promise<Thread[]> {
  return readThreads((await github.reviewThreads(number)).own, name);
}

/** What those summaries hold that nobody else has edited. */
export function storedLedger(summaries: readonly OwnComment[], name: string): Ledger | undefined {
  const [newest, ...others] = summaries
    .flatMap(({ body, intact }) => (intact ? (readLedger(body, name) ?? []) : []))
    .sort((a, b) => b.round - a.round);
  return newest && others.reduce(mergeLedgers, newest);
}

/** A command whose author's permission cannot be read waits for a later round. */
async function fromWriters(
  github: GitHub,
  orders: readonly Order[],
  associates: ReadonlySet<string>,
): Promise<Order[]> {
  // Likely writers come first, so that strangers cannot crowd them out.
  const asked = [...new Set(orders.map(({ author }) => author).reverse())]
    .sort((a, b) => Number(associates.has(b)) - Number(associates.has(a)))
    .slice(0, MOST_COMMANDERS);
  const allowed = await Promise.all(asked.map((login) => github.mayWrite(login).catch(() => false)));
  return orders.filter(({ author }) => allowed[asked.indexOf(author)]);
}
