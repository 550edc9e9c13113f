import type { Kit } from '../../../browser/page-kit.js';
import type { ElementRef, Point } from '../../../findings/step.js';

/** A canvas to play on. */
export interface Canvas {
  /** Where the pointer meets the canvas and nothing that lies over it. The nearest to its middle comes first. */
  points: Point[];
  /** Set if it hears keys only while it has the focus. */
  focusOn?: ElementRef | undefined;
}

/** Runs in the page: the canvas that the page is about, as opposed to a chart among text or a backdrop. */
export function findCanvas(kit: Kit): Canvas | undefined {
  const [LEAST_SHARE, MOST_TEXT, GRID] = [0.15, 1500, 9];
  const partInView = (element: Element) => {
    const box = element.getBoundingClientRect();
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const width = Math.max(0, Math.min(box.right, innerWidth) - left);
    const height = Math.max(0, Math.min(box.bottom, innerHeight) - top);
    return { element, left, top, width, height };
  };
  const [largest] = kit
    .elements()
    .filter((at) => at.matches('canvas') && at.checkVisibility({ visibilityProperty: true }))
    .map(partInView)
    .sort((a, b) => b.width * b.height - a.width * a.height);
  if (!largest || document.body.innerText.length > MOST_TEXT) return undefined;
  const { element, left, top, width, height } = largest;
  if (width * height < LEAST_SHARE * innerWidth * innerHeight) return undefined;

  const root = element.getRootNode() as Document;
  const offCentre = ({ x, y }: Point) => Math.hypot(x - left - width / 2, y - top - height / 2);
  const points = Array.from({ length: GRID * GRID }, (_, index) => ({
    x: Math.round(left + (width * ((index % GRID) + 0.5)) / GRID),
    y: Math.round(top + (height * (Math.floor(index / GRID) + 0.5)) / GRID),
  }))
    .filter(({ x, y }) => root.elementFromPoint(x, y)?.matches('canvas'))
    .sort((a, b) => offCentre(a) - offCentre(b));
  if (points.length < (GRID * GRID) / 2) return undefined;
  const takesFocus = (element as HTMLElement).tabIndex >= 0;
  return {
    points,
    focusOn: takesFocus ? { selector: kit.selectorOf(element), label: kit.labelOf(element) } : undefined,
  };
}
