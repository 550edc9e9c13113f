import { MASK } from '../../base/secrets.js';
import { oneLine, truncate } from '../../base/text.js';
import type { ErrorEvent, RequestEvent } from '../../browser/page-events.js';
import type { Clue } from '../../locate/clue.js';
import type { Site } from '../frontier/site.js';
import { isIdentifier, resourceKey } from '../frontier/template.js';
import type { PageEvidence } from '../gather/evidence.js';
import { isData, isTelemetry, stackClues, wentWrong } from './requests.js';

/** Errors that harm nobody, or that only a development build or an automated browser shows. */
const NOISE = [
  /ResizeObserver loop/,
  /^(?:AbortError|CanceledError|NotAllowedError)\b|\b(?:operation|request|signal) (?:was|is) aborted|user aborted/i,
  /^\[(?:vite|HMR|WDS|webpack[\w-]{0,20}|Fast Refresh|Vue warn|astro|nuxt|BABEL)\]/i,
  /^Warning: |react\.dev\/link\/(?!hydration)|reactjs\.org\/link\/|is deprecated|React DevTools/,
  /^The above error occurred in|^Script error\.?$/,
  /WebGL|GPU adapter/i,
];
const DEV_CLIENT = /\/@vite\/client|webpack-dev-server|\/@react-refresh|livereload|browser-sync/;
/** Wordings for a request that failed or whose answer could not be read. */
const ABOUT_A_REQUEST =
  /failed to (?:fetch|load)|network ?error|load failed|status(?: code)?:? [45]\d\d|HTTP(?: error)?:? [45]\d\d|not valid JSON|JSON input|loading (?:css )?chunk|Outrider held/i;
/** What error boundaries say. */
const APOLOGY =
  /something went wrong|application error|unexpected error|an error (?:has )?occurred|this page couldn.t load/i;
const SHORT_PAGE = 400;
/** Libraries whose global says nothing of their file's name. */
const GLOBALS = new Map(Object.entries({ $: 'jquery', _: 'lodash', l: 'leaflet', ga: 'analytics', fbq: 'fbevents' }));

/** The errors that are the app's own and have no other cause on the page. */
export function ownErrors(page: PageEvidence, site: Site): ErrorEvent[] {
  const own = suspectErrors(page, site).filter((error) => !causeOf(error, page, site));
  const thrown = own
    .filter(({ channel }) => channel === 'exception')
    .map(({ text }) => text.replace(/^\w*Error: /, ''));
  return own.filter(
    ({ channel, text }) => channel === 'exception' || !thrown.some((words) => words && text.includes(words)),
  );
}

/** Whether the page shows the words of an error that it threw or logged, and offers no way on. */
export function isErrorScreen({ errors, wording, leadsOn }: PageEvidence): boolean {
  const words = errors.map(({ text }) => gist(text).replace(/^\w*Error: /, ''));
  return !leadsOn && words.some((text) => text.length >= 12 && wording.text.includes(text));
}

/** "Something went wrong", on a page that says little else. */
export function apologyOn({ wording: { text } }: PageEvidence): string | undefined {
  return text.length < SHORT_PAGE ? APOLOGY.exec(text)?.[0] : undefined;
}

/** The errors that the app's code had a part in. */
export function suspectErrors(page: PageEvidence, site: Site): ErrorEvent[] {
  return page.errors.filter(({ text, stack, channel }) => {
    if (text === '' || NOISE.some((noise) => noise.test(text)) || DEV_CLIENT.test(stack[0]?.url ?? '')) return false;
    const served = stack.filter(({ url }) => url.startsWith('http'));
    // A library from another host may throw because the app misused it, but what it logs is its own business.
    const blamed = channel === 'console' ? served.slice(0, 1) : served;
    return served.length === 0 ? !stack[0]?.url.includes('extension:') : blamed.some(({ url }) => site.isApp(url));
  });
}

/** The failed request that an error follows from, if any. */
export function causeOf(error: ErrorEvent, page: PageEvidence, site: Site): RequestEvent | undefined {
  const failed = page.requests.filter((request) => wentWrong(request) && !request.isNavigation);
  const named = failed.find(({ url }) => {
    const { pathname, host } = new URL(url);
    return (pathname.length > 4 && error.text.includes(pathname)) || (!site.isApp(url) && error.text.includes(host));
  });
  if (named) return named;
  const scripts = failed.filter(({ type }) => type === 'script');
  const script = scripts.find((request) => request.finalUrl === error.stack[0]?.url || lacks(error, request));
  if (script) return script;

  const data = failed.filter(isData);
  const recurs = page.secondLoad?.errors.some((again) => errorKey(again, site) === errorKey(error, site));
  if (recurs === false) return likeliest(data, site);
  if (ABOUT_A_REQUEST.test(error.text) || /^Event$|^\{isTrusted/.test(error.text)) {
    return likeliest(page.secondLoad ? scripts : [...data, ...scripts], site);
  }
  return undefined;
}

function likeliest(requests: readonly RequestEvent[], site: Site): RequestEvent | undefined {
  return requests.find((request) => site.isApp(request.url) && !isTelemetry(request)) ?? requests[0];
}

/** Whether the error is about something that this script would have defined. */
function lacks({ text }: ErrorEvent, script: RequestEvent): boolean {
  const missing = /([\w$.]{1,80}) is not (defined|a function|a constructor)|\(reading '([\w$]{1,80})'\)/.exec(text);
  if (!missing) return false;
  const address = script.url.toLowerCase().replace(/[-_]/g, '');
  const names = (missing[1] ?? missing[3] ?? '').toLowerCase().split('.');
  const isNamed = names.some(
    (name) => (name.length > 2 || GLOBALS.has(name)) && address.includes(GLOBALS.get(name) ?? name),
  );
  // Any script may define any global, but pages do not build on a tracker.
  return isNamed || (missing[2] === 'defined' && !isTelemetry(script));
}

/** Frameworks log one exception several times, each with a preamble of its own. */
function gist(text: string): string {
  const [line = ''] = text.trim().split('\n', 1);
  return line.slice(Math.max(0, line.search(/\b(?:Type|Reference|Range|Syntax)?Error: /)));
}

/** The error without what changes from run to run: numbers, ids, secrets, addresses and a minifier's names. */
export function errorKey({ text }: ErrorEvent, site: Site): string {
  return oneLine(gist(site.withoutHostsOrSecrets(text)))
    .slice(0, 300)
    .replaceAll(MASK, '0')
    .replace(/(?:https?:\/)?\/[^\s'"`)]+/g, (address) =>
      URL.canParse(address, site.origin) ? resourceKey(address) : '',
    )
    .replace(/[\w-]{8,}/g, (word) => (isIdentifier(word) ? '0' : word))
    .replace(/(?<!error #\d{0,4})\d+/g, '0')
    .replace(
      /(?<![\w$.])[\w$]{1,2}(?=(?:\.[\w$]{1,40}){0,4} is not (?:a |iterable))|(?<=access ')[\w$]{1,2}(?=')/g,
      '_',
    );
}

export function errorWords({ text }: ErrorEvent, site: Site, limit: number): string {
  return truncate(oneLine(gist(site.withoutHostsOrSecrets(text))), limit);
}

export function errorEvidence({ text, stack }: ErrorEvent, site: Site): string {
  const frames = stack.slice(0, 8).map(({ name, url, line, column }) => {
    const place = `${url}:${line}:${column}`;
    return `    at ${name ? `${name} (${place})` : place}`;
  });
  return site.withoutHosts([text, ...frames].join('\n'));
}

export function errorClues(error: ErrorEvent, page: PageEvidence, site: Site): Clue[] {
  const words = gist(error.text).replace(/^\w*Error: /, '');
  return [
    ...stackClues(error, page.url, site),
    ...(words.length >= 12 ? [{ kind: 'text', text: words, url: page.url } as const] : []),
  ];
}
