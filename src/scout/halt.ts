import type { SourceContext } from '../source/context.js';

export interface Halt {
  /** Aborts when the run is cancelled or its time is up. */
  signal: AbortSignal;
  /** Rejects as soon as the signal aborts, whatever the work is waiting for. */
  race<T>(work: () => Promise<T>): Promise<T>;
  release(): void;
}

export function haltFor({ signal: cancelled, clock, deadline }: SourceContext): Halt {
  const timeUp = new AbortController();
  const timer = setTimeout(() => timeUp.abort(), deadline - clock.now());
  const signal = AbortSignal.any([cancelled, timeUp.signal]);
  return {
    signal,
    race: (work) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        signal.addEventListener('abort', () => reject(signal.reason), { once: true });
        work().then(resolve, reject);
      }),
    release: () => clearTimeout(timer),
  };
}
