import { quote } from '../../../findings/steps.js';
import type { Sighting } from '../../sighting.js';
import { withoutNumbers } from '../control.js';
import type { Control } from '../control.js';

/** Controls that rightly do nothing in some states, or nothing that can be seen from here. */
const MAY_REST =
  /\b(?:copy|copied|reset|clear|undo|redo|prev|previous|first|top|home|selected|selection|bulk|decrease|decrement|minus|stop|pause|install|logo|brand)\b|^(?:go )?back$|^move (?:up|left)|^zoom|^[-−–‹«<←◀↑▲]/i;
const GOES_ON = /\b(?:next|last|more|older)\b|^[›»>→▶]/i;
const AT_THE_END = /\b(\d{1,6}) ?(?:of|\/) ?\1\b|\bno more\b/i;

/** Whether a visitor is entitled to see something happen. */
export function promisesEffect({ kind, label, marks, isCurrent, role }: Control): boolean {
  if (kind !== 'button' || isCurrent || role === 'option' || role === 'treeitem') return false;
  const isNamed = /\p{L}{2}/u.test(label) && !marks.some((mark) => /logo|brand/i.test(mark));
  return ![label, ...(isNamed ? [] : marks.map((mark) => mark.replaceAll('_', ' ')))].some((words) =>
    MAY_REST.test(words),
  );
}

/** For a control that promised an effect and had none, whatever it was given to work on. */
export function deadControl(control: Control, scope: string, textAround: string, url: string): Sighting[] {
  const { label, selector, signature, role } = control;
  if (GOES_ON.test(label) && AT_THE_END.test(textAround)) return [];
  const name = label ? quote(label) : `The control ${quote(selector)}`;
  const id = /^#([\w-]+)$/.exec(selector)?.[1];
  return [
    {
      rule: 'dead-control',
      key: `${scope} ${signature} ${withoutNumbers(label)}`,
      severity: 'medium',
      title: `${name} does nothing`,
      message: `Users click this ${role === 'link' || role === 'tab' ? role : 'button'} and nothing happens: the page does not change, and nothing is requested, opened or saved.`,
      viewport: 'desktop',
      selector,
      expectation: { kind: 'has-effect' },
      clues: [...(id ? [`id="${id}"`] : []), ...(label ? [`>${label}<`, label] : [])].map((text) => ({
        kind: 'text',
        text,
        url,
      })),
    },
  ];
}
