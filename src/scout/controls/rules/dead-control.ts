import { quote } from '../../../base/text.js';
import { wordsOf } from '../../frontier/link-safety.js';
import type { Sighting } from '../../sighting.js';
import { withoutNumbers } from '../control.js';
import type { Control } from '../control.js';

/** Controls that rightly do nothing in some states, or nothing that can be seen from here. */
const MAY_REST =
  /\b(?:copy|copied|reset|clear|undo|redo|prev|previous|first|top|home|selected|selection|bulk|decrease|decrement|minus|stop|pause|install|logo|brand)\b|^(?:go )?back$|^move (?:up|left)|^zoom|^[-−–‹«<←◀↑▲]/i;
/** The same in other languages, and in the ids and classes that programmers write in English. */
const MAY_REST_ABROAD =
  /^(?:zurück|vorherige|leeren|kopieren|rückgängig|précédent|retour|réinitialiser|effacer|copier|anterior|restablecer|limpiar|limpar|copiar|deshacer|precedente|indietro|vorige|назад|сбросить|копировать|重置|复制|上一|リセット|コピー|前へ)/i;
const MARKED_TO_REST = /\b(?:copy|reset|clear|undo|redo|prev|previous)\b/i;
const GOES_ON = /\b(?:next|last|more|older)\b|^[›»>→▶]/i;
const AT_THE_END = /\b(\d{1,6}) ?(?:of|\/) ?\1\b|\bno more\b/i;

/** Whether a visitor is entitled to see something happen. */
export function promisesEffect({ kind, label, marks, isCurrent, mayRest, role }: Control): boolean {
  if (kind !== 'button' || isCurrent || mayRest || role === 'option' || role === 'treeitem') return false;
  if (MAY_REST_ABROAD.test(label) || marks.some((mark) => MARKED_TO_REST.test(wordsOf(mark)))) return false;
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
