import type { Kit } from './page-kit.js';
import type { LoadingIndicator } from './page-events.js';

interface Activity {
  lastChange: number;
  /** The timers that are still to fire. */
  timers: Map<number, { delay: number; due: number; hurry(): void }>;
  /** How often each timer's code has run. */
  runs: Map<string, number>;
  opened: string[];
  /** The events that each element has a listener for. */
  listeners: WeakMap<EventTarget, Set<string>>;
  /** It has a clock or a poll. */
  isRestless: boolean;
}

type Watched = Window & { [key: symbol]: Activity | undefined };

export interface Pulse {
  readyState: DocumentReadyState;
  /** Milliseconds since the document last changed. */
  quietFor: number;
  /** The delay of the shortest timer that is still to fire. */
  nextTimer: number | null;
}

/** Runs in each document before its own scripts, and keeps track of what it is still going to do. */
export function watchActivity(): void {
  const runs = new Map<string, number>();
  const activity: Activity = {
    lastChange: 0,
    timers: new Map(),
    runs,
    opened: [],
    listeners: new WeakMap(),
    isRestless: false,
  };
  Object.defineProperty(window, Symbol.for('outrider.activity'), { value: activity });
  new MutationObserver(() => (activity.lastChange = performance.now())).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
  });

  const view: Window = window;
  const [start, stop, open] = [view.setTimeout.bind(view), view.clearTimeout.bind(view), view.open.bind(view)];
  const clocks = new Set<string>();
  let isInTimer = false;
  view.setTimeout = (handler, delay = 0, ...rest: unknown[]) => {
    if (typeof handler !== 'function') return start(handler, delay, ...rest);
    // A timer that is set again after it fired is a clock or a poll, and waiting for it would never end.
    const name = `${delay} ${Function.prototype.toString.call(handler).slice(0, 200)}`;
    if ((runs.get(name) ?? 0) >= (delay < 100 ? 3 : 1)) clocks.add(name);
    activity.isRestless ||= clocks.has(name) && delay >= 100;
    const answersInput = !isInTimer && view.event instanceof UIEvent;
    const isTracked = answersInput || !clocks.has(name);
    const fire = () => {
      activity.timers.delete(id);
      if (isTracked) activity.lastChange = performance.now();
      runs.set(name, (runs.get(name) ?? 0) + 1);
      isInTimer = true;
      try {
        Reflect.apply(handler, view, rest);
      } finally {
        isInTimer = false;
      }
    };
    const id = start(fire, delay);
    const hurry = () => {
      stop(id);
      start(fire);
    };
    const wait = Number(delay) || 0;
    if (isTracked) activity.timers.set(id, { delay: wait, due: performance.now() + wait, hurry });
    return id;
  };
  view.setInterval = new Proxy(view.setInterval.bind(view), {
    apply(repeat, _self, args: Parameters<Window['setInterval']>) {
      activity.isRestless = true;
      return repeat(...args);
    },
  });
  EventTarget.prototype.addEventListener = new Proxy(Reflect.get(EventTarget.prototype, 'addEventListener'), {
    apply(listen, target: unknown, args: [string]) {
      const { listeners } = activity;
      if (target instanceof Element) listeners.set(target, (listeners.get(target) ?? new Set<string>()).add(args[0]));
      Reflect.apply(listen, target, args);
    },
  });
  view.clearTimeout = (id) => {
    activity.timers.delete(id ?? 0);
    stop(id);
  };
  // The page gets a window to hold, and its address goes to the crawl, which decides whether to go there.
  view.open = (url, target, features) => {
    if (/^_(?:self|top|parent)$/.test(target ?? '')) return open(url, target, features);
    if (url && URL.canParse(url, document.baseURI)) activity.opened.push(new URL(url, document.baseURI).href);
    return open('about:blank', '_blank', features);
  };
  view.print = () => void view.dispatchEvent(new Event('beforeprint'));
}

export function readPulse(): Pulse {
  const activity = (window as unknown as Watched)[Symbol.for('outrider.activity')];
  const delays = [...(activity?.timers.values() ?? [])].map(({ delay }) => delay);
  return {
    readyState: document.readyState,
    quietFor: performance.now() - (activity?.lastChange ?? 0),
    nextTimer: delays.length > 0 ? delays.reduce((a, b) => Math.min(a, b)) : null,
  };
}

/** Forgets what the page was doing, so that what it does next can be put down to an action. */
export function beginAction(): void {
  const activity = (window as unknown as Watched)[Symbol.for('outrider.activity')];
  activity?.timers.clear();
  activity?.runs.clear();
  activity?.opened.splice(0);
}

/** Counts as a change, so that the page gets a moment to answer. */
export function endAction(): void {
  const activity = (window as unknown as Watched)[Symbol.for('outrider.activity')];
  if (activity) activity.lastChange = performance.now();
}

/** Finds the timer that is due first, and tells in how many milliseconds. With `hurry`, it fires now. */
export function nextDue({ longestMs, hurry }: { longestMs: number; hurry: boolean }): number | undefined {
  const timers = (window as unknown as Watched)[Symbol.for('outrider.activity')]?.timers.values() ?? [];
  const [first] = [...timers].filter(({ delay }) => delay <= longestMs).sort((a, b) => a.due - b.due);
  if (hurry) first?.hurry();
  return first && Math.max(0, first.due - performance.now());
}

export function readOpened(): string[] {
  return (window as unknown as Watched)[Symbol.for('outrider.activity')]?.opened.slice(0, 20) ?? [];
}

export interface Screen {
  blank: boolean;
  indicator?: LoadingIndicator | undefined;
}

/** Whether a user would still be waiting: nothing is drawn, or something in view says that more is coming. */
export function readScreen(kit: Kit): Screen {
  const SAYS_LOADING =
    /^(?:(?:loading|please wait)[.…! ]{0,4}|(?:loading|fetching|please wait)\b[^.…]{0,40}(?:\.{2,3}|…))$/i;
  const NAMED_LOADING = /(?:^|[\s_-])(?:spinner|spin|loader|loading|skeleton|shimmer|throbber)(?:$|[\s_-])/i;
  const ON_SHOW = 'pre, code, kbd, samp, figure, button, a, [class*=example i], [class*=demo i], [class*=preview i]';
  const PROSE = 600;
  // What a development server lays over the page is not the app's content.
  const overlays = [...document.querySelectorAll('vite-error-overlay, nextjs-portal, astro-dev-toolbar')];
  const foreign = new Set(overlays.flatMap((host) => [host, ...kit.elements(host.shadowRoot ?? host)]));
  const all = (document.body ? [document.body, ...kit.elements(document.body)] : []).filter((at) => !foreign.has(at));

  function ownText(element: Element): string {
    let text = '';
    for (let node = element.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE) text += node.nodeValue;
    }
    return text.trim();
  }

  function draws(element: Element): boolean {
    if (element.matches('script, style, noscript, template')) return false;
    if (ownText(element) || element.shadowRoot?.textContent?.trim()) {
      return getComputedStyle(element).display === 'contents' || element.checkVisibility({ visibilityProperty: true });
    }
    if (!kit.isVisible(element)) return false;
    if (element.matches('img, svg, canvas, video, audio, iframe, frame, embed, object')) return true;
    if (element.matches('input, select, textarea, button, progress, a[href]')) return true;
    if (element !== document.body && getComputedStyle(element).backgroundImage.includes('url(')) return true;
    return ['::before', '::after'].some((part) => /^"[^"]/.test(getComputedStyle(element, part).content));
  }

  function isInView(element: Element): boolean {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top < innerHeight && bottom > 0 && left < innerWidth && right > 0 && kit.isVisible(element);
  }

  const spins = (element: Element) =>
    element
      .getAnimations({ subtree: true })
      .some(({ effect, playState }) => playState === 'running' && effect?.getTiming().iterations === Infinity);

  function indicates(element: Element): boolean {
    const text = ownText(element);
    const says = text.length < 60 && SAYS_LOADING.test(text) && kit.tidy(element.textContent).length < 60;
    const declared = element.matches(
      '[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value])',
    );
    const named = NAMED_LOADING.test(`${element.getAttribute('class') ?? ''} ${element.id}`);
    if (!(says || declared || named) || !isInView(element) || kit.closest(element, ON_SHOW)) return false;
    // "Loading" alone is also a heading, a column's name and a shipment's state. "Loading more" waits for a scroll.
    if (says) return !/\bmore\b/i.test(text) && (/[.…]$/.test(text) || declared || named || isBare(element, 20));
    const isEmpty = kit.tidy(element.textContent).length < 60;
    return isEmpty && (declared || spins(element)) && isBare(element, PROSE);
  }

  /** Among plenty of content, a spinner is a status light or an illustration. */
  function isBare(element: Element, limit: number): boolean {
    if (limit < PROSE && element.matches('h1, h2, h3, h4, h5, h6, th, td, dt, li, label, option')) return false;
    const region = kit.closest(element, 'main, [role=main], article, section, body');
    return kit.tidy((region as HTMLElement | undefined)?.innerText, limit).length < limit;
  }

  const found = all.find(indicates);
  if (!found) return { blank: !all.some(draws) };
  const indicator = { selector: kit.selectorOf(found), signature: kit.signatureOf(found) };
  return { blank: false, indicator: { ...indicator, text: kit.tidy(found.textContent) } };
}
