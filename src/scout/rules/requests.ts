import type { RequestEvent } from '../../browser/page-events.js';
import type { Clue } from '../../locate/clue.js';
import type { Site } from '../frontier/site.js';
import type { PageEvidence } from '../gather/evidence.js';

/** Measurement and error reporting: nothing on screen depends on the answer. */
const TELEMETRY =
  /(?:^|[/._-])(?:analytics|beacon|collect|telemetry|track(?:ing|er)?|pixel|rum|vitals|insights|gtag|gtm|googletagmanager|doubleclick|adsbygoogle|sentry|segment|hotjar|plausible|posthog|mixpanel|matomo|clarity|fbevents|csp-report|cdn-cgi|_vercel)(?:$|[/._-])/i;
/** What a browser or a development server asks for by itself. */
const BACKGROUND =
  /favicon|apple-touch-icon|\.map$|\/\.well-known\/|hot-update|webpack[-_]hmr|\/__(?:vite|nextjs|nuxt|webpack)|\/sockjs-node\/|livereload|browser-sync/i;
/** Asks who is signed in, and "nobody" is an answer. */
export const SESSION_PROBE = /\/(?:me|session|whoami|current[-_]?user|userinfo|auth\/(?:user|status|check))\/?$/i;

/** The server is there and chose not to serve this visitor. */
export const REFUSALS: ReadonlySet<number> = new Set([401, 402, 403, 407, 429, 451]);

export function isData({ type }: RequestEvent): boolean {
  return type === 'fetch' || type === 'xhr';
}

export function isTelemetry({ url, type }: Pick<RequestEvent, 'url' | 'type'>): boolean {
  const { hostname, pathname } = new URL(url);
  return type === 'ping' || TELEMETRY.test(`${hostname}${pathname}`);
}

export function isBackground({ url }: Pick<RequestEvent, 'url'>): boolean {
  const { pathname } = new URL(url);
  return BACKGROUND.test(pathname) || /\/(?:_vercel|cdn-cgi)\//.test(pathname);
}

/** A server that answers every address with the app's page does so for a missing script too. */
function gotPageInstead({ type, mimeType, status }: RequestEvent): boolean {
  return (type === 'script' || type === 'stylesheet') && mimeType === 'text/html' && status === 200;
}

export function wentWrong(request: RequestEvent): boolean {
  return request.held || request.state === 'failed' || (request.status ?? 0) >= 400 || gotPageInstead(request);
}

/** It failed, and the app is to blame. */
export function isAppFailure(request: RequestEvent, page: PageEvidence, site: Site): boolean {
  const { url, finalUrl, status = 0, method } = request;
  if (!wentWrong(request) || request.held || request.speculative || request.isNavigation) return false;
  if (!site.isApp(url) || !site.isApp(finalUrl) || REFUSALS.has(status)) return false;
  const { pathname } = new URL(url);
  if (isBackground(request)) return false;
  // A HEAD asks whether something exists, and "no" is an answer too.
  if (status > 0 && status < 500 && (method === 'HEAD' || SESSION_PROBE.test(pathname))) return false;
  const recovered = (other: RequestEvent) =>
    other.url === url && other.method === method && other.state === 'finished' && !wentWrong(other);
  return !page.requests.slice(page.requests.indexOf(request) + 1).some(recovered);
}

export function failedReads(page: PageEvidence, site: Site): RequestEvent[] {
  return page.requests.filter(
    (request) => isData(request) && !isTelemetry(request) && isAppFailure(request, page, site),
  );
}

/** What the page may need and did not get, through no fault of the app: held, refused, or a third party's. */
export function excuses(page: PageEvidence, site: Site): RequestEvent[] {
  return page.requests.filter((request) => {
    const isNeeded =
      isData(request) || request.type === 'script' || (request.type === 'stylesheet' && !isFontSheet(request));
    if (!isNeeded || request.speculative) return false;
    if (request.held) return !isTelemetry(request) || /graphql|trpc/i.test(request.url);
    if (site.isApp(request.finalUrl)) return REFUSALS.has(request.status ?? 0);
    return !isTelemetry(request) && (wentWrong(request) || request.state === 'waiting');
  });
}

/** Whether an address was probably built from data that the page did not get, through no fault of the app. */
export function isBuiltFromNothing(address: string, page: PageEvidence, site: Site): boolean {
  return /[/=](?:undefined|null|NaN)\b/.test(address) && excuses(page, site).some(isData);
}

export function isFontSheet({ url }: RequestEvent): boolean {
  return /fonts?\b|typekit/i.test(url);
}

/** "the server answers 500" */
export function describeFailure(request: RequestEvent): string {
  if (gotPageInstead(request)) return 'the server answers with an HTML page in its place';
  return (request.status ?? 0) >= 400 ? `the server answers ${request.status}` : (request.failure ?? 'no answer comes');
}

/** An address of the app without its host, and anyone else's without its query. */
export function shown(url: string, site: Site): string {
  const { origin, pathname, search } = new URL(url);
  return site.isApp(url) ? `${pathname}${search.length <= 80 ? search : ''}` : `${origin}${pathname}`;
}

export function stackClues({ stack }: Pick<RequestEvent, 'stack'>, page: string, site: Site): Clue[] {
  // In development, webpack evaluates each module under an address of its own making.
  return stack
    .filter(({ url }) => site.isApp(url) || url.startsWith('webpack'))
    .map(({ url, line, column }) => ({ kind: 'position', url, line, column, page }));
}

/** The ways that source code may spell an address: from the root, or from the document's folder. */
export function addressClues(address: string, documentUrl: string): Clue[] {
  const { pathname } = new URL(address);
  // A server action is sent to the page's own address, which the source spells only in links to the page.
  if (pathname === new URL(documentUrl).pathname) return [];
  const folder = new URL('.', documentUrl).pathname;
  const spellings = [pathname, ...(pathname.startsWith(folder) ? [pathname.slice(folder.length)] : [])];
  const file = pathname.slice(pathname.lastIndexOf('/') + 1);
  return [...new Set([...spellings, ...(file.includes('.') ? [file] : [])])]
    .filter((text) => text.length > 3)
    .map((text) => ({ kind: 'text', text, url: documentUrl }));
}

/** The address in the source says more than the stack, whose top is often a wrapper that every request goes through. */
export function requestClues(request: RequestEvent, page: PageEvidence, site: Site): Clue[] {
  return [...addressClues(request.url, page.url), ...stackClues(request, page.url, site)];
}
