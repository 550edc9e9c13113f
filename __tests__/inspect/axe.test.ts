import { describe, expect, it } from 'vitest';
import { createInspector } from '../../src/scout/inspect/inspector.js';
import { readVendored } from '../../src/system/vendor.js';
import { useBrowser } from './pages.js';

const open = useBrowser();
const axeOnly = () => createInspector({ isOn: (rule) => rule.startsWith('axe/'), ignore: [] });

async function inspect(markup, inspector = axeOnly()) {
  const { sightings, gaps } = await inspector.inspect(await open(markup));
  expect(gaps).toEqual([]);
  return sightings;
}
const keysOf = (sightings) => sightings.map(({ rule, key }) => `${rule} ${key}`).sort();

describe('axe', () => {
  it('finds each rule that a plain run finds, among hundreds of healthy repeats', async () => {
    const healthy = '<li><a href="/a">Mug</a> <button aria-label="Add mug">Add</button></li>'.repeat(200);
    const markup = `<ul>${healthy}<li><a href="/a"> </a><button aria-label="Remove">Add</button></li><p>Stray</p></ul>
      <img src="/a.png"><input><select></select><button></button><li>Lost</li><dl><dd>a</dd></dl>
      <p style="color:#aaa">Faint words</p><p>Read all about it in <a href="/b" style="color:#333;text-decoration:none">the terms</a> first</p>
      <div role="checkbox">Gift</div><div role="nonsense">a</div><p aria-foo="1">a</p><p lang="zz-top-x">a</p>
      <div aria-hidden="true"><a href="/c">Hidden</a></div><div role="button"><a href="/d">Inner</a></div>
      <pre style="width:50px;overflow:auto">a line that is far too long</pre><input aria-label="a" autocomplete="colour">
      <p style="letter-spacing:0.01em!important">Tight words</p>
      <div style="position:relative"><div style="position:absolute;inset:0;background:#111"></div><p style="position:relative">Dark on dark</p></div>`;
    const sightings = await inspect(markup);
    const tab = await open(markup);
    await tab.evaluate(`${readVendored('node_modules/axe-core/axe.min.js')};0`);
    const plain = await tab.evaluate(`axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] })
      .then(({ violations }) => violations.map(({ id }) => 'axe/' + id))`);
    expect(plain.length).toBeGreaterThan(15);
    expect([...new Set(sightings.map(({ rule }) => rule))].sort()).toEqual(plain.sort());
    expect(keysOf(sightings)).toContain('axe/color-contrast #000000 on #111111');
  });

  it('leaves out advice that is only best practice', async () => {
    expect(await inspect('<h4>No landmarks, and no first heading</h4><p tabindex="3">Hi</p>')).toEqual([]);
  });

  it('enters shadow roots and frames, and asks no title of a frame', async () => {
    const sightings = await inspect(`<x-find><template shadowrootmode="open"><input id="query"></template></x-find>
      <iframe title="Cart" srcdoc="<button id=pay></button>"></iframe>`);
    expect(sightings.map(({ selector }) => selector)).toEqual(['x-find >>> #query', 'iframe >>> #pay']);
  });

  it('makes one sighting of a colour pair, and of a repeated component', async () => {
    const rows = Array.from({ length: 40 }, (_, row) => `<li><input type="checkbox" name="pick-${row}"></li>`).join('');
    const sightings = await inspect(
      `<ul>${rows}</ul><p style="color:#999">Some words</p><b style="color:#999">More</b>`,
    );
    expect(sightings.map(({ rule }) => rule)).toEqual(['axe/color-contrast', 'axe/label']);
  });

  it('keeps a new field or image apart from old ones, whose keys stay as they were', async () => {
    const old = '<input name="city"><img src="/logo.png">';
    const before = keysOf(await inspect(`<form>${old}</form>`));
    const after = keysOf(await inspect(`<form><input name="phone"><img src="/map.png">${old}</form>`));
    expect(after).toHaveLength(4);
    expect(after).toEqual(expect.arrayContaining(before));
  });

  it('tells nameless fields apart by their captions', async () => {
    const fields = ['City', 'Street', 'Phone', 'Floor', 'Door'].map(
      (caption) => `<div><label>${caption}</label><input></div>`,
    );
    expect(await inspect(`<form>${fields.join('')}</form>`)).toHaveLength(5);
  });

  it('gives cards one key, whatever data they hold', async () => {
    const cards = (names) =>
      names.map((name) => `<div class="card" id="for-${name}"><img src="/${name}.png"></div>`).join('');
    const keys = keysOf(await inspect(cards(['mug', 'cap', 'pen'])));
    expect(keys).toHaveLength(1);
    expect(keysOf(await inspect(cards(['hat', 'bag'])))).toEqual(keys);
  });

  it('gives a page the same sightings whatever was visited before it', async () => {
    const page = '<h1 id="own" style="color:#bbb;font-size:16px">Basket</h1><p style="color:#888">Other words</p>';
    const inspector = axeOnly();
    await inspect('<p style="color:#bbb">Earlier words</p>', inspector);
    const byKey = (a, b) => a.key.localeCompare(b.key);
    const fresh = (await inspect(page)).sort(byKey).map(({ key, selector, message }) => [key, selector, message]);
    const later = (await inspect(page, inspector))
      .sort(byKey)
      .map(({ key, selector, message }) => [key, selector, message]);
    expect(fresh).toHaveLength(2);
    expect(later).toEqual(fresh);
  });

  it('gives clues in the words of the source', async () => {
    const [sighting] = await inspect('<input class="wide" name="city" value="typed">');
    expect(sighting.clues.slice(0, 2)).toMatchObject([
      { text: '<input class="wide" name="city">' },
      { text: 'name="city"' },
    ]);
  });
});
