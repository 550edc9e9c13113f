import type { Tab } from '../../browser/tab.js';
import type { Subject } from '../inspect/probes/subjects.js';
import type { FocusTools } from './focus-tools.js';
import { focusKit, putFocusOn } from './toolbox.js';

const MOST_PRESSES = 30;
/** A date field or a media player is one element with several stops. */
const STOPS_IN_ONE = 10;
/** How long a script is given to pull the focus back: after the first presses, and after the rest. */
const PULL_BACK_MS = { first: 120, later: 15 };

/** The elements among which the focus stays. */
export interface Trap {
  stops: string[];
  /** The one element, or the nearest that holds them all. */
  holder: Subject;
  /** The first stop's. */
  label: string;
}

/** Tries to leave an element by Tab, by Shift+Tab, and by each of them after Escape. */
export async function tryToLeave(tab: Tab, selector: string): Promise<Trap | 'free' | 'unsure'> {
  if (!(await putFocusOn(tab, selector))) return 'unsure';
  const stops = new Set<string>();
  for (const keys of [['Tab'], ['Shift+Tab'], ['Escape', 'Tab'], ['Escape', 'Shift+Tab']]) {
    const round = await roundOf(tab, keys);
    if (!round) return 'free';
    for (const stop of round) stops.add(stop);
  }
  return (await focusKit().run(tab, trapOf, [...stops].sort())) ?? 'free';
}

/** Presses the keys, then the last one over and over. Gives the stops that come round again, if any do. */
async function roundOf(tab: Tab, keys: readonly string[]): Promise<string[] | undefined> {
  const trail: string[] = [];
  for (const key of keys.slice(0, -1)) await tab.press(key);
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    await tab.press(keys.at(-1) ?? 'Tab');
    const stop = await focusKit().run(tab, whereIsFocus, presses < 3 ? PULL_BACK_MS.first : PULL_BACK_MS.later);
    if (stop === undefined) return undefined;
    const earlier = trail.indexOf(stop);
    const hasReturned = earlier >= 0 && trail.at(-1) !== stop;
    if (hasReturned || (earlier >= 0 && trail.length - earlier >= STOPS_IN_ONE)) return trail.slice(earlier);
    trail.push(stop);
  }
  return undefined;
}

/** Runs in the page. Undefined once the focus has left the document, or is where its stops cannot be told apart. */
async function whereIsFocus(kit: FocusTools, milliseconds: number): Promise<string | undefined> {
  await kit.pause(milliseconds);
  const element = kit.focused();
  const isOpaque =
    element?.matches('iframe, object, embed') || (element?.localName.includes('-') && element.tabIndex < 0);
  return element && !isOpaque ? kit.selectorOf(element) : undefined;
}

/** Runs in the page. Undefined if the stops keep the user from nothing, or offer another way out. */
function trapOf(kit: FocusTools, selectors: string[]): Trap | undefined {
  const CLOSES = /\b(?:close|cancel|done|exit|dismiss|accept|agree|reject|decline|skip|got it|ok)\b|^[×✕✖x]$/i;
  const NAMES_A_KEY = /\b(?:ctrl|control|alt|option|cmd) ?[+-] ?\w|\bF6\b/i;
  const stops = selectors.flatMap((selector) => kit.resolve(selector) ?? []);
  const [first] = stops;
  if (!first) return undefined;
  const holder = kit.lineage(first).find((at) => stops.every((stop) => kit.lineage(stop).includes(at)));
  if (!holder || stops.length < selectors.length) return undefined;
  // Tab visits one radio button of a group.
  const isBeyond = (other: Element) =>
    !stops.includes(other) && !(other.matches('[type=radio]') && holder.contains(other));
  if (!kit.tabStops().some((other) => isBeyond(other) && kit.isVisible(other))) return undefined;

  const buttons = stops.filter((stop) => stop.matches('button, a[href], [role=button], [type=submit], [type=button]'));
  const isOverlay = kit
    .lineage(holder)
    .some((at) => /dialog|modal|cookie|consent/.test(kit.wordsOf(at)) || getComputedStyle(at).position === 'fixed');
  // Whether a dialog's buttons do close it is for `stuck-overlay` to say.
  if (buttons.some((button) => isOverlay || CLOSES.test(kit.labelOf(button)))) return undefined;

  // WCAG allows another key if the user is told of it, as these editors and terminals do in their own help.
  if (kit.closest(holder, '.monaco-editor, .xterm')) return undefined;
  const described = stops.flatMap((stop) => [...(stop.ariaDescribedByElements ?? [])]);
  const advice = [holder, holder.previousElementSibling, holder.nextElementSibling, ...described];
  const texts = [...advice.map((at) => kit.tidy(at?.textContent, 500)), ...stops.map(kit.labelOf)];
  const tellsHow = (text: string) => NAMES_A_KEY.test(text) && /leave|exit|focus|\btab\b|\bout\b/i.test(text);
  return texts.some(tellsHow)
    ? undefined
    : { stops: selectors, holder: kit.subjectOf(holder), label: kit.labelOf(first) };
}
