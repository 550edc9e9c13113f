import type axeCore from 'axe-core';
import type { Subject } from '../probes/subjects.js';
import type { ShapeTools } from './shapes.js';

/** The parts of axe that its types leave out. */
interface Internals {
  utils: { getRule(id: string): LiveRule };
  commons: { dom: { isVisibleToScreenReaders(node: unknown): boolean } };
}

interface LiveRule {
  selector: string;
  excludeHidden: boolean;
  reviewOnFail?: boolean;
  matches(element: Element, virtualNode: unknown, context: unknown): boolean;
}

export interface AxeViolation {
  rule: string;
  help: string;
  helpUrl: string;
  element: Subject;
  /** What tells an icon button from its neighbours. */
  icon: string;
  /** The words just before the element, which for a field are usually its unattached label. */
  caption: string;
  /** What each failed check said and measured. */
  checks: { id: string; message: string; data: unknown }[];
  /** Set on a contrast violation that any text of this look would share. */
  look?: string | undefined;
}

export interface AxeRequest {
  ignore: readonly string[];
  /** The one rule to apply, if not all. */
  only?: string | undefined;
  /** Violations with a `look` from other pages. Passes are never carried over, so no order of visits hides a defect. */
  known: AxeViolation[];
}

/** Runs in the page, after `axeLoader`. */
export async function runAxe(kit: ShapeTools, { ignore, only, known }: AxeRequest): Promise<AxeViolation[]> {
  /** More than one, because axe may be unsure of an element that happens to be overlapped. */
  const CHECKS_PER_SHAPE = 3;
  const WHOLE_PAGE = /^(?:document-title|html-|meta-viewport|aria-hidden-body)/;
  const slot = Symbol.for('outrider.axe');
  const axe = Reflect.get(window, slot) as typeof axeCore & Internals;
  Reflect.deleteProperty(window, slot);
  // Replacing the messenger removes the listener that axe put on the window.
  axe.frameMessenger({ open: () => undefined, post: () => false });
  axe.configure({ noHtml: true });

  const ids = axe
    .getRules(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
    .filter(({ tags }) => !tags.includes('experimental') && !tags.includes('deprecated'))
    .map(({ ruleId }) => ruleId)
    .filter((id) => only === undefined || id === only)
    .filter((id) => !axe.utils.getRule(id).reviewOnFail && (window === window.top || !WHOLE_PAGE.test(id)));

  const recognised: AxeViolation[] = [];

  /** A long page repeats a few shapes thousands of times, and a rule says the same of each repeat. */
  function thinOut(id: string): void {
    const rule = axe.utils.getRule(id);
    const { selector, excludeHidden } = rule;
    const applies = rule.matches.bind(rule);
    const checked = new Map<string, number>();
    // axe would work out the visibility of every element first; here it is left until a shape is wanted.
    rule.excludeHidden = false;
    rule.matches = (element, virtualNode, context) => {
      const shape = kit.shapeOf(element, id, selector);
      if (shape === undefined || (checked.get(shape) ?? 0) >= CHECKS_PER_SHAPE) return false;
      if (excludeHidden && !axe.commons.dom.isVisibleToScreenReaders(virtualNode)) return false;
      if (!applies(element, virtualNode, context) || kit.isIgnored(element, ignore)) return false;
      // Text that is fading in has not reached its colour.
      if (id === 'color-contrast' && kit.isMoving(element)) return false;
      const repeat = known.find(({ rule, look }) => rule === id && look === shape);
      if (repeat) recognised.push({ ...repeat, element: kit.subjectOf(element) });
      checked.set(shape, repeat ? CHECKS_PER_SHAPE : (checked.get(shape) ?? 0) + 1);
      return !repeat;
    };
  }

  function iconOf(element: Element): string {
    const icon = element.querySelector('i, svg, span:empty');
    const sprite = icon?.querySelector('use')?.getAttribute('href') ?? icon?.getAttribute('data-icon');
    return sprite?.split('#').at(-1) ?? (icon ? kit.classesOf(icon).join('') : '');
  }

  function captionOf(element: Element): string {
    const before = [
      element.previousSibling,
      element.previousElementSibling,
      element.parentElement?.previousElementSibling,
    ];
    const written = before.filter((node) => node && /^(?:#text|label|span)$/i.test(node.nodeName));
    return written.map((node) => kit.tidy(node?.textContent, 40)).find(Boolean) ?? '';
  }

  if (ids.length === 0) return [];
  ids.forEach(thinOut);
  const { violations } = await axe.run(document, {
    runOnly: { type: 'rule', values: ids },
    resultTypes: ['violations'],
    elementRef: true,
    selectors: false,
    iframes: false,
    preload: false,
  });

  const found = violations.flatMap(({ id, help, helpUrl, nodes }) =>
    nodes.flatMap(({ element, any, all, none }) => {
      if (!element) return [];
      const checks = [...any, ...all, ...none].map(({ id, message, data }) => ({ id, message, data: data as unknown }));
      const { bgColor = '' } = (checks[0]?.data ?? {}) as { bgColor?: string };
      const look = id === 'color-contrast' && kit.explains(element, bgColor) ? kit.lookOf(element) : undefined;
      return {
        rule: id,
        help,
        helpUrl,
        element: kit.subjectOf(element),
        icon: iconOf(element),
        caption: captionOf(element),
        checks,
        look,
      };
    }),
  );
  return [...found, ...recognised];
}
