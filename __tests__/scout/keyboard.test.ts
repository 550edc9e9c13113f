import { expect, test } from 'vitest';
import { watchIndicator } from '../../src/scout/keyboard/indicator.js';
import { Keyboard } from '../../src/scout/keyboard/keyboard.js';
import { useBrowser } from '../inspect/pages.js';

const open = useBrowser();
const between = (markup) => `<a href="/a">Before</a><main>${markup}</main><a href="/b">After</a>`;
const onTab = (then) => `onkeydown="if (event.key === 'Tab') { ${then} }"`;
const WRAPS = onTab(`event.preventDefault(); const all = [...this.querySelectorAll('input, button')];
  all.at((all.indexOf(event.target) + (event.shiftKey ? -1 : 1)) % all.length).focus()`);

async function examine(markup, rule, ignore: string[] = []) {
  const seen: { key: string; selector?: string }[] = [];
  await new Keyboard().examine(await open(markup), { rules: [rule], ignore }, async (one) => void seen.push(one));
  return seen;
}

test.each([
  ['a field that swallows Tab', `<input id="trap" ${onTab('event.preventDefault()')}>`],
  ['a field that takes the focus back', `<input id="trap" onblur="setTimeout(() => this.focus(), 10)">`],
  ['a group that wraps around', `<div id="trap" ${WRAPS}><input><input><button>Apply</button></div>`],
])('keyboard-trap reports %s', async (_, markup) => {
  expect(await examine(between(markup), 'keyboard-trap')).toMatchObject([{ selector: '#trap' }]);
});

test.each([
  ['a dialog with a button', between(`<div role="dialog" ${WRAPS}><input><button>Weiter</button></div>`)],
  [
    'an editor that lets go after Escape',
    between(`<textarea onkeyup="this.free = event.key === 'Escape'"
      ${onTab('if (!this.free) event.preventDefault()')}></textarea>`),
  ],
  [
    'an editor that names its key',
    between(`<textarea ${onTab('event.preventDefault()')}></textarea><p>Press Ctrl+M to leave.</p>`),
  ],
  [
    'a date field with several stops',
    between(`<input type="datetime-local" ${onTab('if (event.shiftKey || !event.isTrusted) event.preventDefault()')}>`),
  ],
  ['the only control', `<canvas tabindex="0" ${onTab('event.preventDefault()')}></canvas>`],
])('keyboard-trap is silent about %s', async (_, markup) => {
  expect(await examine(markup, 'keyboard-trap')).toEqual([]);
});

test('no-focus-indicator reports each cause once, even beside a spinner', async () => {
  const markup = `<style>:focus { outline: none } @keyframes spin { to { rotate: 1turn } }</style>
    <p style="animation: spin 1s infinite; width: 2em">…</p>
    ${between('<button class="save">Save</button><select><option>One</select>')}`;
  expect(await examine(markup, 'no-focus-indicator')).toMatchObject([{ key: 'rule :focus', selector: 'a' }]);
});

test('no-focus-indicator reports a restyled checkbox and an inline style, unless they are ignored', async () => {
  const markup = between(`<label><input type="checkbox" id="news" style="position: absolute; opacity: 0">News</label>
    <button id="buy" style="outline: 0">Buy</button><button class="ad" style="outline: 0">Ad</button>`);
  const seen = await examine(markup, 'no-focus-indicator', ['.ad']);
  expect(seen.map(({ selector }) => selector)).toEqual(['#news', '#buy']);
});

test('no-focus-indicator is silent about every other way to show the focus', async () => {
  const markup = `<style>
      button, input, textarea { outline: none }
      .ring { transition: box-shadow 5s 1s } .ring:focus-visible { box-shadow: 0 0 0 3px blue }
      .after:focus::after { content: '<' }
      .box { opacity: 0 } .box:focus + label { color: red }
      .far:focus-within { background: yellow }
      .lit { background: pink }
      .drawer { position: fixed; translate: -200% }
    </style>
    ${between(`<button class="ring">Ring</button><button class="after">After</button><input><textarea></textarea>
      <input type="checkbox" class="box" id="box"><label for="box">Box</label>
      <div class="far"><div><div><div><div><button>Far</button></div></div></div></div></div>
      <button class="late" onfocus="setTimeout(() => this.classList.add('lit'), 30)"
        onblur="this.classList.remove('lit')">Late</button>
      <div class="drawer"><button>Hidden</button></div><button disabled>Off</button>
      <div role="tabpanel" tabindex="0" style="outline: 0">Panel</div>`)}`;
  expect(await examine(markup, 'no-focus-indicator')).toEqual([]);
});

test('a banner that arrives between two pictures is no indicator', async () => {
  const tab = await open(`<button id="bare" style="outline: 0"
    onblur="document.querySelector('aside').hidden = false">Bare</button><aside hidden>We use cookies.</aside>`);
  expect(await watchIndicator(tab, '#bare')).toBe('missing');
});

test('the pixels tell a repaired control from a broken or a missing one', async () => {
  const tab = await open('<button id="fine">Fine</button><button id="bare" style="outline: 0">Bare</button>');
  expect(await watchIndicator(tab, '#fine')).toBe('shown');
  expect(await watchIndicator(tab, '#bare')).toBe('missing');
  expect(await watchIndicator(tab, '#gone')).toBe('unsure');
});
