import { z } from 'zod';
import { jobSchema } from '../../findings/forecast.js';
import type { ReplayedPart, ReplayedRun } from '../../findings/replay.js';
import { totalEffort } from '../effort.js';
import type { JournalEvent } from '../events.js';
import { JournalReader } from '../read.js';
import { coveredMilliseconds, Replayer } from '../replayer.js';
import { CAP_NAMES, capsSchema, sampleSchema } from './sample.js';
import type { Sample } from './sample.js';

/** Parts that have time limits of their own, and do not count towards `max-minutes`. */
const UNTIMED = /^(?:app$|verify\/|fix\/(?:check|replay)$)/;

const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
const factsSchema = z.object({
  job: maybe(jobSchema),
  caps: maybe(capsSchema),
  model: maybe(z.string()),
  fix: maybe(z.string()),
  attempts: maybe(z.int()),
  endedAt: maybe(z.string()),
});
/** What a replay leaves out of a run's events. */
type Facts = z.infer<typeof factsSchema>;

/** A sample for each run in a journal that did any work, and in words what else it holds. Throws if it cannot be read. */
export function samplesInJournal(file: string): { samples: Sample[]; runs: number; skipped: string[] } {
  const [reader, replayer] = [new JournalReader(file), new Replayer({ conversations: false })];
  const facts = new Map<string, JournalEvent['data']>();
  reader.read((event) => {
    replayer.take(event);
    const { run, part, type, time, data } = event;
    const known = facts.get(run);
    if (part === 'run') facts.set(run, { ...known, ...data, ...(type === 'end' && { endedAt: time }) });
    else if (type === 'model-turn' && known?.model === undefined) facts.set(run, { ...known, model: data.model });
  });
  const { runs, parts } = replayer.replay();
  const samples = runs.flatMap((run) => {
    const own = parts.filter((part) => part.run === run.id);
    return sampleOf(run, own, factsSchema.parse(facts.get(run.id) ?? {})) ?? [];
  });
  return { samples, runs: runs.length, skipped: reader.skipped };
}

function sampleOf(run: ReplayedRun, parts: readonly ReplayedPart[], facts: Facts): Sample | undefined {
  const stop = stopOf(run, facts);
  // A `show` names no job.
  const job = facts.job ?? { command: run.command?.toSorted().join('+'), model: facts.model ?? null, size: null };
  if (!stop || facts.fix === 'passes-already' || run.command?.includes('merge')) return undefined;
  const { turns, inputTokens, outputTokens, costUsd } = totalEffort(parts);
  const end = facts.endedAt ?? run.lastEventAt;
  const seconds = Math.max(0, Date.parse(end) - Date.parse(run.startedAt)) / 1000;
  const untimed = parts.flatMap(({ name, attempts }) => (UNTIMED.test(name) ? attempts : []));
  const timed = Math.max(0, seconds - coveredMilliseconds(untimed, end) / 1000);
  return sampleSchema.safeParse({
    ...job,
    run: run.id,
    at: run.startedAt,
    stop,
    cap: stop === 'done' || stop === 'interrupted' ? null : (facts.caps?.[stop] ?? null),
    turns,
    tokens: inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens,
    costUsd,
    seconds,
    // Not every untimed step is in the journal, but a run cannot have had more than its cap.
    timedSeconds: Math.round(Math.min(timed, facts.caps?.time ?? Infinity) * 1000) / 1000,
    firstTry: facts.fix === undefined || stop === 'interrupted' ? null : isFirstTry(parts, facts),
  }).data;
}

/** Undefined for a run that could not do its job, whose amounts say nothing of it. */
function stopOf({ outcome, status, stop }: ReplayedRun, { fix }: Facts): Sample['stop'] | undefined {
  const cap = CAP_NAMES.find((name) => name === stop);
  if (cap) return cap;
  if (outcome === 'running' || outcome === 'stopped') return 'interrupted';
  if (stop === 'could-not-start' || status === 'failed' || (outcome === 'failed' && !stop && !fix)) return undefined;
  return stop === 'provider-error' || stop === 'cancelled' ? 'interrupted' : 'done';
}

/** A plan may have several steps. Each must have needed one attempt, and the closing check none. */
function isFirstTry(parts: readonly ReplayedPart[], { fix, attempts }: Facts): boolean | null {
  const steps = parts.find(({ name }) => name === 'fix/step')?.attempts ?? [];
  if (fix !== 'verified' || steps.some(({ outcome }) => outcome !== 'passed')) return false;
  return attempts === undefined ? null : attempts <= steps.length;
}
