import type { SourceContext } from '../../source/context.js';
import { workersFor } from '../expedition.js';

/** Starts the jobs in their order, as long as there is time. Returns those that it did not start. */
export async function inParallel<Job>(
  jobs: readonly Job[],
  context: SourceContext,
  until: number,
  run: (job: Job) => Promise<void>,
): Promise<Job[]> {
  const queue = [...jobs];
  const next = () => (context.clock.now() < until ? queue.shift() : undefined);
  const work = async () => {
    for (let job = next(); job !== undefined; job = next()) await run(job);
  };
  await Promise.all(Array.from({ length: workersFor(context) }, work));
  return queue;
}
