import { count, dollars } from '../base/text.js';
import { HALT_WORDS } from '../findings/halts.js';
import type { ModelLaneRecord, Lanes, LaneStop } from '../findings/lanes.js';
import type { Usage } from '../findings/report.js';
import { tokensInWords } from './cost.js';

const STOPS: Readonly<Record<LaneStop, string>> = {
  ...HALT_WORDS,
  done: 'finished',
  allowance: 'used up what `level` allows',
  'no-answer': 'stopped when the model no longer called tools',
  'server-lost': 'lost its browser',
};

/** "claude-sonnet-5-5 explored in 2 lanes, and covered what `level: medium` asks for." */
export function lanesHeadline({ model, lanes, level, levelMet }: Lanes): string {
  const covered = levelMet ? 'and covered what' : 'but did not cover all that';
  return `${model} explored in ${count(lanes.length, 'lane')}, ${covered} \`level: ${level}\` asks for.`;
}

/** "lane 1 finished: 4 pages given, 2 findings filed, 9 turns, 61,200 tokens, $0.08" */
export function modelLaneLine({ name, stop, routes, filed, turns, usage }: ModelLaneRecord): string {
  const facts = [`${count(routes.length, 'page')} given`, `${count(filed, 'finding')} filed`, count(turns, 'turn')];
  return `${name} ${STOPS[stop]}: ${[...facts, ...spent(usage)].join(', ')}`;
}

/** What else there is to say: why there were fewer lanes, and what became of duplicates. */
export function lanesRemarks({ fewer, merged, judge }: Lanes): string[] {
  const judged = judge && [
    count(judge.calls, 'call'),
    ...(judge.failures > 0 ? [`${judge.failures} failed`] : []),
    ...spent(judge.usage),
  ];
  return [
    fewer,
    merged.length > 0 && `${count(merged.length, 'duplicate was', 'duplicates were')} merged.`,
    judged && `The judge of duplicates: ${judged.join(', ')}${judge?.off ? '. It was then turned off.' : ''}`,
  ].filter((remark) => typeof remark === 'string');
}

export function lanesInWords(lanes: Lanes): string[] {
  return [lanesHeadline(lanes), ...lanes.lanes.map(modelLaneLine), ...lanesRemarks(lanes)];
}

/** The cost is a code span, since two dollar signs on one line would be read as maths. */
function spent(usage: Usage): string[] {
  if (usage.turns === 0) return [];
  return [tokensInWords(usage), usage.costUsd === null ? 'cost unknown' : `\`${dollars(usage.costUsd)}\``];
}
