import type { Checker } from '../../proof/checker.js';
import { literal } from '../../proof/code.js';
import { dataReader, substanceOfPage } from './substance.js';

export const readRefused: Checker<'read-refused'> = {
  async check({ read, target, marks }, trial) {
    const { session, site } = trial;
    const verdictOn = (values: readonly string[]) => (marks.every((mark) => values.includes(mark)) ? 'fails' : 'holds');
    if (read === 'data') {
      const ask = await dataReader(session, site, async () => (await trial.play()).page);
      const got = await ask(target);
      return got ? verdictOn(got.values) : 'unknown';
    }
    // Not played, because to a play the refusal that is hoped for would be a page that did not open.
    const page = await session.freshPage();
    const arrival = await page.load(site.urlOf(target));
    if (arrival.kind === 'page') return verdictOn((await substanceOfPage(page, site)).values);
    return arrival.kind === 'left' || (arrival.kind === 'error' && arrival.status < 500) ? 'holds' : 'unknown';
  },

  write({ read, target, marks }) {
    // JSON may spell any other character as an escape.
    const mark = read === 'page' ? marks[0] : marks.find((value) => /^[\w .,:@-]+$/.test(value));
    if (mark === undefined) return undefined;
    if (read === 'page') return { after: [`await expect(page.locator('body')).not.toContainText(${literal(mark)});`] };
    return {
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
        `expect(await response.text()).not.toContain(${literal(mark)});`,
      ],
    };
  },
};
