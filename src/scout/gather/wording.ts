import type { Kit } from '../../browser/page-kit.js';

export interface Saying {
  text: string;
  selector: string;
}

/** What a page says about its own state. */
export interface Wording {
  /** It stands between the visitor and the app. */
  wall?: 'sign-in' | 'challenge' | undefined;
  /** "Page not found", as its main message. */
  notFound?: Saying | undefined;
  /** "No orders yet" and the like. */
  empty: Saying[];
  /** The start of its visible text. */
  text: string;
}

/** Runs in the page. */
export function readWording(kit: Kit): Wording {
  const SHORT_PAGE = 1200;
  const NOT_FOUND =
    /^(?:(?:oops|sorry|error)\W{1,3})?(?:404\W{0,3})?(?:404(?: error)?|(?:(?:this|that|the) )?(?:page )?(?:not found|could not be found|does not exist|doesn.t exist))\W{0,3}(?:404\W?)?$/i;
  const EMPTY =
    /^(?:(?:there (?:are|is)|you have|we found) no \w|you (?:don.t|do not) have any|you haven.t \w+ any|no (?!thanks|problem|credit|need|longer|way|more\b)[\w' -]{2,40}(?:[.!,—–]|$)|nothing (?:here|to (?:show|see|display|do)|found|yet|in )|(?:0|zero) (?:results|items|records)|(?:your|this|the) [\w ]{2,24} is empty|it.s empty|empty\W?$|(?:you.re )?all caught up)/i;
  const CHALLENGE =
    /just a moment|checking your browser|verify(?:ing)? (?:that )?you are (?:a )?human|are you a (?:robot|human)|attention required|security checkpoint|unusual traffic|not a (?:ro)?bot/i;
  const SIGN_IN = /\b(?:log|sign)[ -]?(?:in|on)\b|anmelden|connexion|iniciar sesi|authenticat|password.protected/i;

  const all = kit.elements();
  const shadowText = all.flatMap(({ shadowRoot }) => [...(shadowRoot?.children ?? [])].filter(kit.isVisible));
  const parts = [document.body, ...shadowText].map((part) => (part as HTMLElement | null)?.innerText ?? '');
  const text = kit.tidy(parts.join(' '), 20_000);
  const isShort = text.length < SHORT_PAGE;
  const visible = (selector: string) => all.filter((element) => element.matches(selector) && kit.isVisible(element));
  const saying = (element: Element) => ({ text: kit.tidy(element.textContent), selector: kit.selectorOf(element) });

  function wall(): Wording['wall'] {
    if (!isShort) return undefined;
    if (CHALLENGE.test(`${document.title} ${text}`) && visible('a[href], input').length < 5) return 'challenge';
    const passwords = visible('input[type=password]');
    const fields = visible('input:not([type=checkbox], [type=submit], [type=button], [type=search]), textarea');
    if (passwords.length > 1 || fields.length > 3 || passwords[0]?.matches('[autocomplete=new-password]'))
      return undefined;
    const headings = [document.title, ...visible('h1, h2').map(kit.labelOf)];
    const buttons = visible('button, input[type=submit]').map(kit.labelOf);
    if (passwords.length === 1)
      return [...headings, ...buttons].some((words) => SIGN_IN.test(words)) ? 'sign-in' : undefined;
    // Sign-in by steps, by a link in an email, or through another service.
    const asks = headings.some((words) => /^(?:please )?(?:log|sign)[ -]?in\b/i.test(words));
    return asks && buttons.length > 0 && fields.length <= 1 ? 'sign-in' : undefined;
  }

  const isSentence = (element: Element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim());
  const empty = all
    .filter((element) => element.childElementCount < 4 && isSentence(element))
    .filter((element) => EMPTY.test(kit.tidy(element.textContent?.slice(0, 400), 120)) && kit.isVisible(element))
    .filter((element) => !kit.closest(element, 'pre, code, button, label, select, nav, footer'));
  const headings = isShort ? visible('h1, h2, h3') : [];
  const notFound = headings.slice(0, 2).find((heading) => NOT_FOUND.test(kit.tidy(heading.textContent)));
  return {
    wall: wall(),
    notFound: notFound && saying(notFound),
    empty: empty.slice(0, 10).map(saying),
    text,
  };
}
