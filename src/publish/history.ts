import type { OwnComment } from '../github/conversation.js';
import type { GitHub } from '../github/github.js';
import { EMPTY_LEDGER } from '../rounds/ledger.js';
import type { Ledger } from '../rounds/ledger.js';
import { isSummary, readLedger } from '../rounds/stored-ledger.js';
import { readThreads } from '../rounds/threads.js';
import type { Thread } from '../rounds/threads.js';

/** What the job with one `name` has said on a pull request so far. */
export interface History {
  ledger: Ledger;
  threads: Thread[];
  /** There were earlier rounds, but no ledger that can be trusted. */
  rebuilt: boolean;
}

export const NO_HISTORY: History = { ledger: EMPTY_LEDGER, threads: [], rebuilt: false };

export async function loadHistory(github: GitHub, number: number, name: string): Promise<History> {
  const [summaries, threads] = await Promise.all([
    loadSummaries(github, number, name),
    loadThreads(github, number, name),
  ]);
  const ledger = summaries.map(({ body, intact }) => (intact ? readLedger(body, name) : undefined)).find(Boolean);
  return { ledger: ledger ?? EMPTY_LEDGER, threads, rebuilt: !ledger && summaries.length + threads.length > 0 };
}

/** Oldest first. There is more than one only if two first runs overlapped. */
export async function loadSummaries(github: GitHub, number: number, name: string): Promise<OwnComment[]> {
  return (await github.ownComments(number)).filter(({ body }) => isSummary(body, name));
}

export async function loadThreads(github: GitHub, number: number, name: string): Promise<Thread[]> {
  return readThreads(await github.ownThreads(number), name);
}
