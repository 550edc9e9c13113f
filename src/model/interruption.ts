import type { Clock } from '../base/clock.js';
import { haltedBy } from './stop.js';
import type { Halt } from './stop.js';

/** Node fires a timer at once when it is set for longer than this. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Bounds {
  signal: AbortSignal;
  deadline: number;
  clock: Clock;
}

/** Runs the work until the run is cancelled or its time ends, and returns then even if the work ignores its signal. */
export async function interruptible<T>(
  { signal, deadline, clock }: Bounds,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | Halt> {
  if (signal.aborted) return haltedBy('cancelled');
  if (clock.now() >= deadline) return haltedBy('time');

  const stopping = new AbortController();
  const interrupted = new Promise<Halt>((resolve) => {
    stopping.signal.addEventListener('abort', () => resolve(haltedBy(signal.aborted ? 'cancelled' : 'time')));
  });
  const stop = () => stopping.abort();
  const timer = setTimeout(stop, Math.min(deadline - clock.now(), LONGEST_TIMER_MS));
  // A signal of its own for each piece of work, so that many at once do not pile listeners on the run's.
  const cancellation = AbortSignal.any([signal]);
  cancellation.addEventListener('abort', stop);
  try {
    return await Promise.race([interrupted, work(stopping.signal)]);
  } finally {
    clearTimeout(timer);
    cancellation.removeEventListener('abort', stop);
  }
}
