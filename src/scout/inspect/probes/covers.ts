import type { IntentTools } from './intent.js';

/** A sign that one thing lies on another by design. */
export type Arrangement =
  'stands-in' | 'stretched-link' | 'popup' | 'dismissible' | 'busy' | 'stacked' | 'moving' | 'shown-on-demand';

export type CoverTools = IntentTools & ReturnType<typeof coverTools>;

/** Runs in the page: what it is that lies on a control, and whether it belongs there. */
export function coverTools(kit: IntentTools) {
  const POPUP = `${kit.DIALOGS}, :popover-open, details[open], [role=menu], [role=listbox], [role=tooltip], [role=alert], [role=status]`;
  const POPUP_WORDS =
    /\b(?:modal|dialog|popup|popover|dropdown|tooltip|toast|snackbar|tour|paywall)|cookie|consent|gdpr/;
  const DISMISS = /^(?:[x×✕✖]|ok(?:ay)?)$|\b(?:close|dismiss|accept|agree|got it|no thanks|not now|reject|decline)\b/i;

  function hasFloatingPseudo(element: Element): boolean {
    return ['::before', '::after'].some((pseudo) => {
      const { content, position } = getComputedStyle(element, pseudo);
      return content !== 'none' && (position === 'absolute' || position === 'fixed');
    });
  }

  /** The hit element and those of its ancestors that do not hold the control, nearest first. */
  function branchOf(element: Element, other: Element): Element[] {
    const shared = new Set(kit.lineage(other));
    const branch = kit.lineage(element).filter((at) => !shared.has(at));
    return branch.length > 0 ? branch : [element];
  }

  function coverOf(hit: Element, control: Element): Element {
    const branch = branchOf(hit, control);
    const isPlaced = (at: Element) => kit.isOutOfFlow(at) || kit.styleOf(at).position === 'sticky';
    return branch.findLast(isPlaced) ?? branch.at(-1) ?? hit;
  }

  function isInvisible(cover: Element): boolean {
    const paints = (at: Element) => {
      const { backgroundColor, backgroundImage, backdropFilter } = kit.styleOf(at);
      const hasText = [...at.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim());
      const hasFill = !/[,/] 0\)$/.test(backgroundColor) || backgroundImage !== 'none' || backdropFilter !== 'none';
      return kit.isVisible(at) && (hasText || hasFill || at.matches('img, svg, video, canvas, iframe, input'));
    };
    return ![cover, ...kit.elements(cover.shadowRoot ?? cover).slice(0, 200)].some(paints);
  }

  function arrangementOf(control: Element, hit: Element, cover: Element): Arrangement | undefined {
    const [over, under] = [branchOf(hit, control), branchOf(control, hit)];
    const [top = hit, bottom = control] = [over.at(-1), under.at(-1)];
    const taker = kit.closest(hit, `${kit.CONTROLS}, label`);
    const isSeen = !isInvisible(cover);
    const words = over.map(kit.wordsOf).join(' ');
    const isField = control.matches('input:not([type=submit], [type=button]), select, textarea');
    const isSameSize = (a: Element, b: Element) => {
      const [one, two] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
      return Math.abs(one.width - two.width) < 24 && Math.abs(one.height - two.height) < 24;
    };

    const signs: Record<Arrangement, () => boolean> = {
      // A click on the cover does what a click on the control would.
      'stands-in': () =>
        (taker as HTMLLabelElement | undefined)?.control === control ||
        (taker !== undefined && kit.lineage(control).includes(taker)) ||
        (control.matches('a') && taker?.getAttribute('href') === control.getAttribute('href')) ||
        (hit.matches('input, select, textarea') && !kit.isVisible(hit)) ||
        (isField &&
          top.parentNode === control.parentNode &&
          isSeen &&
          (top.matches('label, span') || isSameSize(top, control))),
      'stretched-link': () => {
        if (!taker?.matches('a, button')) return false;
        const card = (taker as HTMLElement).offsetParent;
        if (!card || card === document.body || !card.contains(control)) return false;
        return hasFloatingPseudo(taker) || over.some((at) => kit.isOutOfFlow(at) && isSameSize(at, card));
      },
      moving: () => kit.isMoving(hit) || kit.isMoving(control),
      popup: () =>
        isSeen &&
        kit.hasContent(cover) &&
        (POPUP_WORDS.test(words) ||
          over.some((at) => at.matches(POPUP)) ||
          (hit.matches('iframe') && kit.styleOf(cover).position === 'fixed') ||
          (kit.isOutOfFlow(cover) &&
            /cookie|consent/i.test(kit.tidy(cover.textContent, 600)) &&
            cover.querySelector('button, [role=button], input') !== null)),
      dismissible: () =>
        isSeen &&
        (kit
          .elements(cover)
          .some((at) => at.matches(kit.CONTROLS) && kit.isVisible(at) && DISMISS.test(kit.labelOf(at))) ||
          over.some(
            (at) => at.id && document.querySelector(`[aria-expanded=true][aria-controls="${CSS.escape(at.id)}"]`),
          )),
      busy: () =>
        kit.closest(control, '[aria-busy=true]') !== undefined ||
        under.some((at) => kit.styleOf(at).filter.includes('blur')) ||
        (isSeen &&
          /\b(?:loading|loader|spinner|skeleton|splash|preloader)\b/.test(
            `${words} ${kit.tidy(cover.textContent, 20).toLowerCase()}`,
          )),
      // Slides that fade into each other, or a menu that waits beneath the page.
      stacked: () =>
        (isSeen && bottom !== control && kit.signatureOf(top) === kit.signatureOf(bottom) && isSameSize(top, bottom)) ||
        (isSeen &&
          under.some(kit.isOutOfFlow) &&
          (top.matches('main') ||
            top.querySelector('main') !== null ||
            (!kit.isOutOfFlow(cover) && kit.fillsScreen(top)))),
      'shown-on-demand': () => kit.isShownOnDemand([...under, cover]),
    };
    return (Object.keys(signs) as Arrangement[]).find((arrangement) => signs[arrangement]());
  }

  return { hasFloatingPseudo, coverOf, isInvisible, arrangementOf };
}
