import type { FocusTools } from './focus-tools.js';

export type LookTools = FocusTools & ReturnType<typeof lookTools>;

/** Runs in the page: reads how a control is drawn, and which style rule takes its outline away. */
export function lookTools(kit: FocusTools) {
  const PAINT = `color background border-top border-right border-bottom border-left box-shadow text-shadow opacity
    text-decoration font-weight filter transform scale translate fill stroke content display visibility clip-path`.split(
    /\s+/,
  );
  const CONTROL = `a[href], button, input, select, summary, [onclick], [role=button], [role=link], [role=tab],
    [role=checkbox], [role=radio], [role=switch], [role=slider], [role=menuitem], [role=combobox]`;
  const MOST_RULES = 30_000;

  /** A text caret is an indicator in itself, and a date field highlights the part that is being edited. */
  function needsIndicator(element: Element): boolean {
    if (element.matches(':read-write, [readonly], [aria-disabled=true], [aria-activedescendant]')) return false;
    return (element.matches(CONTROL) || getComputedStyle(element).cursor === 'pointer') && !!kit.faceOf(element);
  }

  function outlineOf({ outlineStyle, outlineWidth, outlineColor }: CSSStyleDeclaration): string {
    const isDrawn = outlineStyle !== 'none' && outlineWidth !== '0px' && !/^rgba\(.*, 0\)$/.test(outlineColor);
    return isDrawn ? `${outlineStyle} ${outlineWidth} ${outlineColor}` : '';
  }

  /** The styles of the control and of what lies around it, where an indicator might be drawn. */
  function lookOf(element: Element): string {
    kit.finishTransitions(element.getRootNode());
    const around = [
      ...kit.lineage(element).slice(0, 4),
      ...((element as HTMLInputElement).labels ?? []),
      ...[...element.children].slice(0, 4),
      element.nextElementSibling,
    ].filter((at): at is Element => at !== null && kit.isVisible(at));
    return around
      .flatMap((at) =>
        [undefined, '::before', '::after'].map((pseudo) => ({ pseudo, style: getComputedStyle(at, pseudo) })),
      )
      .filter(({ pseudo, style }) => !pseudo || style.content !== 'none')
      .map(({ style }) => [outlineOf(style), ...PAINT.map((name) => style.getPropertyValue(name))].join())
      .join();
  }

  function rulesOf(root: Document | ShadowRoot): CSSRule[] {
    const inside = (sheet: CSSStyleSheet | null) => {
      try {
        return [...(sheet?.cssRules ?? [])];
      } catch {
        // Another origin's sheet cannot be read.
        return [];
      }
    };
    const rules = [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(inside);
    for (const rule of rules) {
      if (rules.length > MOST_RULES) break;
      if (rule instanceof CSSImportRule) rules.push(...inside(rule.styleSheet));
      else if (rule instanceof CSSMediaRule && !matchMedia(rule.conditionText).matches) continue;
      else if (rule instanceof CSSGroupingRule) rules.push(...rule.cssRules);
    }
    return rules;
  }

  const removersByRoot = new Map<Node, string[]>();

  /** The selector of the first rule that removes the outline from this element, which has the focus. */
  function removerOf(element: Element): string | undefined {
    const root = element.getRootNode() as Document | ShadowRoot;
    const removes = ({ style }: CSSStyleRule) =>
      style.outlineStyle === 'none' || style.outlineWidth === '0px' || style.outlineColor === 'transparent';
    const removers =
      removersByRoot.get(root) ??
      rulesOf(root).flatMap((rule) => (rule instanceof CSSStyleRule && removes(rule) ? rule.selectorText : []));
    removersByRoot.set(root, removers);
    return removers.find(
      (selector) => CSS.supports(`selector(:is(${selector}))`) && element.matches(`:is(${selector})`),
    );
  }

  return { needsIndicator, lookOf, removerOf };
}
