import { inPage } from '../../../browser/page-kit.js';
import type { Kit } from '../../../browser/page-kit.js';
import type { Session } from '../../../browser/session.js';
import type { WatchedPage } from '../../../browser/watched-page.js';
import type { Site } from '../../frontier/site.js';
import { CREDENTIAL_HEADER } from '../ticket.js';

const MOST_VALUES = 500;
const MOST_FIELDS = 40;
const MOST_CHARACTERS = 2_000_000;

/** What a read gave: the lines of a page, or the values in data. None if it was refused. */
export interface Substance {
  values: string[];
  /** The names under which data holds them. */
  fields?: string[];
  /** The page does not mark its main content, so its header and menus are among the values. */
  hasChrome?: boolean;
}

export async function substanceOfPage(page: WatchedPage, site: Site): Promise<Substance> {
  const { requests } = await page.events();
  const isRefused = requests.some(({ url, status }) => site.isApp(url) && (status === 401 || status === 403));
  return isRefused ? { values: [] } : inPage(page.tab, readLines, MOST_VALUES);
}

/** Runs in the page. */
function readLines(kit: Kit, most: number): Substance {
  const main = document.querySelector<HTMLElement>('main, [role=main]');
  const region = main ?? document.body;
  const fields = [...region.querySelectorAll<HTMLInputElement>('input:not([type=password]), textarea')];
  const lines = [...region.innerText.split(/[\n\t]/), ...fields.filter(kit.isVisible).map(({ value }) => value)];
  return { values: lines.flatMap((line) => kit.tidy(line, 200) || []).slice(0, most), hasChrome: !main };
}

/**
 * Opens a page with `open`, and gives a way to ask for data from it with the credentials that its own requests carry.
 * That gives undefined when no answer comes, or JSON that is too long to read.
 */
export async function dataReader(
  session: Session,
  site: Site,
  open: () => Promise<WatchedPage>,
): Promise<(target: string) => Promise<Substance | undefined>> {
  const credentials = new Map<string, Record<string, string>>();
  const stopListening = session.guard.intercept(({ url, headers }) => {
    const sent = Object.entries(headers).filter(([name]) => CREDENTIAL_HEADER.test(name));
    if (sent.length > 0)
      credentials.set(url.origin, Object.fromEntries(sent.map(([name, value]) => [name, String(value)])));
    return undefined;
  });
  const page = await open().finally(stopListening);
  return async (target) => {
    const url = target.startsWith('/') ? site.urlOf(target) : target;
    if (!site.isApp(url)) return undefined;
    const headers = { accept: 'application/json, */*', ...credentials.get(new URL(url).origin) };
    const answer = await page.tab.evaluate(ask, { url, headers, most: MOST_CHARACTERS }).catch(() => undefined);
    if (!answer || answer.status >= 500) return undefined;
    if (answer.status !== 200) return { values: [] };
    // JSON that was cut short does not parse, and would pass for one harmless line.
    return answer.isCut && /^\s*[[{]/.test(answer.text) ? undefined : substanceOfData(answer.text);
  };
}

/** Runs in the page. An API that takes a token may refuse a request that also brings cookies. */
async function ask({ url, headers, most }: { url: string; headers: Record<string, string>; most: number }) {
  const options = { headers, redirect: 'manual', cache: 'no-store' } as const;
  const response = await fetch(url, { ...options, credentials: 'include' }).catch(() => fetch(url, options));
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (text.length <= most) {
    const chunk = await reader?.read();
    if (!chunk || chunk.done) break;
    text += chunk.value;
  }
  await reader?.cancel();
  return { status: response.status, text: text.slice(0, most), isCut: text.length > most };
}

function substanceOfData(text: string): Substance {
  const fields = new Set<string>();
  let values: string[] = [];
  try {
    JSON.parse(text, (key, value: unknown) => {
      // Any other key may itself be data.
      if (/^[a-z][a-z_]{0,30}$/i.test(key)) fields.add(key);
      if (typeof value === 'string' || typeof value === 'number') values.push(String(value));
      return value;
    });
  } catch {
    // What is not JSON is markup for the page to insert, or plain text.
    values = text.split(/<[^<>]*>|\n/);
  }
  return {
    values: values.flatMap((value) => value.trim() || []).slice(0, MOST_VALUES),
    fields: [...fields].slice(0, MOST_FIELDS),
  };
}
