import type { ModelLaneRecord, Lanes } from '../findings/lanes.js';
import type { Stop } from '../findings/report.js';
import type { SourceResult } from '../findings/source-result.js';
import { reportStop } from '../model/stop.js';

/** The scout's result with the lanes' part. A lane that failed or met a cap makes it partial; the allowance does not. */
export function withLanes(result: SourceResult, lanes: Lanes, gaps: readonly string[]): SourceResult {
  const stopped = lanes.lanes.filter((lane) => stopOf(lane) !== 'done');
  const coverage = { ...result.coverage, gaps: [...gaps, ...result.coverage.gaps] };
  const [first] = stopped;
  if (!first || result.status === 'failed') return { ...result, coverage, lanes };
  const errors = [...new Set(stopped.flatMap(({ error }) => error ?? []))].map((error) => {
    const names = stopped.filter((lane) => lane.error === error).map(({ name }) => name);
    return `${names.length === lanes.lanes.length ? "The model's exploring" : `In ${names.join(' and ')}, exploring`} stopped. ${error}`;
  });
  const stop = result.stop === 'done' ? stopOf(first) : result.stop;
  const error = [result.error, ...errors].filter(Boolean).join(' ') || undefined;
  return { ...result, status: 'partial', stop, error, coverage, lanes };
}

function stopOf({ stop }: ModelLaneRecord): Stop {
  if (stop === 'done' || stop === 'allowance') return 'done';
  return stop === 'server-lost' ? 'could-not-start' : reportStop(stop);
}
