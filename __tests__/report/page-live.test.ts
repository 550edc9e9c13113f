import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { aFinding, aReport } from '../support/findings.js';
import {
  event,
  FAILING_TEST,
  isInSight,
  LOG,
  LOG_TEXT,
  PICTURE,
  render,
  replayOf,
  SCREENSHOT,
  titles,
  useBrowser,
} from './page.js';

const { visit } = useBrowser();

const BEGUN = [event(0, 'run', 'begin', { command: ['scout'] }), event(1, 'lane 1', 'begin')];
const turn = (number) => event(number + 1, 'lane 1', 'model-turn', { turn: number, text: `Thought ${number}` });

/** The server's side of `Live`, with a run that the test moves on by hand. */
async function watch(first, options = {}) {
  const run = { revision: 0, stops: 0, stopStatus: 202, isDown: false, events: BEGUN, ...first };
  const change = (next) => Object.assign(run, next, { revision: run.revision + 1 });
  const server = createServer(({ method, url }, response) => {
    const revision = String(run.revision);
    if (run.isDown) return void response.destroy();
    if (url === '/state') return void response.end(JSON.stringify({ revision }));
    if (method === 'POST' && url === '/stop') {
      run.stops++;
      if (run.stopStatus === 202) change({ state: 'stopping' });
      return void response.writeHead(run.stopStatus, { 'content-type': 'text/plain' }).end('Said the server.');
    }
    if (url !== '/') return void response.end({ [`/${LOG}`]: LOG_TEXT, [`/${SCREENSHOT}`]: PICTURE }[url]);
    const live = { revision, state: run.state, stateUrl: '/state', stopUrl: '/stop' };
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(render(run.report, { replay: replayOf(run.events), live }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const page = await visit(`http://127.0.0.1:${server.address().port}/`, options);
  const taken = () => page.locator(`#live[data-revision="${run.revision}"]`).waitFor();
  return {
    page,
    run,
    taken,
    moveOn: (next) => taken(change(next)),
    stop: page.getByRole('button', { name: 'Stop the run' }),
  };
}

it('follows a run from before it begins, through a stop, to its report', async () => {
  const { page, run, taken, moveOn, stop } = await watch({ state: 'waiting', events: [] });
  expect([await page.innerText('h1'), await stop.count()]).toEqual(['No run has begun', 0]);

  await moveOn({ state: 'running', events: [...BEGUN, event(2, 'lane 1', 'sighting', { id: 'a' })] });
  expect(await page.innerText('header')).toMatch(/going on\s+It is at lane 1\. It has sighted 1 possible finding/);
  expect(await page.innerText('.ending')).toBe('running · 1.0 s+');

  await stop.click();
  await page.keyboard.press('Enter');
  await expect.poll(() => run.state).toBe('stopping');
  await taken();
  expect([await page.innerText('#live strong'), await stop.isDisabled(), run.stops]).toEqual(['Stopping', true, 1]);

  const findings = [aFinding({ title: 'Kept', screenshot: SCREENSHOT }), FAILING_TEST];
  await moveOn({ state: 'ended', report: aReport({ status: 'partial', stop: 'cancelled', findings }) });
  expect([await page.title(), await stop.count()]).toEqual(['Outrider: 2 problems in an incomplete run', 0]);
  await page.getByLabel('Search').fill('kept');
  expect(await titles(page)).toEqual(['Kept']);
  await page.locator('img').scrollIntoViewIfNeeded();
  expect(await page.$eval('img', (image) => image.decode().then(() => image.naturalWidth))).toBe(1280);
});

it('keeps filters, focus, open sections and the place on the page', async () => {
  const some = (from, to) =>
    Array.from({ length: to - from }, (_, at) => from + at).map((n) =>
      aFinding({
        id: String(n).padStart(8, '0'),
        title: `${n % 2 ? 'Odd' : 'Even'} ${n}`,
        rule: n % 5 ? 'junk-text' : `axe/${n}`,
      }),
    );
  const { page, moveOn } = await watch({
    state: 'running',
    report: aReport({ findings: some(20, 60) }),
    events: [...BEGUN, turn(1)],
  });
  await page.getByText('lane 1', { exact: true }).click();
  await page.getByLabel('Rule', { exact: true }).selectOption('junk-text (32)');
  await page.click('#finding-00000021 > summary');
  await page.getByLabel('Search').fill('odd');
  const read = page.locator('#finding-00000041');
  await read.evaluate((element) => element.scrollIntoView());
  const { y } = await read.boundingBox();

  await moveOn({
    report: aReport({ findings: some(0, 60), notes: ['A note.'] }),
    events: [...BEGUN, turn(1), turn(2)],
  });
  expect(Math.abs((await read.boundingBox()).y - y)).toBeLessThan(2);
  expect(await page.innerText('#matches')).toBe('24 of 60 findings match.');
  expect(await page.innerText('.conversation')).toMatch(/Thought 1[^]*Thought 2/);
  expect(await page.locator('#finding-00000021[open]').count()).toBe(0);
  await page.keyboard.type(' 41');
  expect([await page.getByLabel('Search').inputValue(), await titles(page)]).toEqual(['odd 41', ['Odd 41']]);
});

it('says when a stop is refused, when the server is lost, and when the run is gone', async () => {
  const { page, run, moveOn, stop } = await watch({ state: 'running', stopStatus: 409 });
  await stop.click();
  await page.getByText('The run was not stopped. Said the server.').waitFor();
  expect(await stop.isEnabled()).toBe(true);

  run.isDown = true;
  await page.getByText('The server does not answer').waitFor();
  await moveOn({ isDown: false, state: 'gone' });
  expect([await page.innerText('#live-trouble'), await stop.count()]).toEqual(['', 0]);
  expect(await page.innerText('#page')).toMatch(/The run did not end[^]*What it found is unknown[^]*did not end · /);
});

it("fetches a failing test's line only when its link is followed", async () => {
  const { page } = await watch({ state: 'ended', report: aReport({ findings: [FAILING_TEST] }) });
  expect(await page.content()).not.toContain('printed line');
  await page.getByRole('link', { name: `${LOG}:500` }).click();
  const line = page.locator('dialog .marked');
  expect(await line.innerText()).toMatch(/^500\s*printed line 500$/);
  expect(await isInSight(line)).toBe(true);
  await page.getByRole('button', { name: 'Close' }).click();
  expect(await line.isVisible()).toBe(false);
});

it('stops the run with scripts off', async () => {
  const { page, run, stop } = await watch({ state: 'running' }, { javaScriptEnabled: false });
  await stop.click();
  await page.getByText('Said the server.').waitFor();
  expect(run.stops).toBe(1);
});
