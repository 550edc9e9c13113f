import type { Kit } from '../../browser/page-kit.js';

export interface PageLink {
  url: string;
  /** The attribute as written. */
  href: string;
  text: string;
  selector: string;
  /** It asks for confirmation, or a script turns it into a write. */
  acts: boolean;
  /** It opens a new tab or a download, so the visitor keeps the page that has it. */
  opensAside: boolean;
  /** A script takes its clicks, so its address may never be loaded. */
  scripted: boolean;
}

export interface Content {
  links: PageLink[];
  /** It has a link to somewhere else, or something to operate. */
  leadsOn: boolean;
}

/** Runs in the page: its links, and whether there is any way on from it. */
export function readContent(kit: Kit): Content {
  const MOST_LINKS = 5000;
  const ACTS = ['data-confirm', 'data-turbo-confirm', 'hx-confirm', 'wire\\:confirm', 'hx-delete', 'hx-post', 'hx-put'];
  const WRITES = ['data-method', 'data-turbo-method', 'data-ajax-method', 'up-method', 'method'];
  const acting = [...ACTS.map((name) => `[${name}]`), ...WRITES.map((name) => `[${name}]:not([${name}=get i])`)].join();
  const OPERABLE = `button, input:not([type=hidden]), select, textarea, canvas, video, audio, iframe, frame, embed, object,
    summary, [onclick], [contenteditable], [role=button], [role=link], [role=tab], [role=menuitem], [tabindex="0"],
    meta[http-equiv=refresh i]`;
  const NOT_FOLLOWABLE =
    '[contenteditable=""], [contenteditable=true], [aria-disabled=true], a[disabled], a.disabled, li.disabled';
  const all = kit.elements();
  const here = location.href.replace(/#(?!!?\/).*/s, '');
  const links = new Map<string, PageLink>();
  let leadsOn = false;

  for (const element of all) {
    if (element.localName !== 'a' && element.localName !== 'area') continue;
    const href = element.getAttribute('href') ?? element.getAttribute('xlink:href');
    if (href === null || !URL.canParse(href, document.baseURI)) continue;
    const url = new URL(href, document.baseURI).href.replace(/#(?!!?\/).*/s, '');
    // `#` alone is a button in disguise, and `#top` a place on this page.
    if (url !== here || href === '#') leadsOn = true;
    if (url === here || /^#(?!!?\/)/.test(href) || !url.startsWith('http') || links.size >= MOST_LINKS) continue;
    if (kit.closest(element, NOT_FOLLOWABLE)) continue;
    // A hidden link may be a template, whose address is filled in before it is shown.
    if (/[{<]|undefined|null/.test(href) && !element.checkVisibility()) continue;

    const handler = element.getAttribute('onclick') ?? '';
    const acts = element.matches(acting) || /confirm\(|\.submit\(/.test(handler);
    const identity = `${acts} ${url}`;
    if (links.has(identity)) continue;
    const isPlain = window === top && element.getRootNode() === document && element.hasAttribute('href');
    links.set(identity, {
      url,
      href,
      text: kit.tidy(element.textContent) || kit.labelOf(element),
      // The shortest selector takes a search of the document, which thousands of links cannot each have.
      selector: isPlain && !/["\\\n]/.test(href) ? `${element.localName}[href="${href}"]` : kit.selectorOf(element),
      acts,
      opensAside: element.matches('[target=_blank], [download]'),
      scripted: /return false|preventDefault/.test(handler) || element.matches('[data-toggle], [data-bs-toggle]'),
    });
  }
  leadsOn ||= all.some((element) => element.matches(OPERABLE));
  leadsOn ||= all.some((element) => getComputedStyle(element).cursor === 'pointer' && !element.closest('a[href]'));
  return { links: [...links.values()], leadsOn };
}
