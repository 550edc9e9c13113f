import { surplus } from '../../base/surplus.js';
import { pageKit } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';

/** A piece of visible text. */
export interface Line {
  text: string;
  /** It stands where a page puts its messages. */
  isNotice: boolean;
  isHeading: boolean;
  /** It is marked as an error, or as something not yet done. */
  isWarning: boolean;
}

/** What a visitor can see of a page at one moment, shadow roots and frames included. */
export interface Look {
  url: string;
  lines: Line[];
  /** What is said only by a tooltip, a label or the name of an icon. */
  hints: Pick<Line, 'text'>[];
  /** The lines that have come and gone since `startWatching`. */
  passed: (Line & { shownMs: number })[];
  /** What the fields hold, hidden ones too, but for passwords. */
  values: string[];
  /** A digest of the visible elements and their states, apart from buttons and the marks of focus. */
  shape: number;
  /** A digest of the page's local and session storage. */
  storage: number;
  /** One of the given texts is in that storage. */
  storesTyped: boolean;
  isInField: boolean;
  /** The focus is where the browser's own validation puts it. */
  isInInvalidField: boolean;
  flagsField: boolean;
  /** A canvas may show anything. */
  paints: boolean;
}

interface Watch {
  shown: Map<string, [Line, since: number]>;
  passed: Look['passed'];
}
type Watched = { [key: symbol]: Watch | undefined };
type Tools = Kit & ReturnType<typeof lineKit>;

export function look(tab: Tab, typed: readonly string[] = []): Promise<Look> {
  return pageKit().with(lineKit).run(tab, readLook, typed);
}

/** From now on the page notes the messages that come and go, such as a toast that is gone before the page is calm. */
export function startWatching(tab: Tab): Promise<void> {
  return pageKit().with(lineKit).run(tab, watchLines);
}

/** The innermost visible element that shows this text. */
export function selectorOfText(tab: Tab, text: string): Promise<string | undefined> {
  return pageKit().with(lineKit).run(tab, findText, text);
}

/** The lines of `after` that `before` does not have, or has fewer of. */
export function linesAdded<Added extends Pick<Line, 'text'>>(
  before: readonly Pick<Line, 'text'>[],
  after: readonly Added[],
): Added[] {
  return surplus(after, before, ({ text }) => text);
}

/** Runs in the page. */
export function lineKit(kit: Kit) {
  const MOST_LINES = 3000;
  const NOTICE = /toast|snack|notif|notice|message|\bmsg|flash|status|success|alert|feedback|banner/i;
  const WARNING = /error|danger|fail|invalid|warn|pending|unsent|unsaved|text-red/i;

  function everything(root: Document = document): Element[] {
    return kit.elements(root).flatMap((element) => {
      const inner = element.localName === 'iframe' ? (element as HTMLIFrameElement).contentDocument : null;
      return inner ? [element, ...everything(inner)] : [element];
    });
  }

  function textOf(element: Element): string {
    const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
    const text = kit.tidy(own.map(({ nodeValue }) => nodeValue).join(' '), 200);
    if (text === '' || element.matches('textarea, option') || !element.checkVisibility({ visibilityProperty: true }))
      return '';
    return element.childElementCount < 4 ? kit.tidy(element.textContent, 200) : text;
  }

  function lineOf(element: Element, text: string): Line {
    const around = kit
      .lineage(element)
      .slice(0, 4)
      .filter((at) => !at.matches('html, body, main, form'));
    const names = around.map((at) => `${at.id} ${at.getAttribute('class')}`).join(' ');
    const isControl = around.some((at) => at.matches('button, a, th, label'));
    const isLive = kit.closest(element, '[role=status], [role=alert], [aria-live], output') !== undefined;
    return {
      text,
      isNotice: !isControl && (isLive || (NOTICE.test(names) && !kit.closest(element, 'td'))),
      isHeading: element.matches('h1, h2'),
      isWarning: !isControl && WARNING.test(names),
    };
  }

  function lines(all = everything()): Line[] {
    const found: Line[] = [];
    // Messages are often added at the very end of a long page.
    for (const element of all.length > 4 * MOST_LINES
      ? [...all.slice(0, MOST_LINES), ...all.slice(-MOST_LINES)]
      : all) {
      const text = textOf(element);
      if (text) found.push(lineOf(element, text));
    }
    return found;
  }

  return { everything, textOf, lines };
}

function watchLines(kit: Tools): void {
  const [watched, key] = [window as unknown as Watched, Symbol.for('outrider.lines')];
  const watch: Watch = (watched[key] = { shown: new Map(), passed: [] });
  const known = new Set(kit.lines().map(({ text }) => text));
  const sample = () => {
    if (watched[key] !== watch) return clearInterval(timer);
    const now = new Map(kit.lines().map((line) => [line.text, line]));
    for (const [text, [line, since]] of watch.shown) {
      if (!now.has(text) && watch.shown.delete(text)) watch.passed.push({ ...line, shownMs: Date.now() - since });
    }
    for (const [text, line] of now) {
      if (!known.has(text) && !watch.shown.has(text)) watch.shown.set(text, [line, Date.now()]);
    }
  };
  const timer = setInterval(sample, 150);
}

function findText(kit: Tools, text: string): string | undefined {
  const element = kit.everything().findLast((at) => kit.textOf(at).includes(text));
  return element && kit.selectorOf(element);
}

function readLook(kit: Tools, typed: readonly string[]): Look {
  const digest = (text: string) => {
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
    return hash;
  };
  const stateOf = (at: Element) => {
    const classes = [...at.classList].filter((name) => !/focus|hover|touched|ripple|submitted/i.test(name));
    return [at.localName, classes, ...['style', 'src', 'd', 'aria-invalid'].map((name) => at.getAttribute(name) || '')];
  };
  const hintsOf = (at: Element) => [
    ...['title', 'aria-label', 'alt', 'data-tooltip', 'data-icon'].map((name) => at.getAttribute(name)),
    at.matches('svg, i, span:empty') ? at.getAttribute('class') : null,
    at.matches('svg') ? at.textContent : null,
  ];
  const all = kit.everything();
  const visible = all.filter((at) => at.checkVisibility({ visibilityProperty: true }));
  const fields = all.filter((at) => at.matches('input, textarea, select')) as HTMLInputElement[];
  const focused = fields.filter((at) => (at.getRootNode() as Document).activeElement === at);
  const stored = [localStorage, sessionStorage].flatMap((store) => Object.entries(store).map(String).sort()).join();
  const watch = (window as unknown as Watched)[Symbol.for('outrider.lines')];
  const leaving = [...(watch?.shown.values() ?? [])].map(([line, since]) => ({ ...line, shownMs: Date.now() - since }));
  const lines = kit.lines(all);
  const texts = new Set(lines.map(({ text }) => text));
  return {
    url: location.href,
    lines,
    hints: visible
      .flatMap(hintsOf)
      .flatMap((hint) => (hint ? { text: kit.tidy(hint, 200) } : []))
      .slice(-2000),
    passed: [...(watch?.passed ?? []), ...leaving].filter(({ text }) => !texts.has(text)).slice(0, 200),
    values: fields.filter(({ type }) => type !== 'password').map(({ value }) => value.slice(0, 2000)),
    shape: digest(String(visible.filter((at) => !kit.closest(at, 'button, [type=submit]')).map(stateOf))),
    storage: digest(stored),
    storesTyped: typed.some((text) => stored.includes(text)),
    isInField: focused.length > 0,
    isInInvalidField: focused.some((at) => at.matches(':invalid')),
    flagsField: visible.some((at) => at.matches('[aria-invalid=true]')),
    paints: visible.some((at) => at.localName === 'canvas'),
  };
}
