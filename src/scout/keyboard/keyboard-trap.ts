import { quote } from '../../base/text.js';
import { cluesFrom, markupOf, mention, openingTag } from '../inspect/clues.js';
import type { Sighting } from '../sighting.js';
import type { Trap } from './trap.js';

export function keyboardTrap({ stops, holder, label }: Trap, url: string): Sighting {
  const [selector = ''] = stops;
  const isAlone = stops.length === 1;
  const place = isAlone ? mention(holder) : quote(holder.name);
  return {
    rule: 'keyboard-trap',
    key: holder.signature,
    severity: 'high',
    title: `The keyboard cannot leave ${place}`,
    message:
      `The focus ${isAlone ? 'stays on' : `goes round ${stops.length} controls in`} ${place}. ` +
      'Tab, Shift+Tab and Escape do not get it out, so the rest of the page needs a mouse.',
    viewport: 'desktop',
    selector: holder.selector,
    evidence: openingTag(holder),
    helpUrl: 'https://www.w3.org/WAI/WCAG22/Understanding/no-keyboard-trap.html',
    steps: [
      { action: 'focus', selector, label },
      { action: 'press', key: 'Tab' },
    ],
    expectation: { kind: 'focus-can-leave', selector, stops },
    clues: cluesFrom(url, markupOf(holder)),
  };
}
