/** How many jobs may be started before the oldest one's result must be taken in. */
export const WINDOW = 12;

export interface OrderedWork<Job, Result> {
  workers: number;
  /** The next job, given the results taken in so far. Undefined if they offer none. */
  next(): Job | undefined;
  run(job: Job, order: number): Promise<Result>;
  takeIn(job: Job, result: Result): void;
}

/**
 * Runs jobs that lead to more jobs, several at once, such that the jobs chosen never depend on which finished first
 * or on the number of workers: results are taken in by starting order, and at fixed points between the choices.
 */
export async function runInOrder<Job, Result>(work: OrderedWork<Job, Result>): Promise<void> {
  const started: { job: Job; result: Promise<Result> }[] = [];
  const running = new Set<Promise<unknown>>();
  try {
    for (let order = 0; ;) {
      while (running.size >= work.workers) await Promise.race(running);
      const job = started.length < WINDOW ? work.next() : undefined;
      if (job !== undefined) {
        const result = work.run(job, order++);
        const ended: Promise<unknown> = Promise.allSettled([result]).then(() => running.delete(ended));
        running.add(ended);
        started.push({ job, result });
        continue;
      }
      const oldest = started.shift();
      if (!oldest) return;
      work.takeIn(oldest.job, await oldest.result);
    }
  } finally {
    await Promise.all(running);
  }
}
