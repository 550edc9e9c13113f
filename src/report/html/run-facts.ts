import type { Report, Usage } from '../../findings/report.js';
import { facts, markup, section } from './markup.js';
import type { Markup } from './markup.js';

export function runSection({ run, sources, ignored, usage }: Report): Markup {
  const body = facts([
    ['Run', `${run.name} · ${run.id}`],
    ['Started', `${run.startedAt.slice(0, 10)} ${run.startedAt.slice(11, 16)} UTC`],
    ['Took', durationOf(run.seconds)],
    ['Commit', run.commit && markup`<code>${run.commit}</code>`],
    ['Sources', sources.map(({ source, status }) => `${source} (${status})`).join(', ')],
    ['Ignored', ignored.join(', ')],
    ['Model', usageOf(usage)],
  ]);
  return section('run', 'This run', undefined, markup`<div class="panel">${body}</div>`);
}

function durationOf(seconds: number): string {
  const whole = Math.max(1, Math.round(seconds));
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

function usageOf({ turns, inputTokens, outputTokens, costUsd }: Usage): string {
  if (turns === 0) return 'not used';
  const shown = (amount: number | null) => amount?.toLocaleString('en-US') ?? 'unknown';
  const cost = costUsd === null ? 'unknown' : `$${costUsd.toFixed(costUsd < 0.1 ? 4 : 2)}`;
  return `turns ${shown(turns)} · tokens in ${shown(inputTokens)}, out ${shown(outputTokens)} · cost ${cost}`;
}
