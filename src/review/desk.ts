import type { Change } from '../change/change.js';
import { runAgent } from '../model/agent.js';
import type { AgentOptions } from '../model/agent.js';
import type { Model } from '../model/model.js';
import type { Halt } from '../model/stop.js';
import type { Files } from '../rounds/identity.js';
import type { SourceContext } from '../source/context.js';
import type { Briefing } from './briefing/briefing.js';
import type { Related } from './briefing/related.js';
import type { Prover } from './prover.js';
import type { Unit } from './units/unit.js';

/** What every pass of a review works with. */
export interface Desk {
  change: Change;
  model: Model;
  context: SourceContext;
  /** Riskiest first. */
  units: readonly Unit[];
  /** The head's text of the files that have units or earlier findings. */
  files: Files;
  /** The earlier rounds' marks. */
  known: ReadonlySet<string>;
  briefing: Briefing;
  related: Related;
  /** Present if probes may run. */
  prover?: Prover | undefined;
}

type Question<T> = Omit<AgentOptions<T>, 'model' | 'attempt' | 'signal'> & { part: string; about: object };

/** One conversation, as one attempt in the journal. */
export async function ask<T>({ model, context }: Desk, question: Question<T>): Promise<{ answer: T } | Halt> {
  const attempt = context.journal.begin(question.part, question.about);
  const { answer, stop, error } = await runAgent({ ...question, model, attempt, signal: context.signal });
  if (answer !== undefined) {
    attempt.end('passed', { answer });
    return { answer };
  }
  const halt: Halt = { stop: stop === 'answered' ? 'no-answer' : stop, error: error ?? 'The model gave no answer.' };
  attempt.end(isSpent(halt) ? 'stopped' : 'failed', halt);
  return halt;
}

export function isSpent({ stop }: Halt): boolean {
  return ['turns', 'tokens', 'cost', 'time', 'cancelled'].includes(stop);
}

/** Asks about a batch, and about each half of it if it was too much. `work` deals with an answer itself. */
export async function halving<T>(
  batch: readonly T[],
  work: (batch: readonly T[]) => Promise<Halt | undefined>,
  giveUp: (batch: readonly T[], halt: Halt) => void,
): Promise<void> {
  const halt = await work(batch);
  if (!halt) return;
  if (batch.length === 1 || !['cut-off', 'too-long', 'tokens', 'cost'].includes(halt.stop)) return giveUp(batch, halt);
  const middle = Math.ceil(batch.length / 2);
  await halving(batch.slice(0, middle), work, giveUp);
  await halving(batch.slice(middle), work, giveUp);
}

/** Starts the items in order, as many at a time as there are lanes. */
export async function inLanes<T>(desk: Desk, items: readonly T[], work: (item: T) => Promise<void>): Promise<void> {
  const queue = items.values();
  const lanes = Array.from({ length: Math.min(desk.context.settings.lanes || 1, items.length) }, async () => {
    for (const item of queue) await work(item);
  });
  await Promise.all(lanes);
}

/** Cuts a list into runs of at most `most` items and `room` characters. A larger item stands alone. */
export function batched<T>(
  items: readonly T[],
  most: number,
  room = Infinity,
  sizeOf: (item: T) => number = () => 0,
): T[][] {
  const batches: T[][] = [];
  let left = 0;
  for (const item of items) {
    const last = batches.at(-1);
    left -= sizeOf(item);
    if (last && last.length < most && left >= 0) last.push(item);
    else {
      batches.push([item]);
      left = room - sizeOf(item);
    }
  }
  return batches;
}

/** For an answer's `check`: an objection unless every label has a verdict. */
export function missingFrom(answered: readonly { id: string }[], labels: readonly string[]): string | undefined {
  const missing = labels.filter((label) => !answered.some(({ id }) => id === label));
  return missing.length > 0 ? `Give one verdict for each id. Missing: ${missing.join(', ')}.` : undefined;
}
