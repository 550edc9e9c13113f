import type { Subject } from '../inspect/probes/subjects.js';
import type { LookTools } from './look-tools.js';

/** A control whose styles, and those around it, stay the same when it gets the focus. */
export interface Unmarked {
  control: Subject;
  /** The selector of the style rule that removes its outline. */
  remover: string | undefined;
  /** Its styles, by which it is recognised on another page. */
  look: string;
}

export interface Suspects {
  unmarked: Unmarked[];
  /** Elements at which a script takes over the Tab key or moves the focus. */
  grasping: Subject[];
}

export interface Scope {
  ignore: readonly string[];
  /** The box whose controls are tried, if not the whole page. */
  within?: string;
}

/** Runs in the page: tries its controls in one go, to find the few that are worth real key presses and pictures. */
export async function findSuspects(kit: LookTools, { ignore, within }: Scope): Promise<Suspects> {
  const [FIRST, LAST, MOST_KINDS, REFOCUS_MS] = [100, 40, 60, 60];
  const box = within ? kit.resolve(within) : undefined;
  const stops = kit.tabStops().filter((stop) => !within || (box && kit.lineage(stop).includes(box)));
  const kinds = new Map<string, HTMLElement>();
  for (const element of stops.slice(0, 1500)) {
    const kind = `${kit.signatureOf(element)} ${element.getAttribute('class')} ${element.getAttribute('style')}`;
    if (kinds.size < MOST_KINDS && !kinds.has(kind) && kit.needsIndicator(element)) kinds.set(kind, element);
  }
  const samples = new Set(kinds.values());
  const tried = stops.filter(
    (element, index) =>
      index < FIRST || index >= stops.length - LAST || samples.has(element) || !element.matches('a[href]'),
  );

  const unmarked: Unmarked[] = [];
  const grasping = new Set<Element>();
  let asked: Element | undefined;
  const noteMove = (event: Event) => {
    const [target] = event.composedPath();
    if (target !== asked && target instanceof Element) grasping.add(target);
  };
  const takesTab = (element: Element) => {
    const key = { key: 'Tab', code: 'Tab', keyCode: 9, which: 9, bubbles: true, cancelable: true, composed: true };
    return !element.dispatchEvent(new KeyboardEvent('keydown', key));
  };

  kit.focused()?.blur();
  addEventListener('focus', noteMove, true);
  for (const element of tried.slice(0, 400)) {
    if (kit.isIgnored(element, ignore)) continue;
    const before = samples.has(element) ? kit.lookOf(element) : undefined;
    asked = element;
    element.focus({ preventScroll: true });
    asked = undefined;
    if (kit.focused() !== element) continue;
    if (before !== undefined && before === kit.lookOf(element)) {
      unmarked.push({ control: kit.subjectOf(element), remover: kit.removerOf(element), look: before });
    }
    if (takesTab(element)) grasping.add(element);
    element.blur();
  }
  await kit.pause(REFOCUS_MS);
  removeEventListener('focus', noteMove, true);
  const judged = [...grasping].filter((element) => element.isConnected && !kit.isIgnored(element, ignore));
  return { unmarked, grasping: judged.slice(0, 20).map(kit.subjectOf) };
}
