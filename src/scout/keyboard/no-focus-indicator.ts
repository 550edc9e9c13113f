import { quote, truncate } from '../../base/text.js';
import { cluesFrom, markupOf, mention, openingTag } from '../inspect/clues.js';
import type { Sighting } from '../sighting.js';
import type { Unmarked } from './suspects.js';

/** What a build adds to scope a rule to its component. */
const SCOPING = /\[(?:data-v-|data-astro-|_ngcontent-)[\w-]{1,40}\]|(?::where\()?\.svelte-\w{1,12}\)?/g;
/** A utility class is a choice made anew at each use, and a generated name changes with the build. */
const NAMES_NO_CAUSE = /outline|\.(?:css|sc|jsx)-|[.#][\w-]{0,60}\d|__[\w-]{5}(?![\w-])/;

/** The style rule to blame, or else the kind of control. */
export function causeOf({ control, remover }: Unmarked): string {
  const rule = remover?.slice(0, 500).replace(SCOPING, '');
  return rule && !NAMES_NO_CAUSE.test(rule) ? `rule ${rule}` : control.signature;
}

export function noFocusIndicator(unmarked: Unmarked, selector: string, url: string): Sighting {
  const { control, remover } = unmarked;
  const cause = remover
    ? ` The style rule ${quote(truncate(remover, 80))} removes the outline, and nothing takes its place.`
    : '';
  const written = remover ? [`${remover} {`, `${remover}{`] : [];
  return {
    rule: 'no-focus-indicator',
    key: causeOf(unmarked),
    severity: 'medium',
    title: `${mention(control)} does not show that it has the keyboard focus`,
    message: `Nothing on screen changes when Tab reaches ${mention(control)}, so keyboard users lose their place.${cause}`,
    viewport: 'desktop',
    selector,
    evidence: openingTag(control),
    helpUrl: 'https://www.w3.org/WAI/WCAG22/Understanding/focus-visible.html',
    steps: [{ action: 'focus', selector, label: control.label }],
    expectation: { kind: 'focus-shows', selector },
    clues: cluesFrom(url, [...written, ...markupOf(control)]),
  };
}
