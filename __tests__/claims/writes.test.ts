import { expect, it, onTestFinished } from 'vitest';
import { BrowserKeeper } from '../../src/scout/browser-keeper.js';
import { fileClaim } from '../../src/scout/claims/file-claim.js';
import { Crew } from '../../src/scout/crew.js';
import { Driver } from '../../src/scout/driving/driver.js';
import { createExpedition } from '../../src/scout/create-expedition.js';
import { replay } from '../../src/scout/proof/replay.js';
import { venueOf } from '../../src/scout/proof/prove.js';
import { answer, page, redirect, startApp } from '../scout/app.js';
import { aContext } from './scene.js';

it('replays a claim that writes just once, and cannot judge it where writes are held', async () => {
  let notes = 0;
  const list = () => `<ul>${'<li>A note</li>'.repeat(notes)}</ul>${notes > 0 ? '<p>No notes yet</p>' : ''}`;
  const app = await startApp({
    '/': (request, response) =>
      answer(
        200,
        'text/html',
        page(`${list()}<form method="post" action="/notes"><button>Add</button></form>`),
      )(request, response),
    '/notes': (request, response) => (notes++, redirect('/')(request, response)),
  });
  const browser = new BrowserKeeper(aContext(), new AbortController().signal);
  onTestFinished(() => browser.close());
  const [writing, holding] = ['all', 'none'].map((writes) => {
    const context = aContext({}, { writes });
    const crew = new Crew(context, browser, () => {});
    return createExpedition(app.url, context, crew, { record() {}, end() {} });
  });
  onTestFinished(app.close);

  const driver = new Driver(writing, { viewport: 'phone' });
  await driver.open('/');
  await driver.act({ action: 'click', ...(await driver.observer.elementOf(driver.page.tab, 'Add')) });
  await fileClaim(driver, {
    title: 'A full list is called empty',
    message: '',
    severity: 'low',
    wrong: 'No notes yet',
  });
  const finding = writing.book.findings().find(({ rule }) => rule === 'model/wrong-behaviour');
  expect(finding).toMatchObject({ proof: 'reproduced', wrote: true, viewport: 'phone' });
  expect(await driver.page.tab.evaluate(() => innerWidth < 1000)).toBe(true);

  expect(await replay(finding, venueOf(holding))).toMatchObject({
    verdict: 'unknown',
    why: expect.stringContaining('held'),
  });
  expect(notes).toBe(2);
});
