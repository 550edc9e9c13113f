import type { Control } from '../control.js';
import type { SubjectTools } from '../../inspect/probes/subjects.js';
import type { controlKit } from './control-kit.js';
import type { pagerKit } from './pager.js';

export interface Search {
  ignore: readonly string[];
  /** While a dialog is open, only what is in it or above it counts. */
  isBlocked: boolean;
}

/** Runs in the page: what a visitor could operate now, in document order. */
export function findControls(
  kit: SubjectTools & ReturnType<typeof controlKit> & ReturnType<typeof pagerKit>,
  { ignore, isBlocked }: Search,
): Control[] {
  const MOST = { controls: 400, links: 150, options: 10, ofOneLook: 15 };
  const CURRENT = /(?:^|[\s_-])(?:active|current|selected|on)(?:$|\s)/i;
  const SAYS_PURPOSE = /^(?:id|name|onclick|aria-controls|popovertarget|hx-\w+|data-(?!v-|state|active|headlessui).+)$/;
  const ROLES: Record<string, string> = { button: 'button', select: 'combobox', th: 'columnheader' };
  if (window !== window.top && !window.frameElement) return [];

  function settingOf(element: Element): Control['setting'] {
    const frame = kit.closest(element, 'header, footer, nav, aside, [role=banner], [role=navigation]');
    if (frame && !kit.closest(frame, 'main, [role=main], article, section, dialog, [role=dialog]')) return 'frame';
    if (kit.closest(element, 'th, [role=columnheader], [role=tablist], [role=menu]')) return 'page';
    if (kit.closest(element, 'tr, [role=row], [role=option], [role=gridcell]')) return 'row';
    return kit.isInItem(element) ? 'item' : 'page';
  }

  function roleOf(element: Element): string | undefined {
    if (element.matches('input')) return /checkbox|radio/.exec(element.getAttribute('type') ?? '')?.[0] ?? 'button';
    return element.matches('a[href]') ? 'link' : ROLES[element.localName];
  }

  function isOnTop(element: Element): boolean {
    const { left, top, width, height } = element.getBoundingClientRect();
    const hit = (element.getRootNode() as Document).elementFromPoint(left + width / 2, top + height / 2);
    return element.contains(hit) || kit.closest(element, 'dialog, [role=dialog], [role=alertdialog]') !== undefined;
  }

  function describe(element: Element, kind: Control['kind'], heading: string): Control {
    const item = element.parentElement?.matches('li') ? element.parentElement : element;
    const isChosen = '[aria-current]:not([aria-current=false]), [aria-selected=true], [aria-pressed=true], :checked';
    return {
      kind,
      selector: kit.selectorOf(element),
      label: kit.labelOf(element),
      role: element.getAttribute('role') ?? roleOf(element),
      signature: kit.signatureOf(element),
      url:
        element instanceof HTMLAnchorElement && !/^(?:#(?!!?\/)|javascript:)/i.test(element.getAttribute('href') ?? '#')
          ? element.href
          : undefined,
      purpose: [...element.attributes]
        .filter(({ name }) => SAYS_PURPOSE.test(name))
        .map(({ name, value }) => (name === 'onclick' ? value.slice(0, 80) : kit.attributeOf(element, name)))
        .join(''),
      marks: kit.hintsOf(element),
      heading,
      setting: settingOf(element),
      isInDialog: isBlocked || kit.closest(element, 'dialog, [role=dialog], [role=alertdialog]') !== undefined,
      isCurrent: [element, item].some((at) => at.matches(isChosen) || CURRENT.test(at.getAttribute('class') ?? '')),
      mayRest:
        kind === 'button' && (element.matches('[type=reset], [rel~=prev], [rel~=first]') || kit.isAtPagerEnd(element)),
    };
  }

  function optionsOf(select: Element): Pick<Control, 'option' | 'isSample'>[] {
    const all = [...select.querySelectorAll('option')].filter(
      (at) => !at.selected && !at.matches(':disabled, [hidden]'),
    );
    const isSample = all.length > MOST.options;
    const some = isSample ? [...all.slice(0, 2), ...all.slice(-1)] : all;
    return some.map(({ label }) => ({ option: kit.tidy(label), isSample })).filter(({ option }) => option);
  }

  const controls: Control[] = [];
  const counts = new Map<string, number>();
  const admits = (group: string, most: number) =>
    (counts.set(group, (counts.get(group) ?? 0) + 1).get(group) ?? 0) <= most;
  let heading = '';
  for (const element of kit.elements()) {
    if (!element.checkVisibility() && !element.matches('input')) continue;
    if (element.matches('h1, h2, h3, h4, legend, [role=heading]')) heading = kit.tidy(element.textContent);
    const kinds = [kit.kindOf(element), kit.revealsOnHover(element) ? ('hover' as const) : undefined];
    for (const kind of kinds) {
      if (!kind || !kit.isUsable(element) || (isBlocked && !isOnTop(element))) continue;
      // Naming an element searches the document, which a thousand rows cannot each have.
      const look = `${kind} ${element.className} ${kit.tidy(element.textContent, 30).replace(/\d+/g, '')}`;
      if (!admits(look, MOST.ofOneLook) || kit.isIgnored(element, ignore)) continue;
      if (!(kind === 'link' ? admits('links', MOST.links) : admits('controls', MOST.controls))) continue;
      const control = describe(element, kind, heading);
      controls.push(
        ...(kind === 'option' ? optionsOf(element).map((option) => ({ ...control, ...option })) : [control]),
      );
    }
  }
  return controls;
}
