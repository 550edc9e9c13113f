import type { Kit } from '../../../browser/page-kit.js';

/** What happened inside the page since the last press of the pointer. */
export interface Effects {
  /** Something other than a change to the document. */
  hasSigns: boolean;
  changedNodes: number;
  /** The page has clocks of its own, which may be behind those changes. */
  isRestless: boolean;
}

interface Watch {
  observe(): void;
  read(): Effects;
  /** From now on, what changes does so by itself. */
  idle(): void;
}

/** Runs in the page: starts noting everything that the next click does there, in frames and shadow roots too. */
export function watchEffects(kit: Kit): void {
  const KEY = Symbol.for('outrider.effects');
  const known = Reflect.get(window, KEY) as Watch | undefined;
  if (known) return known.observe();
  const CALLS: Record<string, string> = {
    Storage: 'setItem removeItem clear',
    IDBObjectStore: 'add put delete clear',
    Clipboard: 'write writeText read readText',
    Document: 'execCommand exitFullscreen',
    Navigator: 'share vibrate',
    History: 'pushState replaceState back forward go',
    Element: 'requestFullscreen requestPointerLock scrollIntoView scrollTo scrollBy animate',
    HTMLElement: 'focus',
    HTMLInputElement: 'showPicker select',
    HTMLMediaElement: 'play pause load',
    AudioScheduledSourceNode: 'start',
    AudioBufferSourceNode: 'start',
    SpeechSynthesis: 'speak cancel',
    MediaDevices: 'getUserMedia getDisplayMedia',
    Geolocation: 'getCurrentPosition watchPosition',
    ServiceWorkerContainer: 'register',
    CanvasRenderingContext2D: 'clearRect fillRect fill stroke fillText drawImage putImageData',
    WebGLRenderingContext: 'drawArrays drawElements',
    WebGL2RenderingContext: 'drawArrays drawElements',
    CSSStyleSheet: 'insertRule deleteRule replace replaceSync',
    WebSocket: 'send close',
    Worker: 'postMessage',
    BroadcastChannel: 'postMessage',
  };
  const OWN_CALLS =
    'scroll scrollTo scrollBy setInterval clearInterval postMessage close showOpenFilePicker showSaveFilePicker';
  const EVENTS = 'input change invalid reset toggle copy beforeprint volumechange ratechange seeking';
  /** What a design system does to any button that is pressed. */
  const PRESS = /ripple|data-(?:focus|hover|press|active)|focus-visible|(?:cdk|mouse)-focused/i;
  const [watched, background] = [new WeakSet<object>(), new WeakSet<Node>()];
  const changed = new Set<Node>();
  const offsets = new Map<EventTarget | null, number>();
  let [hasSigns, isIdle, pressed, before] = [false, true, undefined as Element | undefined, ''];

  const sign = () => void (hasSigns ||= !isIdle);
  const offsetOf = (at: Element) => at.scrollTop + at.scrollLeft;
  const documents = (root = document): Document[] => [
    root,
    ...kit.elements(root).flatMap((at) => {
      const inner = (at as HTMLIFrameElement).contentDocument;
      return inner ? documents(inner) : [];
    }),
  ];
  const everything = () => documents().flatMap((root) => kit.elements(root));
  const fieldsOf = () => everything().filter((at) => at.matches('input, select, textarea')) as HTMLInputElement[];
  const values = () =>
    document.cookie +
    fieldsOf()
      .map(({ value, checked }) => `${value} ${checked}`)
      .join();

  const observer = new MutationObserver((records) => {
    for (const { target, attributeName, addedNodes, removedNodes } of records) {
      const classes = [target, ...addedNodes, ...removedNodes].map((at) => (at as Element).getAttribute?.('class'));
      if (pressed?.closest('button, a')?.contains(target) && PRESS.test(`${attributeName} ${classes.join(' ')}`))
        continue;
      if (isIdle) background.add(target);
      else changed.add(target);
    }
  });

  function spy(owner: object | undefined, names: string): void {
    for (const name of names.split(' ')) {
      const original: unknown = owner && Reflect.get(owner, name);
      if (!owner || typeof original !== 'function') continue;
      const apply = (call: typeof original, self: unknown, args: unknown[]): unknown => {
        sign();
        return Reflect.apply(call, self, args);
      };
      Reflect.set(owner, name, new Proxy(original, { apply }));
    }
  }

  function press(event: Event): void {
    if (!event.isTrusted) return;
    pressed = event.composedPath()[0] as Element;
    [hasSigns, isIdle, before] = [false, false, values()];
    changed.clear();
    // Bringing the control into view may be reported only after this.
    for (const at of kit.lineage(pressed)) offsets.set(at, offsetOf(at));
    offsets.set(document.documentElement, offsetOf(document.documentElement));
  }

  function scrolled({ target }: Event): void {
    const pane = (target as Document).documentElement ?? target;
    if (offsets.get(pane) !== offsetOf(pane)) sign();
  }

  function watchWindow(view: Window): void {
    for (const [name, methods] of Object.entries(CALLS))
      spy((Reflect.get(view, name) as { prototype: object } | undefined)?.prototype, methods);
    spy(view, OWN_CALLS);
    spy(Reflect.get(view, 'Notification') as object, 'requestPermission');
    for (const type of EVENTS.split(' ')) view.addEventListener(type, sign, true);
    view.addEventListener('pointerdown', press, true);
    view.addEventListener('scroll', scrolled, true);
  }

  const watch: Watch = {
    observe() {
      for (const root of [...documents(), ...everything().flatMap((at) => at.shadowRoot ?? [])]) {
        if (watched.has(root)) continue;
        watched.add(root);
        observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
        if ('defaultView' in root && root.defaultView) watchWindow(root.defaultView);
      }
      // Until a press is seen, nothing can be said to have had no effect.
      hasSigns = true;
      isIdle = false;
    },
    idle: () => void (isIdle = true),
    read() {
      const activity = Reflect.get(window, Symbol.for('outrider.activity')) as { isRestless: boolean } | undefined;
      return {
        hasSigns: hasSigns || values() !== before,
        changedNodes: [...changed].filter((node) => !background.has(node)).length,
        isRestless: activity?.isRestless ?? false,
      };
    },
  };
  Reflect.set(window, KEY, watch);
  watch.observe();
}

/** Runs in the page. Undefined in a document that was not watched. */
export function readEffects(thenIdle: boolean): Effects | undefined {
  const watch = Reflect.get(window, Symbol.for('outrider.effects')) as Watch | undefined;
  if (thenIdle) watch?.idle();
  return watch?.read();
}
