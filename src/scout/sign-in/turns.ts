import { AsyncLocalStorage } from 'node:async_hooks';

/** Lets jobs run side by side, or one with nothing beside it. A job within a job is part of its turn. */
export class Turns {
  /** Every job runs alone. */
  isSingleFile = false;
  readonly #inside = new AsyncLocalStorage<true>();
  readonly #running = new Set<Promise<unknown>>();
  #queue: Promise<unknown> = Promise.resolve();

  take<T>(company: 'together' | 'alone', job: () => Promise<T>): Promise<T> {
    if (this.#inside.getStore()) return job();
    return new Promise((resolve) => {
      this.#queue = this.#queue.then(async () => {
        const isAlone = company === 'alone' || this.isSingleFile;
        if (isAlone) await Promise.all(this.#running);
        const result = this.#inside.run(true, job);
        resolve(result);
        const ended: Promise<unknown> = Promise.allSettled([result]).then(() => this.#running.delete(ended));
        this.#running.add(ended);
        return isAlone ? ended : undefined;
      });
    });
  }
}
