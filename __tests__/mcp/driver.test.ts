import { afterAll, beforeAll, expect, test } from 'vitest';
import { fileClaim } from '../../src/scout/claims/file-claim.js';
import { dismissObstacles } from '../../src/scout/controls/obstacles.js';
import { Crew } from '../../src/scout/crew.js';
import { Driver } from '../../src/scout/driving/driver.js';
import { requestAs } from '../../src/scout/driving/request.js';
import { createExpedition } from '../../src/scout/create-expedition.js';
import { aContext } from '../claims/scene.js';
import { json, page, startApp } from '../scout/app.js';

const context = aContext({}, { writes: 'own' });
const crew = new Crew(context, context.signal, () => {});
let app, driver;

const click = async (name) =>
  driver.act({ action: 'click', ...(await driver.observer.elementOf(driver.page.tab, name)) });

beforeAll(async () => {
  app = await startApp({
    '/': page(`<p>Pears are blue</p><p>Limes are red</p>
      <button onclick="fetch('/api/me', { headers: { authorization: 'Bearer ann' } })">Me</button>
      <button onclick="fetch('/analytics', { method: 'PUT' })">Look</button>
      <button onclick="fetch('/api/notes', { method: 'POST', body: '{}' })">Add</button>`),
    '/banner': page(`<div style="position: fixed; inset: 0">We use cookies
      <input type="button" value="Reject" onclick="parentNode.remove()"></div>`),
    '/api/me': (request, response) => json({ isKnown: 'authorization' in request.headers })(request, response),
    '*': json({}),
  });
  driver = new Driver(createExpedition(app.url, context, crew, { record() {}, end() {} }));
});

afterAll(async () => {
  await crew.close();
  app.close();
});

test("a fresh session no longer has the last one's token", async () => {
  const me = () => requestAs(driver, { path: '/api/me', method: 'GET' });
  await driver.open('/');
  await click('Me');
  expect(await me()).toContain('"isKnown":true');
  await driver.open('/', { fresh: true });
  expect(await me()).toContain('"isKnown":false');
});

test('a claim that is proved takes the place of its first telling, whichever is proved first', async () => {
  const file = (title, wrong?) => fileClaim(driver, { title, message: '', severity: 'low', wrong });
  await driver.open('/');
  for (const title of ['Pears', 'Limes']) await file(title);
  await file('Pears', 'Pears are blue');
  await file('Limes');
  await file('Limes', 'Limes are red');
  expect(driver.expedition.book.findings().map(({ proof }) => proof)).toEqual(['reproduced', 'reproduced']);
});

test("a visit has written only once the app's data has changed", async () => {
  await driver.open('/');
  await click('Look');
  expect(driver.trail.latest.wrote).toBeUndefined();
  await click('Add');
  expect(driver.trail.latest.wrote).toBe(true);
});

test('a cookie banner is closed by an input that is a button', async () => {
  await driver.open('/banner');
  expect(await dismissObstacles(driver.page)).toMatchObject([{ label: 'Reject' }]);
});
