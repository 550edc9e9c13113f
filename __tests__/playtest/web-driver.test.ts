import { afterAll, beforeAll, expect, test } from 'vitest';
import { gestureOf, webMoveSchema } from '../../src/playtest/drivers/web-moves.js';
import { openWebDriver } from '../../src/playtest/drivers/web-driver.js';
import { BrowserKeeper } from '../../src/scout/browser-keeper.js';
import { Crew } from '../../src/scout/crew.js';
import { createExpedition } from '../../src/scout/create-expedition.js';
import { Notes } from '../../src/scout/proof/notes.js';
import { replay } from '../../src/scout/proof/replay.js';
import { testFile } from '../../src/scout/proof/test-file.js';
import { aContext } from '../claims/scene.js';
import { runGenerated } from '../proof/runner.js';
import { bare, startApp } from '../scout/app.js';

const ROUTES = {
  '/': bare(`<meta name="viewport" content="width=device-width"><h1>Shop</h1><p>All that you need, in one place.</p>
    <div role="button" onclick="log.push('mouse')">Mouse only</div>
    <button onclick="log.push('buy:' + event.pointerType)">Buy</button>
    <button aria-pressed="false" onclick="log.push('bold')">Bold</button>
    <label><input type="radio" name="size" checked>Small</label>
    <label><input type="radio" name="size" onchange="log.push('large')">Large</label>
    <button onclick="if (!event.pointerType) throw new Error('there is no pointer position')">Place</button>
    <button onclick="if (event.pointerType === 'touch' && window.paid) throw new Error('paid twice'); window.paid = true">Pay</button>
    <button onclick="for (;;);">Sort</button>
    <script>window.log = []</script>`),
  '/game': bare(`<title>Game</title><meta name="viewport" content="width=device-width">
    <canvas width="1280" height="800" style="position:fixed;inset:0"></canvas><script>
    window.log = []; window.luck = Math.random();
    const pen = document.querySelector('canvas').getContext('2d'), down = {};
    onkeydown = ({ key }) => (down[key] = true);
    onkeyup = ({ key }) => { down[key] = false; if (key === 'x') setTimeout(() => { throw new Error('the bomb has no fuse') }, 700) };
    onpointerdown = onpointerup = (event) => log.push([event.type, event.pointerType, event.clientX, event.clientY].join());
    document.documentElement.style.touchAction = 'none';
    let x = 0;
    (function draw() { if (down.ArrowRight) x += 5; pen.clearRect(0, 0, 1280, 800); pen.fillRect(x, 50, 40, 40); requestAnimationFrame(draw) })();
    fetch('/music.ogg');
    </script>`),
};

let app, browser;
beforeAll(async () => {
  app = await startApp(ROUTES);
  browser = new BrowserKeeper(aContext(), new AbortController().signal);
});
afterAll(async () => {
  app.close();
  await browser.close();
});

async function seat(route: string, conditions = {}, settings = {}) {
  const context = aContext({}, settings);
  const crew = new Crew(context, browser, () => {});
  const expedition = createExpedition(app.url + route, context, crew, { record() {}, end() {} });
  const driver = openWebDriver({ expedition, persona: { name: 'ada', conditions } });
  const first = await driver.start();
  return {
    driver,
    first,
    context,
    click: (ref: string) => driver.act({ do: 'click', ref }),
    read: (code: string) => driver.scout.page.tab.evaluate(code),
    found: (rule: string) => expedition.book.findings().find((finding) => finding.rule === rule),
    verdictOn: async (finding) =>
      (await replay(finding, { crew, bounds: expedition.bounds, settings: context.settings })).verdict,
  };
}

const generated = new Map<string, string>();
function keepTest(name: string, finding, { secrets }) {
  const source = testFile(finding, { notes: new Notes(), secrets, isSignedIn: false, mayWrite: false });
  generated.set(`tests/${name}.spec.ts`, source ?? '');
}

test('with no pointer, controls are reached by keyboard, in play and in replays', async () => {
  const { driver, click, read, found, verdictOn, context } = await seat('/', { noPointer: true });
  await expect(click('Mouse only')).rejects.toMatchObject({ cause: { why: 'no-keyboard' } });
  await click('Large');
  await click('Buy');
  expect(await read('log')).toEqual(['large', 'buy:']);
  expect((await click('Place')).errors).toEqual([expect.stringContaining('no pointer position')]);
  const finding = found('uncaught-error');
  expect(await verdictOn(finding)).toBe('fails');
  expect(await verdictOn({ ...finding, conditions: undefined })).toBe('holds');
  keepTest('keyboard', finding, context);
  await driver.close();
});

test('an impatient thumb on a slow network taps buttons twice, and toggles once', async () => {
  const { driver, click, read, found, context } = await seat('/', { touch: true, impatient: true, slowNetwork: true });
  await click('Buy');
  await click('Bold');
  expect(await read('log')).toEqual(['buy:touch', 'buy:touch', 'bold']);
  const device =
    '[innerWidth, matchMedia("(pointer: coarse)").matches, /Mobile/.test(navigator.userAgent), __OUTRIDER__]';
  expect(await read(device)).toEqual([390, true, true, { synthetic: true }]);
  expect(await read('performance.getEntriesByType("navigation")[0].responseEnd')).toBeGreaterThanOrEqual(390);
  await click('Pay');
  keepTest('thumb', found('uncaught-error'), context);
  await driver.act({ do: 'navigate', text: '/game' });
  await driver.act({ do: 'drag', at: [10, 20, 200, 300] });
  expect(await read('log')).toEqual(['pointerdown,touch,10,20', 'pointerup,touch,200,300']);
  await driver.close();
});

test('a game is played by picture, and an error between two moves is found and replayed', async () => {
  const { driver, first, read, found, verdictOn, context } = await seat('/game', {}, { video: true });
  expect(first).toMatchObject({ image: { type: 'image/jpeg' }, errors: [], context: ['GET /music.ogg answered 404'] });
  expect(await driver.act({ do: 'wait', ms: 50 })).toMatchObject({ isUnchanged: true, image: undefined, context: [] });
  expect(await driver.act({ do: 'hold', text: 'right', ms: 500 })).toMatchObject({ isUnchanged: false });
  await driver.act({ do: 'drag', at: [100, 100, 400, 250] });
  expect(await read('log')).toEqual(['pointerdown,mouse,160,160', 'pointerup,mouse,640,400']);
  const luck = await read('luck');
  await driver.act({ do: 'press', text: 'x' });
  await expect.poll(async () => (await driver.scout.page.events()).errors, { timeout: 30_000 }).toHaveLength(1);
  await driver.act({ do: 'wait', ms: 1000 });
  const finding = found('uncaught-error');
  expect(await verdictOn(finding)).toBe('fails');
  keepTest('game', finding, context);
  expect(await driver.close()).toEqual({ video: 'videos/ada.webm' });

  const again = await seat('/game');
  expect(await again.read('luck')).toBe(luck);
  const played = await again.read(`new Promise((resolve) => {
    const video = Object.assign(document.body.appendChild(document.createElement('video')), { preload: 'auto' });
    video.src = 'data:video/webm;base64,${context.files.get('videos/ada.webm').toString('base64')}';
    video.onloadeddata = video.onerror = () => resolve([video.videoWidth, video.duration > 2, video.error?.message]);
  })`);
  expect(played).toEqual([1280, true, undefined]);
  await again.driver.close();
});

test('a freeze is filed with the step that caused it, and play can go on', async () => {
  const { driver, click, found } = await seat('/', {}, { pageTimeout: 5 });
  expect((await click('Sort')).errors).toEqual(['The page froze.']);
  expect(found('page-freezes')?.steps).toMatchObject([{ action: 'open' }, { action: 'click', label: 'Sort' }]);
  expect((await driver.act({ do: 'navigate', text: '/' })).text).toContain('Shop');
  await driver.close();
});

test('the generated tests fail under the same conditions', { timeout: 180_000 }, async () => {
  expect((await runGenerated(generated, { app: app.url })).app).toEqual({
    'keyboard.spec.ts': expect.stringContaining('there is no pointer position'),
    'thumb.spec.ts': expect.stringContaining('paid twice'),
    'game.spec.ts': expect.stringContaining('the bomb has no fuse'),
  });
});

test('a move that the conditions or the picture rule out is refused', () => {
  expect(webMoveSchema({ noPointer: true }).safeParse({ do: 'click-at', at: [1, 1] }).success).toBe(false);
  expect(webMoveSchema({ touch: true }).safeParse({ do: 'hover', ref: 'e1' }).success).toBe(false);
  expect(() => gestureOf({ do: 'click-at', at: [900, 1] }, {})).toThrow('outside the picture, which is 800×500');
  expect(() => gestureOf({ do: 'drag', at: [1, 1] }, {})).toThrow('[x1, y1, x2, y2]');
  expect(gestureOf({ do: 'hold', text: 'w+space', ms: 1e9 }, {})).toMatchObject({ keys: ['w', 'Space'], ms: 10_000 });
});
