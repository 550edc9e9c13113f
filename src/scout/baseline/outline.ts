import { pageKit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import { subjectTools } from '../inspect/probes/subjects.js';
import type { SubjectTools } from '../inspect/probes/subjects.js';

const MOST_PARTS = 2000;
/** As computed, before layout: `auto` stays `auto`, so that no value depends on the page's words. */
const PROPERTIES = `display position float width height min-width max-width min-height top right bottom left
  margin-top margin-right margin-bottom margin-left padding-top padding-right padding-bottom padding-left
  flex-direction flex-wrap flex-grow flex-basis order justify-content align-items row-gap column-gap grid-template-columns
  color fill background-color background-image opacity box-shadow border-top-left-radius
  border-top-width border-bottom-width border-left-width border-bottom-color
  font-family font-size font-weight font-style line-height letter-spacing
  text-align text-transform text-decoration-line white-space-collapse text-wrap-mode`.split(/\s+/);

/** From the page's top left corner. */
export type Box = [left: number, top: number, width: number, height: number];

/** A visible element. */
export interface Part {
  /** The tags from the root down to it. */
  path: string;
  /** A hash of that path with each element's classes and inline style. */
  kind: number;
  /** A hash of all the text in it; 0 for none. */
  content: number;
  /** Its own text, or the name of its picture. */
  words: string;
  /** An index into `styles`. */
  style: number;
  box: Box;
}

/** How a page is built and styled. Unlike a picture, it tells a new look from new data. */
export interface Outline {
  parts: Part[];
  styles: string[][];
}

/** Of the first screens. It takes what `ignore` names out of the page. */
export function outlineOf(tab: Tab, screens: number, ignore: readonly string[]): Promise<Outline> {
  return pageKit()
    .with(subjectTools)
    .run(tab, readOutline, { screens, ignore, properties: PROPERTIES, most: MOST_PARTS });
}

/** Runs in the page. */
function readOutline(
  kit: SubjectTools,
  {
    screens,
    ignore,
    properties,
    most,
  }: { screens: number; ignore: readonly string[]; properties: string[]; most: number },
): Outline {
  function hashOf(text: string): number {
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
    return hash;
  }
  function wordsIn(element: Element): string {
    if (element instanceof HTMLImageElement)
      return /([^/?]{1,80})(?:\?|$)/.exec(element.currentSrc.slice(0, 500))?.[1] ?? '';
    const texts = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
    return kit.tidy(texts.map(({ textContent }) => textContent).join(' '), 200);
  }
  const isShown = (element: Element) =>
    kit.isVisible(element) && element.getBoundingClientRect().top + scrollY < screens * innerHeight;
  // What is inside a drawing is mostly a chart's data.
  const shown = kit
    .elements()
    .filter((element) => !(element as SVGElement).ownerSVGElement && isShown(element))
    .slice(0, most);
  for (const element of shown.filter((candidate) => kit.isIgnored(candidate, ignore)))
    (element as HTMLElement).style.setProperty('display', 'none', 'important');

  const styles = new Map<string, number>();
  const parts = shown.filter(kit.isVisible).map((element): Part => {
    const line = kit.lineage(element).reverse();
    const computed = element.computedStyleMap();
    const style = properties
      .map((name) =>
        String(computed.get(name)).replace(/url\(.*/s, (rest) => `url()${rest.slice(rest.lastIndexOf(')') + 1)}`),
      )
      .join('\n');
    if (!styles.has(style)) styles.set(style, styles.size);
    const { left, top, width, height } = element.getBoundingClientRect();
    return {
      path: line.map(({ localName }) => localName).join(' '),
      kind: hashOf(line.map((at) => [at.localName, at.getAttribute('class'), at.getAttribute('style')].join()).join()),
      content: hashOf(kit.tidy(element.textContent.slice(0, 2000), 2000)),
      words: wordsIn(element),
      style: styles.get(style) ?? 0,
      box: [left + scrollX, top + scrollY, width, height],
    };
  });
  return { parts, styles: [...styles.keys()].map((style) => style.split('\n')) };
}
