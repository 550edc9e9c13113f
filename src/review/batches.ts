import type { Halt } from '../model/stop.js';
import type { ReviewSession } from './session.js';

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
export async function inLanes<T>(
  session: ReviewSession,
  items: readonly T[],
  work: (item: T) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  const lanes = Array.from({ length: Math.min(session.context.settings.lanes || 1, items.length) }, async () => {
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
