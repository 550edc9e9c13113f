import { expect, onTestFinished, test } from 'vitest';
import { Site } from '../../src/scout/frontier/site.js';
import { dataReader } from '../../src/scout/sign-in/roles/substance.js';
import { answer, json, startApp } from '../scout/app.js';

/** Node's `fetch` stands in for the page's. */
async function read(handler) {
  const app = await startApp({ '/data': handler });
  onTestFinished(app.close);
  const session = { guard: { intercept: () => () => {} } };
  const page = { tab: { evaluate: (script, arg) => script(arg) } };
  return (await dataReader(session, new Site(app.url), async () => page))('/data');
}

test('of an answer that never ends, only the start is read', async () => {
  const endless = (_request, response) => response.writeHead(200).write('Ann Lee\nBo Dahl\n'.repeat(200_000));
  expect((await read(endless)).values.slice(0, 2)).toEqual(['Ann Lee', 'Bo Dahl']);
});

test('JSON that is too long to read is not examined, which is not the same as refused', async () => {
  expect(await read(json(Array(300_000).fill('Ann Lee')))).toBeUndefined();
  expect(await read(json([{ name: 'Ann Lee' }]))).toEqual({ values: ['Ann Lee'], fields: ['name'] });
  expect(await read(answer(403))).toEqual({ values: [] });
});
