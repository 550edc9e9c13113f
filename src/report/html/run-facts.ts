import { duration } from '../../base/text.js';
import type { Report, Usage } from '../../findings/report.js';
import { costInWords, tokensInAndOut } from '../cost.js';
import { facts, markup, prose } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';

export function runSection({ run, sources, ignored, usage }: Report, details: boolean): Section {
  const body = facts([
    ['Run', `${run.name} · ${run.id}`],
    ['Started', `${run.startedAt.slice(0, 10)} ${run.startedAt.slice(11, 16)} UTC`],
    ['Took', duration(run.seconds)],
    ['Commit', run.commit && markup`<code>${run.commit}</code>`],
    ['Sources', sources.map(({ source, status }) => `${source} (${status})`).join(', ')],
    ['Ignored', ignored.join(', ')],
    ['Model', usageOf(usage)],
    [
      'Left out',
      !details && prose('Prompts, tool results, log text and absolute paths. `report-details` puts them in.'),
    ],
  ]);
  return section('run', 'This run', undefined, markup`<div class="panel">${body}</div>`);
}

function usageOf(usage: Usage): string {
  if (usage.turns === 0) return 'not used';
  return `turns ${usage.turns?.toLocaleString('en-US') ?? 'unknown'} · ${tokensInAndOut(usage)} · ${costInWords(usage)}`;
}
