import type { Kit } from '../../../browser/page-kit.js';
import type { Control } from '../control.js';

type Listeners = WeakMap<EventTarget, Set<string>>;

/** Runs in the page: tells what can be operated, and how. */
export function controlKit(kit: Kit) {
  const BUTTON = `button, summary, input:is([type=button], [type=submit], [type=reset], [type=image]), [role=button],
    [role=tab], [role=menuitem], [role=link]:not(a), [role=option], [role=treeitem], [role=combobox]:not(input, select)`;
  const TOGGLE = `input:is([type=checkbox], [type=radio]), [role=switch], [role=checkbox], [role=radio],
    [role=menuitemcheckbox], [role=menuitemradio]`;
  const OPERABLE = `${BUTTON}, ${TOGGLE}, a[href], input, select, textarea, label, video, audio, [contenteditable]`;
  const SCRIPTED = '[onclick], [role=button], [role=tab], [aria-controls], [data-toggle], [data-bs-toggle], [hx-get]';
  const activity: unknown = Reflect.get(window, Symbol.for('outrider.activity'));
  const listeners = (activity as { listeners?: Listeners } | undefined)?.listeners;

  /** React keeps its handlers on the element, and listens at the root. */
  function listens(element: Element, ...events: string[]): boolean {
    const key = Object.keys(element).find((name) => name.startsWith('__reactProps'));
    const props = (key ? Reflect.get(element, key) : {}) as Record<string, unknown>;
    return events.some((event) => {
      const name = event.toLowerCase();
      return props[`on${event}`] || Reflect.get(element, `on${name}`) || listeners?.get(element)?.has(name);
    });
  }

  /** A quick test that spares most elements of a large page the slower ones. */
  function mayRespond(element: Element): boolean {
    if (listeners?.has(element) || Object.keys(element).length > 0) return true;
    const { onclick, ondblclick, onmousedown, onmouseover, onmouseenter, onpointerdown } = element as HTMLElement;
    if (onclick ?? ondblclick ?? onmousedown ?? onmouseover ?? onmouseenter ?? onpointerdown) return true;
    if (element.ownerDocument !== document) return false;
    styledOnHover ??= new Set(revealing ? document.querySelectorAll(revealing) : []);
    return styledOnHover.has(element);
  }

  /** Selectors of the elements that show something else while the pointer is on them. */
  function hoverSelectors(rules: Iterable<CSSRule>): string[] {
    return [...rules].flatMap((rule) => {
      if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? hoverSelectors(rule.cssRules) : [];
      if (!rule.selectorText.includes(':hover') || !(rule.style.display || rule.style.visibility || rule.style.opacity))
        return [];
      const parts = rule.selectorText.split(',').map((selector) => selector.split(':hover'));
      return parts.flatMap(([subject = '', rest = '']) =>
        /^[ >+~]/.test(rest) && CSS.supports(`selector(${subject})`) ? [subject] : [],
      );
    });
  }

  const revealing = [...document.styleSheets]
    .flatMap((sheet) => {
      try {
        return hoverSelectors(sheet.cssRules);
      } catch {
        // Another origin's sheet cannot be read.
        return [];
      }
    })
    .join();

  let styledOnHover: Set<Element> | undefined;

  function revealsOnHover(element: Element): boolean {
    if (listens(element, 'MouseEnter', 'MouseOver', 'PointerEnter')) return !element.matches('a[href], body, html');
    if (!revealing || !element.matches(revealing)) return false;
    const inside = [...element.querySelectorAll(':not(a[href], a[href] *)')];
    return inside.some((at) => (at.matches(OPERABLE) || at.textContent.trim()) && !kit.isVisible(at));
  }

  /** A header's link to the same page with other parameters. */
  function sorts(anchor: Element): boolean {
    const { pathname, search, textContent } = anchor as HTMLAnchorElement;
    const isInHeader = anchor.closest('thead th, th[scope=col], th[aria-sort], [role=columnheader]') !== null;
    return isInHeader && pathname === location.pathname && search !== '' && textContent.trim() !== '';
  }

  function kindOfAnchor(anchor: Element): Control['kind'] | undefined {
    const href = anchor.getAttribute('href')?.trim() ?? '';
    if (/^(?:#!?$|javascript:)/i.test(href)) return 'button';
    if (sorts(anchor)) return 'surface';
    if (!/^#(?!!?\/)/.test(href)) return anchor.matches(SCRIPTED) && !anchor.matches('[target]') ? 'surface' : 'link';
    const target = document.getElementById(href.slice(1));
    const opens = anchor.matches(SCRIPTED) || (target !== null && !target.checkVisibility());
    return opens || (!target && listens(anchor, 'Click')) ? 'surface' : undefined;
  }

  function isSurface(element: Element): boolean {
    if (element.matches('html, body, main, form, dialog, iframe, option')) return false;
    const parent = kit.parentOf(element);
    const points = (at: Element | null) => at !== null && getComputedStyle(at).cursor === 'pointer';
    const isHeader = element.matches('th, [role=columnheader]');
    const isMarked = isHeader && element.matches('[aria-sort], [data-sort], [class*=sort]');
    const isHeard = listens(element, 'Click', 'MouseDown', 'PointerDown');
    if (!isMarked && !isHeard && !(points(element) && !points(parent))) return false;
    if (kit.closest(element, OPERABLE) || element.shadowRoot?.querySelector(OPERABLE)) return false;
    if (element.querySelector(OPERABLE))
      return points(element) && !isHeader && element.matches(':not(:has(> :only-child))');
    // A listener on a large box serves the things inside it.
    return points(element) || element.querySelectorAll('*').length < 12;
  }

  function kindOf(element: Element): Control['kind'] | undefined {
    if (element.matches('select')) return 'option';
    if (element.matches(TOGGLE)) return 'toggle';
    if (element.matches('a[href]')) return kindOfAnchor(element);
    if (element.matches(BUTTON)) return 'button';
    return isSurface(element) ? 'surface' : undefined;
  }

  function isUsable(element: Element): boolean {
    const faces = [element, ...((element as HTMLInputElement).labels ?? [])];
    // A styled checkbox is often a transparent one.
    const isShown = faces.some(kit.isVisible) || (element.matches(TOGGLE) && element.checkVisibility());
    if (!isShown || element.matches(':disabled') || getComputedStyle(element).pointerEvents === 'none') return false;
    const { right, left } = element.getBoundingClientRect();
    const isPutAway = right <= 0 || (left >= innerWidth && kit.lineage(element).some(isFixed));
    return !isPutAway && !kit.closest(element, '[inert], [aria-disabled=true], [disabled]:not(fieldset), .disabled');
  }

  const isFixed = (element: Element) => getComputedStyle(element).position === 'fixed';

  return { kindOf, isUsable, listens, mayRespond, revealsOnHover };
}
