import { SetupError } from '../../base/setup-error.js';
import { combineOutcomes } from '../../findings/combine.js';
import { SOURCES } from '../../findings/finding.js';
import type { SourceOutcome } from '../../findings/report.js';
import type { Roll } from './roll-call.js';
import type { Unclaimed } from './unclaimed.js';

/** What became of each source in all shards together. */
export function joinSources({ members, problems }: Roll, unclaimed: Unclaimed): SourceOutcome[] {
  // Code scanning takes a stop at `max-routes` for a whole run, so it must not hide another shard's stop.
  const outcomes = members
    .flatMap(({ report }) => report.sources)
    .sort((a, b) => Number(a.stop === 'routes') - Number(b.stop === 'routes'));
  const combined = combineOutcomes(outcomes).sort((a, b) => SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source));
  if (combined.length === 0) {
    throw new SetupError(['Nothing was examined: no shard that had work is here.', ...problems].join('\n'));
  }
  const said = problems.join(' ');
  const sources = combined.map(({ idle, ...outcome }): SourceOutcome => {
    const left = unclaimed[outcome.source];
    if (!left || outcome.status === 'failed') return outcome;
    if (idle) return { ...outcome, status: 'failed', stop: 'could-not-start', error: `${left} ${said}`.trim() };
    return { ...asPartial(outcome), error: outcome.error ?? (said ? undefined : left) };
  });
  if (!said) return sources;
  const teller = sources.find(({ status }) => status !== 'failed');
  // Any source may have had work in the shard that is absent.
  return sources.map((outcome) => {
    if (outcome.status === 'failed') return outcome;
    const more = outcome.error && !said.includes(outcome.error) ? ` ${outcome.error}` : '';
    return { ...asPartial(outcome), error: outcome === teller ? `${said}${more}` : outcome.error };
  });
}

function asPartial(outcome: SourceOutcome): SourceOutcome {
  return { ...outcome, status: 'partial', stop: outcome.stop === 'routes' ? 'done' : outcome.stop };
}
