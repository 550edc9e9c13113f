import { quote } from '../../base/text.js';
import type { Site } from '../frontier/site.js';
import { resourceKey } from '../frontier/template.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Sighting } from '../sighting.js';
import { addressClues, describeFailure, REFUSALS, shown, wentWrong } from './requests.js';

export function brokenImage(page: PageEvidence, site: Site): Sighting[] {
  return page.images.flatMap((image): Sighting[] => {
    const request = page.requests.findLast(({ url, type }) => url === image.url && type === 'image');
    if (!site.isApp(image.url) || (request && (request.held || !site.isApp(request.finalUrl)))) return [];
    if (request?.status === 429 || (request?.state === 'cancelled' && !wentWrong(request))) return [];
    // A hidden image may be a template that is filled in before it is shown.
    if (
      !image.visible &&
      (!request || REFUSALS.has(request.status ?? 0) || !/\.\w{3,4}$/.test(new URL(image.url).pathname))
    )
      return [];
    if (!image.visible && /[{}]|%7B/i.test(image.url)) return [];

    const path = shown(image.url, site);
    const why = request && wentWrong(request) ? describeFailure(request) : 'what the server sends is not an image';
    const what = image.isBackground ? 'A background image is missing' : 'Visitors see a broken image';
    const attribute = image.written ? [`${image.attribute}="${image.written}"`, image.written] : [];
    const key = resourceKey(image.url);
    return [
      {
        rule: 'broken-image',
        // `src="undefined"` and its like name another address in each folder.
        key: /\/(undefined|null)$/.test(key) ? `${key.slice(key.lastIndexOf('/'))} ${image.signature}` : key,
        severity: image.visible && !image.isBackground ? 'medium' : 'low',
        title: `Image ${quote(path)} does not load`,
        message: `${what}${image.alt ? ` in place of ${quote(image.alt)}` : ''}: ${why}.`,
        viewport: 'desktop',
        selector: image.selector,
        expectation: { kind: 'image-loads', url: path, selector: image.selector },
        clues: [
          ...attribute.map((text) => ({ kind: 'text', text, url: image.documentUrl }) as const),
          ...(image.documentUrl.startsWith('http') ? addressClues(image.url, image.documentUrl) : []),
        ],
      },
    ];
  });
}
