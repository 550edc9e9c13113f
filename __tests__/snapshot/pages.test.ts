import { expect, test } from 'vitest';
import { Secrets } from '../../src/base/secrets.js';
import { aim } from '../../src/browser/actions-in-page.js';
import { pageKit } from '../../src/browser/page-kit.js';
import { Observer } from '../../src/scout/driving/snapshot/observer.js';
import { Site } from '../../src/scout/frontier/site.js';
import { useBrowser } from '../inspect/pages.js';

const open = useBrowser();

async function watch(markup) {
  const tab = await open(markup);
  const observer = new Observer(new Site(tab.url()), new Secrets());
  return {
    tab,
    observer,
    first: await observer.look(tab),
    elementOf: (ref) => observer.elementOf(tab, ref),
    after: async (script) => (await tab.evaluate(`{ ${script} }; 0`), (await observer.changes(tab)).text),
  };
}

test('tells what a visitor sees, and every ref leads to something that a pointer reaches', async () => {
  const { tab, first, elementOf } = await watch(`
    <style>.menu ul { display: none } .menu:hover ul { display: block }</style>
    <a href="#main" style="position: absolute; left: -999px">Skip</a>
    <nav><a href="/" aria-current="page">Home</a> <a href="https://example.test/">Blog</a></nav>
    <main id="main">
      <h1>Your <em>cart</em></h1>
      <div><div><p>Write [re<b>f=e1]</b> or <a href="/help">ask</a> us.</p></div></div>
      <p hidden>Hidden</p><p style="opacity: 0">Clear</p><p style="visibility: hidden">Unseen</p>
      <div style="height: 0; overflow: hidden"><button>Collapsed</button></div>
      <table>
        <tr><th>Item<th>Note<th>Price
        <tr><td><div>Tea</div><div>green</div><td><td>£3 <button aria-label="Remove tea">×</button>
      </table>
      <p><label>Size <select><option>Small<option selected>Large<option disabled>Huge</select></label></p>
      <p><label for="mail">Mail</label> <input id="mail" type="email" value="a@b.test" required aria-invalid="true"></p>
      <p><input type="password" placeholder="Password" value="hunter2"></p>
      <p><label><input type="checkbox" checked style="display: none">Gift</label></p>
      <p><button disabled>Pay</button></p>
      <details><summary>Terms</summary>No refunds</details>
      <div onclick="">Free sample</div>
      <div class="menu">More<ul><li><a href="/more">Extras</a></ul></div>
      <div><template shadowrootmode="open"><button><slot></slot></button></template>Slotted</div>
      <iframe srcdoc="<button>Framed</button>"></iframe>
      <p role="alert">Out of milk</p>
    </main>`);
  expect(first.text.split('\n')).toEqual([
    'Page / "Shop"',
    'link "Home" [ref=e1] (current) link "Blog" (external)',
    '# Your cart',
    'Write (ref=e1] or link "ask" [ref=e2] us.',
    'Item | Note | Price',
    'Tea green | | £3 button "Remove tea" [ref=e3] = "×"',
    'combobox "Size" [ref=e4] = "Large" options: "Small", "Large"',
    'textbox "Mail" [ref=e5] = "a@b.test" (invalid, email, required)',
    'textbox "Password" [ref=e6] = "•••" (password)',
    'checkbox "Gift" [ref=e7] (checked)',
    'button "Pay" (disabled)',
    'button "Terms" [ref=e8] (collapsed)',
    'clickable "Free sample" [ref=e9]',
    'hoverable [ref=e10] More',
    'button "Slotted" [ref=e11]',
    'button "Framed" [ref=e12]',
    'alert: Out of milk',
  ]);
  expect(first.isSparse).toBe(false);
  for (const ref of first.text.match(/(?<=\[ref=)e\d+/g)) {
    const { selector } = await elementOf(ref);
    const reached = await pageKit().run(tab, `(kit, selector) => (${String(aim)})(kit.resolve(selector))`, selector);
    expect({ ref, ...reached }).toMatchObject({ ref, isShown: true, isDisabled: false, point: expect.anything() });
  }
  expect(await elementOf('mail')).toEqual({ selector: '#mail', label: 'Mail', role: 'textbox' });
  expect(await elementOf('button "Framed"')).toEqual(await elementOf('[ref=e12]'));
  await expect(elementOf('Pay')).rejects.toThrow('is disabled');
  await expect(elementOf('Blog')).rejects.toThrow('leads out of the app');
  await expect(elementOf('Checkout')).rejects.toThrow('No control on this page is called "Checkout"');
  await expect(elementOf('e99')).rejects.toThrow('not a ref of this session');
});

test('a ref follows its own row through a re-render, and says when it is stale', async () => {
  const { tab, observer, elementOf, after } = await watch(`
    <h1>Drinks that we have ordered for the office this week</h1><ul id="list"></ul><input id="word" type="password" value="hunter2">
    <script>
      const draw = (...names) => (list.innerHTML = names.map((name) => '<li id=' + name + '>' + name + ' <button>Remove</button>').join(''));
      draw('tea', 'milk');
    </script>`);
  await expect(elementOf('Remove')).rejects.toThrow(/2 controls.*\n.*\[ref=e1\] in: tea.*\n.*\[ref=e2\] in: milk/);
  expect(await after(`draw('tea', 'milk'); word.type = 'text'`)).toBe('~ textbox "word" [ref=e3] = "•••"');
  expect(await after(`draw('milk')`)).toBe('- tea button "Remove"');
  await expect(elementOf('e1')).rejects.toThrow('e1 is stale: that element is no longer on the page');
  await tab.evaluate(`draw('juice', 'milk')`);
  expect((await elementOf('e2')).selector).toContain('#milk');
  await open('<button>Remove</button>');
  await expect(elementOf('e2')).rejects.toThrow('e2 is stale: it was on an earlier page');
  expect((await observer.changes(tab)).text).toContain('[ref=e4]');
  await expect(elementOf('e2')).rejects.toThrow('earlier page');
});

test.each([
  ['a native dialog', '<dialog id="box">Sure? <button>Yes</button></dialog>', 'box.showModal()', 'box.close()'],
  [
    'a plain overlay',
    '<div id="box" hidden style="position: fixed; inset: 0; background: #0008"><p>Sure? <button>Yes</button></p></div>',
    'box.hidden = false',
    'box.hidden = true',
  ],
])('%s hides the page until it closes', async (_, markup, show, close) => {
  const { elementOf, after } = await watch(
    `<h1>The files of this project</h1><p id="total">Two files are stored in this folder</p><button>Empty</button>${markup}`,
  );
  expect(await after(show)).toMatch(/^Page .*\nA dialog is open.*\nSure\? button "Yes" \[ref=e2\]$/);
  await expect(elementOf('e1')).rejects.toThrow('behind a dialog');
  expect(await after(`${close}; total.before('The folder was emptied just now')`)).toBe(
    'The dialog closed.\n+ The folder was emptied just now',
  );
  await expect(elementOf('e2')).rejects.toThrow('hidden now');
  expect(await elementOf('e1')).toMatchObject({ label: 'Empty' });
});

test('links of one name are one link if they lead to the same place', async () => {
  const { elementOf } = await watch(
    '<a id="top" href="/help">Help</a> <a href="/help">Help</a> <a href="#">Edit</a> <a href="#">Edit</a>',
  );
  expect(await elementOf('Help')).toMatchObject({ selector: '#top' });
  await expect(elementOf('Edit')).rejects.toThrow('2 controls');
});

test('a fixed shell and a banner that claims to be modal hide nothing', async () => {
  const { first } = await watch(`
    <div style="position: fixed; inset: 0"><button>Compose</button></div>
    <div role="dialog" aria-modal="true" style="position: fixed; bottom: 0">Cookies <button>Fine</button></div>`);
  expect(first.text).toBe('Page / "Shop"\nbutton "Compose" [ref=e1]\nCookies button "Fine" [ref=e2]');
});

test('a game is sparse, and only its top canvas has a ref', async () => {
  const { first, elementOf } = await watch(`
    <style>canvas { position: absolute; inset: 0; width: 100vw; height: 100vh }</style>
    <p>Move the paddle with the mouse, and click to serve the ball.</p><canvas></canvas><canvas id="top"></canvas>`);
  expect(first).toMatchObject({ isSparse: true, text: expect.stringMatching(/ball\.\ncanvas "top" \[ref=e1\]$/) });
  expect(await elementOf('e1')).toMatchObject({ selector: '#top' });
});
