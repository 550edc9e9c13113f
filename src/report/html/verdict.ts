import { count } from '../../base/text.js';
import { onlyInforms, SEVERITIES } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import { isIdleShard } from '../../findings/report.js';
import type { Report, SourceOutcome, Stop } from '../../findings/report.js';
import { failedLanes } from '../../findings/verification.js';
import { markup, prose } from './markup.js';
import type { Markup } from './markup.js';

const STOPS: Record<Stop, string | undefined> = {
  done: undefined,
  routes: 'It reached the limit set by `max-routes`.',
  turns: 'It reached the limit set by `max-turns`.',
  tokens: 'It reached the limit set by `max-tokens`.',
  cost: 'It reached the limit set by `max-cost`.',
  time: 'It reached the limit set by `max-minutes`.',
  cancelled: 'It was cancelled.',
  'provider-error': "The model's provider answered with an error.",
  'could-not-start': 'It could not start.',
};

export interface Verdict {
  tone: 'good' | 'caution' | 'bad';
  headline: string;
}

/** `problems` leaves out what is dismissed or on the base branch too, and what only informs. */
export function verdictOf({ status, findings, verify, shard, sources }: Report, problems: readonly Finding[]): Verdict {
  if (status === 'failed') return { tone: 'bad', headline: 'The run failed: nothing was examined' };
  if (problems.length === 0 && failedLanes(verify).length > 0) return { tone: 'bad', headline: 'A lane failed' };
  const isNew = problems.length > 0 && problems.every(({ change }) => change === 'new');
  const found = count(problems.length, isNew ? 'new problem' : 'problem');
  const tone = problems.some(({ severity }) => severity === 'high') ? 'bad' : 'caution';
  if (status === 'partial') {
    return { tone, headline: problems.length > 0 ? `${found} in an incomplete run` : 'The run is incomplete' };
  }
  if (problems.length > 0) return { tone, headline: `${found} found` };
  if (isIdleShard({ shard, sources })) return { tone: 'good', headline: 'This shard had nothing to do' };
  const hasOlder = findings.some((finding) => !onlyInforms(finding));
  return { tone: 'good', headline: hasOlder ? 'No new problems found' : 'No problems found' };
}

export function verdictHeader(report: Report, problems: readonly Finding[]): Markup {
  const { tone, headline } = verdictOf(report, problems);
  const tallies = SEVERITIES.flatMap((severity) => {
    const amount = problems.filter((finding) => finding.severity === severity).length;
    return amount > 0 ? [markup`<li class="badge ${severity}">${amount} ${severity}</li>`] : [];
  });
  return markup`<header class="verdict ${tone}">
<p class="brand">Outrider${report.run.url && markup` <span>${report.run.url}</span>`}</p>
<h1>${headline}</h1>
<p class="lead">${prose(leadOf(report, problems))}</p>
${tallies.length > 0 && markup`<ul class="badges" aria-label="Problems by severity">${tallies}</ul>`}
${report.sources.map(sourceTrouble)}
${report.notes.length > 0 && markup`<ul class="notes">${report.notes.map((note) => markup`<li>${prose(note)}</li>`)}</ul>`}
</header>`;
}

function leadOf({ status, stop, coverage, sources }: Report, problems: readonly Finding[]): string {
  const seen = coverage.routes.filter(({ state }) => state !== 'skipped').length;
  const skipped = coverage.routes.length - seen;
  return [
    sources.some(({ lost }) => lost) ? 'It broke off.' : STOPS[stop],
    seen > 0 && `${count(seen, 'page')} examined${skipped > 0 ? `, ${skipped.toLocaleString('en-US')} skipped` : ''}.`,
    status === 'partial' && problems.length === 0 && 'No new problem showed in the part that was examined.',
    coverage.gaps.length > 0 && 'What was not examined is listed below.',
  ]
    .filter(Boolean)
    .join(' ');
}

function sourceTrouble({ source, status, error }: SourceOutcome): Markup | undefined {
  if (status !== 'failed' && error === undefined) return undefined;
  return markup`<div class="trouble"><strong>${source} ${status === 'failed' ? 'failed' : 'did not finish'}</strong>
${error && markup`<p>${prose(error)}</p>`}</div>`;
}
