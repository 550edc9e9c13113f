import { quote } from '../../base/text.js';
import { pathTemplateOf } from '../frontier/template.js';
import type { PageLink } from '../gather/content.js';
import type { Sighting } from '../sighting.js';

/** For a link, on the page at `pageUrl`, to a route that is missing. */
export function brokenLink(link: PageLink, pageUrl: string, target: string, why: string): Sighting {
  return {
    rule: 'broken-link',
    key: pathTemplateOf(target),
    severity: 'medium',
    title: `Link to ${quote(target)} is broken`,
    message: `Visitors who follow ${link.text ? quote(link.text) : 'this link'} reach a page that does not exist: ${why}.`,
    viewport: 'desktop',
    selector: link.selector,
    steps: [{ action: 'click', selector: link.selector, label: link.text }],
    expectation: { kind: 'link-works', route: target, href: link.href },
    clues: [`href="${link.href}"`, link.href].map((text) => ({ kind: 'text', text, url: pageUrl })),
  };
}
