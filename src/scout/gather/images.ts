import type { Kit } from '../../browser/page-kit.js';

export interface FailedImage {
  url: string;
  /** The attribute that names it, as written. Empty for a background from a style sheet. */
  attribute: string;
  written: string;
  selector: string;
  signature: string;
  alt: string;
  visible: boolean;
  isBackground: boolean;
  /** The document that has it. */
  documentUrl: string;
}

/** Runs in the page: makes lazy images load, as scrolling through the page would. True if there were any. */
export async function wakeImages(kit: Kit): Promise<boolean> {
  const MOST_SCROLLS = 20;
  const images = kit.elements().filter((element): element is HTMLImageElement => element.localName === 'img');
  const native = images.filter((image) => image.loading === 'lazy' && !image.complete);
  for (const image of native) image.loading = 'eager';

  const awaitsScript = (image: HTMLImageElement) =>
    (!image.currentSrc && !image.src) ||
    image.src.startsWith('data:') ||
    Object.entries(image.dataset).some(
      ([name, value]) => /src|original|lazy/i.test(name) && value !== image.getAttribute('src'),
    );
  const places = images
    .filter((image) => awaitsScript(image) && image.checkVisibility())
    .map((image) => image.getBoundingClientRect().top + scrollY)
    .filter((top) => top > scrollY + innerHeight);
  const screens = [...new Set(places.map((top) => Math.floor(top / (innerHeight / 2))))].slice(0, MOST_SCROLLS);
  const start = scrollY;
  for (const screen of screens) {
    scrollTo({ top: (screen - 0.5) * (innerHeight / 2), behavior: 'instant' });
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve, 30))));
  }
  if (screens.length > 0) scrollTo({ top: start, behavior: 'instant' });
  return native.length + screens.length > 0;
}

/** Runs in the page: images that show as broken, and elements whose background is one of the failed addresses. */
export function readFailedImages(kit: Kit, failedUrls: string[]): FailedImage[] {
  const MOST = 50;
  const all = kit.elements();
  const found: FailedImage[] = [];
  const add = (element: Element, url: string, attribute: string, isBackground: boolean) => {
    if (found.length >= MOST || found.some((image) => image.url === url && image.visible)) return;
    const written = attribute ? (element.getAttribute(attribute) ?? '') : '';
    found.push({
      url,
      attribute,
      written,
      selector: kit.selectorOf(element),
      signature: kit.signatureOf(element),
      alt: kit.tidy(element.getAttribute('alt')),
      visible: element.checkVisibility({ visibilityProperty: true }),
      isBackground,
      documentUrl: location.href,
    });
  };

  for (const element of all) {
    if (element.localName !== 'img') continue;
    const image = element as HTMLImageElement;
    const isPixel = ['width', 'height'].every((side) => /^[01](?:px)?$/.test(image.getAttribute(side) ?? ''));
    const isPlaceholder = /^#?$/.test(image.getAttribute('src')?.trim() ?? '') && !image.srcset;
    if (!image.complete || image.naturalWidth > 0 || image.naturalHeight > 0 || isPixel || isPlaceholder) continue;
    const url = image.currentSrc || image.src;
    add(image, url, url === image.src ? 'src' : 'srcset', false);
  }
  const unclaimed = failedUrls.filter((url) => !found.some((image) => image.url === url));
  for (const element of unclaimed.length > 0 ? all : []) {
    if (element.matches('video[poster]') && unclaimed.includes((element as HTMLVideoElement).poster)) {
      add(element, (element as HTMLVideoElement).poster, 'poster', true);
    }
    const drawn = [null, '::before', '::after'].map((part) => getComputedStyle(element, part).backgroundImage).join();
    for (const url of unclaimed) if (drawn.includes(`"${url}"`)) add(element, url, '', true);
  }
  return found;
}
