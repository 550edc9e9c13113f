import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { systemClock } from '../../src/base/clock.js';
import { silentLog } from '../../src/base/log.js';
import { Secrets } from '../../src/base/secrets.js';
import { Crew } from '../../src/scout/crew.js';
import { Bounds } from '../../src/scout/frontier/bounds.js';
import { Site } from '../../src/scout/frontier/site.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { capture } from '../../src/show/capture.js';
import { matchesIn } from '../../src/show/fit.js';
import { readWish } from '../../src/show/wish.js';
import { bare, startApp } from '../scout/app.js';

const red = (id, size) => `<div id="${id}" style="background: #f00; ${size}"></div>`;
const PAGE = bare(`<header style="position: sticky; top: 0; height: 60px; background: #00f"></header>
${red('tall', 'width: 300px; height: 1500px')}${red('far', 'width: 50px; height: 20px; margin: 900px 40px')}
<div style="height: 100px; overflow: auto">${red('scrolled', 'width: 80px; height: 400px')}</div>
<iframe srcdoc='${red('framed', 'width: 60px; height: 30px')}<button>Pay now</button>'></iframe>
<x-card><template shadowrootmode="open"><button>Share</button></template></x-card>
<h2>Prices</h2><div><table><tr><td>Tea</td></tr></table></div>
<div class="card"><h3>Order summary</h3><p>2 items</p></div>
<p id="key" style="width: max-content">a-long-secret-that-the-page-shows</p><p id="gone" hidden>Gone</p>`);

test('elements are found and pictured exactly, wherever they are', async () => {
  const app = await startApp({ '/': PAGE });
  const secrets = new Secrets();
  const context = { settings: DEFAULT_SETTINGS, log: silentLog, clock: systemClock, secrets };
  const crew = new Crew(context, new AbortController().signal, () => {});
  onTestFinished(() => crew.close().finally(app.close));

  await crew.run(new Bounds(new Site(app.url), DEFAULT_SETTINGS), async (session) => {
    const page = await session.freshPage();
    await page.load(app.url);
    const { tab } = page;
    for (const [selector, width, height, isCut] of [
      ['#far', 50, 20, false],
      ['#tall', 300, 1500, false],
      ['#scrolled', 80, 100, true],
      ['iframe >>> #framed', 60, 30, false],
    ]) {
      const taken = await capture(tab, selector, secrets);
      expect(taken).toMatchObject({ box: { width, height }, isCut });
      const { data, width: across } = PNG.sync.read(Buffer.from(taken.png));
      const { x, y } = taken.box;
      const corners = [y * across + x, (y + height - 1) * across + x + width - 1];
      expect(corners.map((at) => data.toString('hex', at * 4, at * 4 + 3))).toEqual(['ff0000', 'ff0000']);
    }
    expect((await capture(tab, undefined, secrets)).box.height).toBeGreaterThan(3300);
    await expect(capture(tab, '#gone', secrets)).rejects.toThrow('is hidden');

    const plain = await capture(tab, '#key', secrets);
    secrets.add('a-long-secret-that-the-page-shows');
    expect((await capture(tab, '#key', secrets)).box.width).toBeLessThan(plain.box.width / 4);

    const best = async (text) => (await matchesIn(tab, readWish(text)))[0]?.selector;
    expect(await best('the pay button')).toBe('iframe >>> button');
    expect(await best('share')).toBe('x-card >>> button');
    expect(await best('the price table')).toBe('table');
    expect(await best('order summary')).toBe('div.card');
    await expect(best('#a[')).rejects.toThrow('not a valid one');
  });
});
