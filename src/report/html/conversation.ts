import { count } from '../../base/text.js';
import type { Moment, ReplayedAttempt } from '../../findings/replay.js';
import { costInWords, tokensInAndOut } from '../cost.js';
import { timeOf } from '../replay-words.js';
import { badge, fold, markup, prose } from './markup.js';
import type { Content } from './markup.js';
import type { TimeAxis } from './time-axis.js';

const CALL_TONES = { ran: undefined, answered: 'fine', failed: 'high', blocked: 'medium', stopped: 'low' } as const;
/** A longer input is folded away. */
const INPUT_IN_LINE = 200;

export function conversation({ moments, momentsLeftOut }: ReplayedAttempt, axis: TimeAxis): Content {
  const rows = moments.map(
    (moment) =>
      markup`<li class="${moment.kind === 'turn' && 'turn'}"><span class="when">${axis.offsetOf(moment.time)}</span> <div>${told(moment)}</div></li>`,
  );
  return [
    rows.length > 0 && markup`<ol class="conversation">${rows}</ol>`,
    momentsLeftOut > 0 &&
      markup`<p class="aside">The journal holds ${count(momentsLeftOut, 'more event')} of this attempt.</p>`,
  ];
}

function told(moment: Moment): Content {
  switch (moment.kind) {
    case 'prompt':
      return fold(moment.role === 'system' ? 'System prompt' : 'Prompt', markup`<pre>${moment.text}</pre>`);
    case 'turn':
      return turn(moment);
    case 'tool':
      return toolCall(moment);
    case 'note':
      return markup`<p class="quiet">${prose(moment.text)}</p>`;
  }
}

function turn(moment: Extract<Moment, { kind: 'turn' }>): Content {
  const { model, text, milliseconds } = moment;
  const figures = [model, milliseconds !== null && timeOf(milliseconds), tokensInAndOut(moment), costInWords(moment)];
  return markup`<p><strong>Turn ${moment.turn ?? ''}</strong> <span class="quiet">${figures.filter(Boolean).join(' · ')}</span></p>
${text ? markup`<p class="said">${prose(text)}</p>` : undefined}`;
}

function toolCall({ tool, input, result, outcome, milliseconds }: Extract<Moment, { kind: 'tool' }>): Content {
  const tone = CALL_TONES[outcome];
  const isLong = input !== null && input.length > INPUT_IN_LINE;
  return markup`<p><code>${tool}</code> ${!isLong && input !== null && markup`<span class="input">${input}</span>`}
${tone && badge(tone, outcome)} ${milliseconds !== null && markup`<span class="quiet">${timeOf(milliseconds)}</span>`}</p>
${isLong && fold('Input', markup`<pre>${input}</pre>`)}${result !== null && fold('Result', markup`<pre>${result}</pre>`)}`;
}
