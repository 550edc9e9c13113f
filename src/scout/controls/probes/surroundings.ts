import type { Action } from '../../../browser/actions.js';
import type { Kit } from '../../../browser/page-kit.js';

/** What stands around a control, and may be what it waits for. */
export interface Surroundings {
  /** Ways to give it something to work on: input, a selection, or another choice than itself. */
  primers: Action[];
  text: string;
}

/** Runs in the page. */
export function readSurroundings(kit: Kit, selector: string): Surroundings {
  const TYPED = 'textarea, input:is(:not([type]), [type=text], [type=search], [type=number], [type=email], [type=url])';
  const control = kit.resolve(selector);
  if (!control) return { primers: [], text: '' };
  const boxes = kit.lineage(control).slice(1);
  const usable = (at: Element) => at !== control && kit.isVisible(at) && !at.matches(':disabled, [readonly]');
  const nearest = (wanted: string, reach: number) =>
    boxes
      .slice(0, reach)
      .map((box) => kit.elements(box).filter((at) => at.matches(wanted) && usable(at)))
      .find((found) => found.length > 0) ?? [];
  const refOf = (at: Element) => ({ selector: kit.selectorOf(at), label: kit.labelOf(at) });
  const sampleFor = (at: Element) =>
    at.matches('[type=email]') ? 'sample@example.com' : at.matches('[type=number]') ? '2' : 'Sample';

  const fills = nearest(TYPED, 3)
    .slice(0, 4)
    .map((at): Action => ({ action: 'fill', ...refOf(at), value: sampleFor(at) }));
  const ticks = nearest('input:is([type=checkbox], [type=radio]):not(:checked)', 4)
    .slice(0, 2)
    .map((at): Action => ({ action: 'check', ...refOf(at), checked: true }));
  const choices = nearest('select', 3)
    .slice(0, 2)
    .flatMap((at): Action[] => {
      const option = [...at.querySelectorAll('option')].findLast(({ selected, disabled }) => !selected && !disabled);
      return option ? [{ action: 'select', ...refOf(at), option: kit.tidy(option.label) }] : [];
    });
  const peers = nearest(
    `${CSS.escape(control.localName)}:not([aria-haspopup], [aria-expanded], a[href]:not([href^="#"]))`,
    2,
  );
  const isAfter = (at: Element) => control.compareDocumentPosition(at) & Node.DOCUMENT_POSITION_FOLLOWING;
  const peer = peers.find(isAfter) ?? peers.at(-1);
  return {
    primers: [...fills, ...ticks, ...choices, ...(peer ? [{ action: 'click', ...refOf(peer) } as const] : [])],
    text: kit.tidy((boxes[1] as HTMLElement | undefined)?.innerText, 2000),
  };
}
