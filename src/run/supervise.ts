import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, SetupError } from '../base/setup-error.js';
import type { SourceName } from '../findings/finding.js';
import type { Stop } from '../findings/report.js';
import type { SourceResult } from '../findings/source-result.js';
import type { SourceContext } from '../source/context.js';

/** A cancelled run has five seconds to get its report on disk. */
const CANCEL_GRACE_MS = 2500;
const DEADLINE_GRACE_MS = 15_000;

const NAMES: Partial<Record<SourceName, string>> = { sarif: 'SARIF import', verify: 'verification' };

export type TimedContext = Omit<SourceContext, 'keepPartial'>;
export type RunContext = Omit<TimedContext, 'deadline'>;

/** Runs a source, and has a result whatever it does: throw, hang, or ignore a cancellation. */
export async function supervise(
  source: SourceName,
  work: (context: SourceContext) => Promise<SourceResult>,
  shared: TimedContext,
): Promise<SourceResult> {
  let readPartial: (() => SourceResult) | undefined;
  const finished = new AbortController();
  const signal = AbortSignal.any([shared.signal, finished.signal]);
  const interrupted = (stop: Stop, error?: string) => asInterrupted(source, readPartial?.(), stop, error);

  async function patienceEnds(): Promise<SourceResult> {
    const left = shared.deadline - shared.clock.now() + DEADLINE_GRACE_MS;
    await sleep(Math.max(0, left), undefined, { signal }).catch(() => {});
    if (!shared.signal.aborted) return interrupted('time');
    await sleep(CANCEL_GRACE_MS, undefined, { signal: finished.signal });
    return interrupted('cancelled');
  }

  try {
    shared.signal.throwIfAborted();
    const keepPartial = (read: () => SourceResult) => void (readPartial = read);
    return await Promise.race([work({ ...shared, signal, keepPartial }), patienceEnds()]);
  } catch (error) {
    if (shared.signal.aborted) return interrupted('cancelled');
    if (error instanceof SetupError) return interrupted('could-not-start', error.message);
    shared.log.debug(error instanceof Error ? (error.stack ?? '') : '');
    return interrupted(
      'could-not-start',
      `The ${NAMES[source] ?? source} met an unexpected error: ${messageOf(error)}`,
    );
  } finally {
    finished.abort();
  }
}

export function failedSource(source: SourceName, stop: Stop, error?: string): SourceResult {
  const reason = stop === 'cancelled' ? 'was cancelled' : 'reached "max-minutes"';
  return {
    source,
    status: 'failed',
    stop,
    error: error ?? `The run ${reason} before the ${NAMES[source] ?? source} examined anything.`,
    findings: [],
    coverage: { routes: [], gaps: [`The ${NAMES[source] ?? source} examined nothing.`], examined: [] },
  };
}

function asInterrupted(
  source: SourceName,
  partial: SourceResult | undefined,
  stop: Stop,
  error?: string,
): SourceResult {
  if (!partial || (partial.findings.length === 0 && partial.coverage.examined.length === 0)) {
    return failedSource(source, stop, error);
  }
  const examined = partial.coverage.examined.map((entry) => ({ ...entry, exhaustive: false }));
  if (examined.length === 0 && partial.findings.every(({ carried }) => carried)) {
    return { ...failedSource(source, stop, error), findings: partial.findings, marks: partial.marks };
  }
  return { ...partial, status: 'partial', stop, error, coverage: { ...partial.coverage, examined } };
}
