import type { Tab } from '../../browser/tab.js';
import type { ElementRef } from '../../findings/step.js';
import type { Subject } from '../inspect/probes/subjects.js';
import type { FocusTools } from './focus-tools.js';
import { focusKit } from './toolbox.js';

/**
 * How a keyboard gets at what a control does. `native`: Tab stops at it, and the browser makes keys work it.
 * `scripted`: Tab stops at it, and the rest is up to the page. `other-way`: something else probably serves.
 */
export type Reach = { way: 'native' | 'other-way' | 'gone' } | { way: 'scripted' | 'none'; subject: Subject };

export function reachOf(tab: Tab, controls: readonly ElementRef[]): Promise<Reach[]> {
  const asked = controls.map(({ selector, label }) => ({ selector, label }));
  return focusKit().run(tab, readReach, asked);
}

/** Runs in the page. Every doubt counts as another way, because a false alarm costs more than a miss. */
function readReach(kit: FocusTools, controls: ElementRef[]): Reach[] {
  const NATIVE = 'a[href], button, input, select, textarea, summary, video, audio, [contenteditable]';
  const GROUP = `[role=tablist], [role=menu], [role=menubar], [role=listbox], [role=tree], [role=grid], [role=treegrid],
    [role=radiogroup], [role=toolbar]`;
  const DIALOG = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true]';
  const NEEDS_NO_STOP = `canvas, label, [role=option], [role=slider], [role=separator], [aria-hidden=true], [accesskey],
    [aria-keyshortcuts], [role=application], [role=status], [role=alert], [draggable=true]`;
  const stops = kit.tabStops();
  const holdsStop = (box: Element | undefined) => !!box && stops.some((stop) => kit.lineage(stop).includes(box));
  const plain = (words: string) => words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
  let names: Set<string> | undefined;
  const hasNamesake = (label: string) =>
    plain(label) !== '' && (names ??= new Set(stops.map((stop) => plain(kit.labelOf(stop))))).has(plain(label));

  function isBackdrop(element: Element): boolean {
    const { width, height } = element.getBoundingClientRect();
    return width * height > 0.4 * innerWidth * innerHeight || /backdrop|overlay|scrim|toast/.test(kit.wordsOf(element));
  }

  /** Arrow keys move inside a group, and Escape closes a dialog. */
  function hasOtherKeys(element: Element, label: string): boolean {
    const group = kit.closest(element, GROUP);
    if (group && (holdsStop(group) || group.matches('[role=menu], [role=listbox]'))) return true;
    const closes = /^(?:close|dismiss|cancel)?$|^x$/.test(plain(label));
    return kit.closest(element, '[tabindex="-1"]') === element || (closes && !!kit.closest(element, DIALOG));
  }

  /** A row or card with a link of its own, an icon beside a field, or a part of something that takes the focus. */
  function hasTwin(element: Element, label: string): boolean {
    const around = kit.lineage(element).slice(1);
    if (holdsStop(element) || around.some((at) => stops.includes(at as HTMLElement)) || hasNamesake(label)) return true;
    const near = around.slice(0, 2).filter((at) => !at.matches('html, body, main, form'));
    if (plain(label) === '' && near.some(holdsStop)) return true;
    if (element.parentElement?.querySelector(':scope > :is(input, select, textarea)')) return true;
    const item = around.find(
      (at) => at.matches('tr, li, article, [role=row]') || /\b(?:card|tile)\b/.test(kit.wordsOf(at)),
    );
    return !element.matches('[role=button]') && holdsStop(item);
  }

  return controls.map(({ selector, label }): Reach => {
    const element = kit.resolve(selector);
    if (!element) return { way: hasNamesake(label) ? 'other-way' : 'gone' };
    if (element.ownerDocument !== document) return { way: 'other-way' };
    const isStop = stops.includes(element as HTMLElement);
    if (isStop && element.matches(NATIVE)) return { way: 'native' };
    const isDrawn = element.parentElement?.closest('svg') || element.querySelector('canvas');
    const isExcused =
      isDrawn || kit.closest(element, NEEDS_NO_STOP) || isBackdrop(element) || hasOtherKeys(element, label);
    if (isExcused) return { way: 'other-way' };
    if (!isStop)
      return hasTwin(element, label) ? { way: 'other-way' } : { way: 'none', subject: kit.subjectOf(element) };
    const wrapsStop = stops.some((stop) => stop !== element && element.contains(stop));
    return wrapsStop || element.matches('[role=combobox]')
      ? { way: 'other-way' }
      : { way: 'scripted', subject: kit.subjectOf(element) };
  });
}
