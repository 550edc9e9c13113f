import type { Secrets } from '../base/secrets.js';
import { inPage } from '../browser/page-kit.js';
import type { Kit } from '../browser/page-kit.js';
import type { Clip, Tab } from '../browser/tab.js';
import { withSecretsMasked } from '../scout/sign-in/masking.js';

const LIMITS = { margin: 16, longestSide: 4000 };

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Capture {
  png: Uint8Array;
  /** Where the element lies in the picture. */
  box: Box;
  /** The element goes on beyond the picture. */
  isCut: boolean;
}

/** A PNG of an element with a little of what surrounds it, or of the whole page. Secrets are masked. */
export function capture(tab: Tab, selector: string | undefined, secrets: Secrets): Promise<Capture> {
  // Masking comes first, because it changes how long the texts are.
  return withSecretsMasked(tab, secrets, async () => {
    const framed = await inPage(tab, frame, { selector, ...LIMITS });
    if (typeof framed === 'string') throw new Error(`There is nothing to capture: the element ${framed}.`);
    return { png: await tab.screenshot(framed.clip), box: framed.box, isCut: framed.isCut };
  });
}

/** Runs in the page: brings the element into view and to rest, and measures it. */
async function frame(
  kit: Kit,
  { selector, margin, longestSide }: typeof LIMITS & { selector: string | undefined },
): Promise<{ clip: Clip; box: Box; isCut: boolean } | string> {
  type Edges = [left: number, top: number, right: number, bottom: number];
  const root = document.documentElement;
  const element = selector === undefined ? root : kit.resolve(selector);
  if (!element) return 'is not on the page';
  const isPage = element === root || element === document.body;
  if (!isPage && !element.checkVisibility({ visibilityProperty: true })) return 'is hidden';

  const overlap = (a: Edges, b: Edges): Edges => [
    Math.max(a[0], b[0]),
    Math.max(a[1], b[1]),
    Math.min(a[2], b[2]),
    Math.min(a[3], b[3]),
  ];
  const edgesOf = (at: Element): Edges => {
    const { left, top, right, bottom } = at.getBoundingClientRect();
    return [left, top, right, bottom];
  };
  const moved = ([left, top, right, bottom]: Edges, x: number, y: number): Edges => [
    left + x,
    top + y,
    right + x,
    bottom + y,
  ];

  /** The part that the boxes and frames around it let through, in the outermost viewport. */
  function shownPart(at: Element, edges = edgesOf(at)): Edges {
    for (const [index, above] of kit.lineage(at).entries()) {
      const { overflowX, overflowY, position } = getComputedStyle(above);
      const scrolls = /auto|scroll/.test(overflowX + overflowY) && !above.matches('html, body');
      if (index > 0 && scrolls) edges = overlap(edges, edgesOf(above));
      if (position === 'fixed' || position === 'absolute') break;
    }
    const outer = at.ownerDocument.defaultView?.frameElement;
    if (!outer) return edges;
    const [x, y] = edgesOf(outer);
    return shownPart(outer, overlap(moved(edges, x + outer.clientLeft, y + outer.clientTop), edgesOf(outer)));
  }

  const atMost = (milliseconds: number, work: Promise<unknown>) =>
    Promise.race([work, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
  const images = [element, ...kit.elements(element)].filter((at): at is HTMLImageElement => at.localName === 'img');
  for (const image of images) image.loading = 'eager';
  await atMost(3000, Promise.allSettled([document.fonts.ready, ...images.map((image) => image.decode())]));

  const isTall = element.getBoundingClientRect().height + 2 * margin > innerHeight;
  if (!isPage) element.scrollIntoView({ block: isTall ? 'start' : 'center', inline: 'nearest', behavior: 'instant' });
  // From the top, a sticky header lies where it belongs and not over the element.
  if (isPage || isTall) scrollTo({ top: 0, behavior: 'instant' });
  for (let frames = 0; frames < 2; frames++) await atMost(250, new Promise(requestAnimationFrame));
  for (const animation of element.ownerDocument.getAnimations()) {
    const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
    if (ends && animation.playbackRate !== 0) animation.finish();
    else animation.currentTime = 0;
  }
  root.style.caretColor = 'transparent';

  const page: Edges = [0, 0, Math.max(root.scrollWidth, innerWidth), Math.max(root.scrollHeight, innerHeight)];
  const whole = isPage ? page : overlap(moved(shownPart(element), scrollX, scrollY), page);
  const [left, top, right, bottom] = whole.map(Math.round) as Edges;
  if (right <= left || bottom <= top) return 'has no size, or lies off the page';
  const [x, y, farX, farY] = overlap([left - margin, top - margin, right + margin, bottom + margin], page);
  const [width, height] = [Math.min(farX - x, longestSide), Math.min(farY - y, longestSide)];
  const isInView =
    x >= scrollX && y >= scrollY && x + width <= scrollX + innerWidth && y + height <= scrollY + innerHeight;
  const box = {
    x: left - x,
    y: top - y,
    width: Math.min(right, x + width) - left,
    height: Math.min(bottom, y + height) - top,
  };
  const own = isPage ? { width: page[2], height: page[3] } : element.getBoundingClientRect();
  const isCut = own.width > box.width + 2 || own.height > box.height + 2;
  return { clip: { x, y, width, height, isBeyondView: !isInView }, box, isCut };
}
