import type axeCore from 'axe-core';
import type { GeometryTools } from '../probes/geometry.js';
import type { Subject } from '../probes/subjects.js';

type Axe = typeof axeCore;
type Matcher = (node: Element, ...rest: unknown[]) => boolean;
/** The part of axe's rule objects that its types leave out. */
interface LiveRule {
  matches: Matcher;
  reviewOnFail?: boolean;
}

export interface AxeViolation {
  rule: string;
  help: string;
  helpUrl: string;
  element: Subject;
  /** What tells an icon button from its neighbours. */
  icon: string;
  /** What each failed check said and measured. */
  checks: { id: string; message: string; data: unknown }[];
}

/** Runs in the page, after `axeLoader`. */
export async function runAxe(
  kit: GeometryTools & { shapeOf(element: Element, rule: string): string },
  ignore: readonly string[],
): Promise<AxeViolation[]> {
  const ALIKE = 3;
  const WHOLE_PAGE = /^(?:document-title|html-|meta-viewport|aria-hidden-body)/;
  const slot = Symbol.for('outrider.axe');
  const axe = Reflect.get(window, slot) as Axe;
  Reflect.deleteProperty(window, slot);
  // Replacing the messenger removes the listener that axe put on the window.
  axe.frameMessenger({ open: () => undefined, post: () => false });
  axe.configure({ noHtml: true });

  const liveRule = (id: string) => (axe.utils as unknown as { getRule(id: string): LiveRule }).getRule(id);
  const ids = axe
    .getRules(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
    .filter(({ tags }) => !tags.includes('experimental') && !tags.includes('deprecated'))
    .map(({ ruleId }) => ruleId)
    .filter((id) => !liveRule(id).reviewOnFail && (window === window.top || !WHOLE_PAGE.test(id)));

  // A long page repeats a few shapes thousands of times, and a rule says the same of each repeat.
  for (const id of ids) {
    const rule = liveRule(id);
    const applies = rule.matches.bind(rule);
    const checked = new Map<string, number>();
    rule.matches = (node, ...rest) => {
      const shape = kit.shapeOf(node, id);
      const times = checked.get(shape) ?? 0;
      if (shape === '' || times >= ALIKE || !applies(node, ...rest) || kit.isIgnored(node, ignore)) return false;
      checked.set(shape, times + 1);
      return true;
    };
  }

  const { violations } = await axe.run(document, {
    runOnly: { type: 'rule', values: ids },
    resultTypes: ['violations'],
    elementRef: true,
    selectors: false,
    iframes: false,
    preload: false,
    performanceTimer: Boolean(Reflect.get(window, 'PROFILE')),
  });

  function iconOf(element: Element): string {
    const icon = element.querySelector('i, svg, span:empty');
    const sprite = icon?.querySelector('use')?.getAttribute('href') ?? icon?.getAttribute('data-icon');
    return sprite?.split('#').at(-1) ?? (icon ? kit.classesOf(icon).join('') : '');
  }

  return violations.flatMap(({ id, help, helpUrl, nodes }) =>
    nodes.slice(0, 200).flatMap(({ element, any, all, none }) => {
      if (!element) return [];
      const checks = [...any, ...all, ...none].map(({ id, message, data }) => ({ id, message, data: data as unknown }));
      return { rule: id, help, helpUrl, element: kit.subjectOf(element), icon: iconOf(element), checks };
    }),
  );
}
