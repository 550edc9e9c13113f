import { describe, expect, it } from 'vitest';
import { inPage } from '../../src/browser/page-kit.js';
import { createInspector } from '../../src/scout/inspect/inspector.js';
import { markedScreenshot } from '../../src/scout/inspect/mark.js';
import { useBrowser } from './pages.js';

const open = useBrowser();
const ALL = { isOn: () => true, ignore: [] };
const STRICT = { 'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'" };
const STATE = `[document.documentElement.outerHTML, scrollY, innerWidth, window.axe,
  Reflect.ownKeys(window).map(String).sort(), document.activeElement.id]`;

describe('the inspector', () => {
  it('completes every rule under a strict Content Security Policy', async () => {
    const { sightings, rules, gaps } = await createInspector(ALL).inspect(await open('<p>NaN</p><input>', STRICT));
    expect(gaps).toEqual([]);
    expect(rules).toHaveLength(6);
    expect(sightings.map(({ rule }) => rule)).toEqual(['junk-text', 'axe/label']);
  });

  it('leaves the page as it was', async () => {
    const tab = await open(`<p style="height:3000px">Hi</p><button>Pay</button>
      <script>axe = 'theirs'; define = () => document.body.remove(); define.amd = {}; scrollTo(0, 100)</script>`);
    const before = await tab.evaluate(STATE);
    await createInspector(ALL).inspect(tab);
    await markedScreenshot(tab, { selector: 'button', viewport: 'phone', caption: 'Here' });
    expect(await tab.evaluate(STATE)).toEqual(before);
  });

  it('drops what is inside an ignored element, and still finds its twin outside', async () => {
    const tab = await open(
      `<div class="ad"><p>NaN</p><input><iframe title="Ad" srcdoc="<input>"></iframe></div><p id="own">NaN</p>`,
    );
    const ignore = ['3f9a1c07', 'axe/list', '/admin/*', '.ad'];
    const { sightings } = await createInspector({ ...ALL, ignore }).inspect(tab);
    expect(sightings.map(({ selector }) => selector)).toEqual(['#own']);
  });

  it('runs a single axe rule that is on while the rest are off', async () => {
    const inspector = createInspector({ isOn: (rule) => rule === 'axe/label', ignore: [] });
    const { sightings } = await inspector.inspect(await open('<p>NaN</p><input><button></button>'));
    expect(sightings.map(({ rule }) => rule)).toEqual(['axe/label']);
  });

  it('turns a probe that fails into a gap, and keeps the others', async () => {
    const tab = await open(
      `<p>NaN</p><button>Pay</button><script>document.elementFromPoint = () => { throw new Error('no') }</script>`,
    );
    const { sightings, rules, gaps } = await createInspector(ALL).inspect(tab);
    expect(sightings).toHaveLength(1);
    expect(rules).not.toContain('covered-control');
    expect(gaps).toEqual([expect.stringMatching(/^covered-control could not be checked: .*no$/)]);
  });

  it('completes no rule on a page that does not answer', async () => {
    const tab = { ...(await open('<p>Hi</p>')), evaluate: () => Promise.reject(new Error('timed out')) };
    expect(await createInspector(ALL).inspect(tab)).toMatchObject({
      rules: [],
      gaps: [expect.stringContaining('timed out')],
    });
  });
});

describe('the page kit', () => {
  it('finds every element again by its selector', async () => {
    const tab =
      await open(`<ul><li><a>a</a><li><a>b</a><a class="x">c</a></ul><p id="twice"></p><p id="twice"><b></b></p>
      <svg><g><foreignObject></foreignObject></g></svg><o:p></o:p><div><div><div></div></div><div></div></div>
      <x-a><template shadowrootmode="open"><div><p></p></div><p></p><slot></slot></template><i></i></x-a>`);
    const lost = await inPage(tab, (kit) =>
      kit
        .elements()
        .filter((at) => kit.resolve(kit.selectorOf(at)) !== at)
        .map(kit.selectorOf),
    );
    expect(lost).toEqual([]);
  });

  it.each([
    ['id=":r1:" class="px-4 md:flex bg-blue-500 is-open save"', 'button.save'],
    ['id="ember12" class="css-1x2y3z sc-bdVaJa kXyZqb" type="submit"', 'button[type="submit"]'],
    ['class="Cart_pay__a1B2c"', 'button[class*="Cart_pay__"]'],
    ['class="_pay_1x9ab_12"', 'button[class*="_pay_"]'],
    ['class="cart__total" data-testid="pay"', 'button[data-testid="pay"]'],
    ['id="payNow"', '#payNow'],
  ])('names <button %s> by what its author chose', async (attributes, selector) => {
    const tab = await open(`<button ${attributes}>Pay</button>`);
    expect(await inPage(tab, (kit) => kit.elements(document.body).map(kit.selectorOf))).toEqual([selector]);
  });
});

describe('a marked screenshot', () => {
  /** The box around the pixels in the mark's colour, and the picture's width. */
  async function markIn(markup, mark, headers = {}) {
    const png = await markedScreenshot(await open(markup, headers), {
      viewport: 'desktop',
      caption: '<b>Here</b>',
      ...mark,
    });
    return (await open('')).evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const pixels = new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer);
      const [first, last] = [pixels.indexOf(0xff4c00d6), pixels.lastIndexOf(0xff4c00d6)];
      return { top: Math.floor(first / image.width), bottom: Math.floor(last / image.width), width: image.width };
    }, Buffer.from(png).toString('base64'));
  }
  const TALL = '<div style="height:2000px"></div>';

  it.each([
    ['far down the page', `${TALL}<button id="it">Pay</button>${TALL}`],
    ['of no size', `${TALL}<a id="it" href="/"></a>${TALL}`],
    ['off the screen', '<button id="it" style="position:fixed;top:400px;left:-500px">Pay</button>'],
    [
      'in a modal dialog',
      '<dialog style="padding:200px"><button id="it">Pay</button></dialog><script>it.parentNode.showModal()</script>',
    ],
  ])('outlines an element %s', async (_, markup) => {
    const { top, bottom } = await markIn(markup, { selector: '#it' });
    expect(top).toBeGreaterThan(300);
    expect(bottom).toBeLessThan(450);
  });

  it('leaves the tab at desktop width when the page stops answering', async () => {
    const tab = await open('<p>Hi</p>');
    const mute = { ...tab, evaluate: () => Promise.reject(new Error('timed out')) };
    await expect(markedScreenshot(mute, { viewport: 'phone', caption: 'Here' })).rejects.toThrow('timed out');
    expect(await tab.evaluate('innerWidth')).toBe(1280);
  });

  it('shows a banner when there is no element, at phone width and under a strict policy', async () => {
    const { top, width } = await markIn('<p>Hi</p>', { selector: '#gone', viewport: 'phone' }, STRICT);
    expect(top).toBeGreaterThan(780);
    expect(width).toBe(390);
  });
});
