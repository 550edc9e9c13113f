import type { Kit } from '../../../browser/page-kit.js';

/** Runs in the page. */
export function pagerKit(kit: Kit) {
  const CURRENT = '[aria-current]:not([aria-current=false]), [class*=active i], [class*=current i], :disabled';

  /** Whether a control leads back along a row of page numbers, or on from the last, in whatever language. */
  function isAtPagerEnd(control: Element): boolean {
    const isNumber = (at: Element) => at.childElementCount === 0 && /^\d{1,6}$/.test(at.textContent.trim());
    if (/^\d+$/.test(control.textContent.trim())) return false;
    for (const box of kit.lineage(control).slice(1, 4)) {
      const parts = box.querySelectorAll('*');
      if (parts.length > 60) return false;
      const numbers = [...parts].filter(isNumber);
      const [first, last] = [numbers[0], numbers.at(-1)];
      const isNamed = /pagina|pager|paging/i.test(`${box.getAttribute('class')} ${box.getAttribute('aria-label')}`);
      const counts = numbers.length > 1 && first?.textContent.trim() === '1' && numbers[1]?.textContent.trim() === '2';
      if (!isNamed && !counts) continue;
      if (!first || !last) return box.querySelector('a, button') === control;
      if (control.compareDocumentPosition(first) & Node.DOCUMENT_POSITION_FOLLOWING) return true;
      return numbers.length === 1 || [last, last.parentElement].some((at) => at?.matches(CURRENT));
    }
    return false;
  }

  return { isAtPagerEnd };
}
