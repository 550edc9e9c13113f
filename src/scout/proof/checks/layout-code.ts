import type { TestCode } from '../checker.js';

const OVERHANG = `const overhang = await page.evaluate(() => {
  const { scrollWidth, clientWidth } = document.scrollingElement ?? document.documentElement;
  return scrollWidth - clientWidth;
});
expect(overhang, 'pixels by which the page is wider than the screen').toBeLessThan(8);`;

const UNCOVERED = `// A trial clicks nothing. It fails if another element would take the click.
await control.click({ trial: true, timeout: 5000 });`;

const IN_REACH = `// Scrolls only what a user can scroll, unlike scrollIntoView.
await control.evaluate((element) => {
  const outer = (at: Element) => at.assignedSlot ?? at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  for (let box = outer(element); box; box = outer(box)) {
    const isPage = box === document.documentElement;
    const styles = (isPage ? [box, document.body] : [box]).map((at) => getComputedStyle(at));
    const scrolls = (axis: 'overflowX' | 'overflowY') =>
      styles.every((style) => (isPage ? /auto|scroll|visible/ : /auto|scroll/).test(style[axis]));
    const frame = isPage ? { left: 0, top: 0 } : box.getBoundingClientRect();
    const { left, top } = element.getBoundingClientRect();
    (isPage ? window : box).scrollBy({
      left: scrolls('overflowX') ? left - frame.left : 0,
      top: scrolls('overflowY') ? top - frame.top : 0,
      behavior: 'instant',
    });
  }
  window.frameElement?.scrollIntoView();
});
await expect(control).toBeInViewport({ ratio: 0.2 });`;

const UNCLIPPED = `const hidden = await box.evaluate((element) => {
  const { overflowX, overflowY, textOverflow, webkitLineClamp, display } = getComputedStyle(element);
  const hides = (overflow: string) => overflow === 'hidden' || overflow === 'clip';
  if ((textOverflow === 'ellipsis' && !/flex|grid/.test(display)) || webkitLineClamp !== 'none') return 0;
  const text = document.createRange();
  text.selectNodeContents(element);
  const { left, right } = text.getBoundingClientRect();
  const pageHides = [document.documentElement, document.body].some((at) => hides(getComputedStyle(at).overflowX));
  return Math.max(
    hides(overflowX) ? element.scrollWidth - element.clientWidth : 0,
    hides(overflowY) ? element.scrollHeight - element.clientHeight : 0,
    overflowX === 'visible' && pageHides ? Math.max(-left, right - innerWidth) : 0,
  );
});
expect(hidden, 'pixels of text that are cut off').toBeLessThanOrEqual(2);`;

/** The geometric fact behind a layout rule, as test code. `element` is a locator's expression. */
export function layoutCode(rule: string, element: string | undefined): TestCode | undefined {
  if (rule === 'horizontal-scroll') return { after: [OVERHANG] };
  if (element === undefined) return undefined;
  if (rule === 'covered-control') return ifShown('control', element, UNCOVERED);
  if (rule === 'unreachable-control') return ifShown('control', element, IN_REACH);
  return rule === 'clipped-text' ? ifShown('box', element, UNCLIPPED) : undefined;
}

export function ifShown(name: string, element: string, assertion: string): TestCode {
  return {
    after: [
      `const ${name} = ${element};`,
      '// Taking it off the page is a fix too.',
      `if (await ${name}.isHidden()) return;`,
      assertion,
    ],
  };
}
