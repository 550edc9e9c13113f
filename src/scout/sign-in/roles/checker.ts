import type { Checker, Verdict } from '../../proof/checker.js';
import { literal } from '../../proof/code.js';
import { MARK_CODE, showsAll } from './marks.js';
import { dataReader, substanceOfPage } from './substance.js';

const REFUSAL =
  /\b(?:forbidden|unauthori[sz]ed|denied|not (?:allowed|authori[sz]ed|permitted|found)|may not|no (?:access|permission)|(?:do not|don.t) have (?:access|permission)|40[134])\b/i;
const LONGEST_REFUSAL = 12;

/** Other content may be the same leak with other records, so only a refusal shows that it is closed. */
export function verdictOn(marks: readonly string[], values: readonly string[]): Verdict {
  if (showsAll(marks, values)) return 'fails';
  const saysNo = values.length <= LONGEST_REFUSAL && values.some((value) => REFUSAL.test(value));
  return values.length === 0 || saysNo ? 'holds' : 'unknown';
}

const PAGE_VALUES = `const lines = (await page.locator('body').innerText()).split(/[\\n\\t]/);
const typed = await page.locator('input, textarea').evaluateAll((fields) => fields.map((field) => (field as HTMLInputElement).value));
const values = [...lines, ...typed].map((line) => line.replace(/\\s+/g, ' ').trim().slice(0, 200));`;

const DATA_VALUES = `const text = await response.text();
const values = text.split(/<[^<>]*>|\\n/).map((value) => value.trim());
if (/^\\s*[[{]/.test(text)) JSON.parse(text, (_key, value) => void values.push(String(value).trim()));`;

export const readRefused: Checker<'read-refused'> = {
  async check({ read, target, marks }, trial) {
    const { session, site } = trial;
    if (read === 'data') {
      const ask = await dataReader(session, site, async () => (await trial.play()).page);
      const got = await ask(target);
      return got ? verdictOn(marks, got.values) : 'unknown';
    }
    // Not played, because to a play the refusal that is hoped for would be a page that did not open.
    const page = await session.freshPage();
    const arrival = await page.load(site.urlOf(target));
    if (arrival.kind === 'page') {
      const verdict = verdictOn(marks, (await substanceOfPage(page, site)).values);
      const isSentAway = !site.isPage(page.tab.url(), target);
      return verdict === 'unknown' && isSentAway ? 'holds' : verdict;
    }
    return arrival.kind === 'left' || (arrival.kind === 'error' && arrival.status < 500) ? 'holds' : 'unknown';
  },

  write({ read, target, marks }) {
    const imports = ["import { createHash } from 'node:crypto';"];
    const assertion = [
      '// The values that leaked are known here only by their hashes.',
      MARK_CODE,
      `expect(values.map(markOf)).not.toEqual(expect.arrayContaining([${marks.map(literal).join(', ')}]));`,
    ];
    if (read === 'page') return { imports, after: [PAGE_VALUES, ...assertion] };
    return {
      imports,
      before: [
        'const headers: Record<string, string> = {};',
        `page.on('request', (request) => {
  const { authorization } = request.headers();
  const home = new URL(${literal(target)}, request.frame().url().replace(/^about:.*/, request.url()));
  if (authorization && new URL(request.url()).origin === home.origin) headers.authorization = authorization;
});`,
      ],
      after: [
        `const response = await page.request.get(${literal(target)}, { headers, maxRedirects: 0 });`,
        DATA_VALUES,
        ...assertion,
      ],
    };
  },
};
