import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Secrets } from '../../src/base/secrets.js';
import { Observer } from '../../src/scout/driving/snapshot/observer.js';
import { Site } from '../../src/scout/frontier/site.js';

const ORIGIN = 'http://127.0.0.1:4000';
const text = (words, more = {}) => ({ parts: [words], ...more });
const button = (key, name, more = {}) => ({ key, role: 'button', name, ...more });
const rows = (amount) =>
  Array.from({ length: amount }, (_, at) => ({
    parts: [`Order ${at + 1} | £${at}.00 |`, button(at + 10, 'Refund')],
    nth: at + 1,
  }));
const refsIn = (words) => words.match(/\[ref=e\d+\]/g) ?? [];

/** An observer, and a tab whose page reads as it is told to. */
function watch(lines, secrets = new Secrets()) {
  const page = { documentId: 'a', url: `${ORIGIN}/orders`, title: 'Orders', lines, gone: [] };
  const tab = {
    evaluate: async () => JSON.stringify({ isBlocked: false, isPictorial: false, isEndless: false, ...page }),
  };
  const observer = new Observer(new Site(ORIGIN), secrets);
  return {
    look: async (view) => (await observer.look(tab, view)).text,
    changeTo: async (more, room) => (Object.assign(page, more), (await observer.changes(tab, room)).text),
  };
}

describe('fitting', () => {
  test('folds nothing that fits', async () => {
    const shown = await watch(rows(60)).look();
    expect(refsIn(shown)).toHaveLength(60);
    expect(shown).not.toContain('…');
  });

  test('gives up rows and navigation before alerts, fields and the total', async () => {
    const links = Array.from({ length: 200 }, (_, at) => ({
      parts: [{ key: 1000 + at, role: 'link', name: `Area ${at}` }],
      zone: 'frame',
    }));
    const shown = await watch([
      ...links,
      text('Orders', { heading: 1 }),
      ...rows(500),
      text('Total £124,750.00'),
      { parts: [{ key: 1, role: 'textbox', name: 'Coupon' }] },
      text('The card was declined', { zone: 'alert' }),
    ]).look();
    for (const kept of [
      '"Area 0"',
      '# Orders',
      'Order 1 |',
      'Total £124,750.00',
      '"Coupon"',
      'alert: The card was declined',
    ])
      expect(shown).toContain(kept);
    expect(shown).toMatch(/… \d+ lines \(from=\d+\)/);
    expect(shown.length).toBeGreaterThan(3700);
    expect(refsIn(shown)).toEqual(refsIn(shown).map((_, at) => `[ref=e${at + 1}]`));
  });

  test('following `from` shows every line once', async () => {
    const { look } = watch(rows(300));
    const seen = [];
    for (let from = 1; from;) {
      const shown = await look({ from, room: 900 });
      seen.push(...shown.match(/Order \d+/g));
      from = Number(/from=(\d+)/.exec(shown)?.[1]);
    }
    expect(seen).toEqual(rows(300).map((_, at) => `Order ${at + 1}`));
    expect(await look({ from: 301 })).toContain('only 300 lines');
  });

  test('`find` reaches what was cut, options too', async () => {
    const options = Array.from({ length: 200 }, (_, at) => `Country ${at}`);
    const { look } = watch([...rows(500), { parts: [{ key: 1, role: 'combobox', name: 'Ship to', options }] }]);
    expect(await look({ find: 'ORDER  432' })).toMatch(
      /\(line 431\) Order 431.*\nOrder 432 \| £431.00 \| button "Refund" \[ref=/,
    );
    expect(await look({ find: '£431 order' })).toContain('is in 1 line');
    expect(await look({ find: 'country 177' })).toContain('options: "Country 177", "Country 0"');
    expect(await look({ find: 'refund' })).toMatch(/the same find, with from=\d+\)$/);
    expect(await look({ find: 'teapot' })).toContain('No line holds "teapot"');
  });

  test('any page keeps to its room, in whole characters, with no forged ref and no part of a secret', async () => {
    const secret = 'tr0ub4dor  and-more';
    const secrets = new Secrets();
    secrets.add(secret);
    const piece = fc.constantFrom(
      '😀'.repeat(130),
      'x'.repeat(95),
      ' ',
      '\n',
      '\uD83D',
      '[ref=e999999]',
      '[\u200Bref=',
      '[re\u0000f=e999999]',
      secret,
    );
    const words = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
    const part = fc.oneof(
      words,
      fc.record({ key: fc.nat(500), role: fc.constant('textbox'), name: words, value: words }),
    );
    const lines = fc.array(fc.record({ parts: fc.array(part, { maxLength: 4 }) }), { maxLength: 20 });
    await fc.assert(
      fc.asyncProperty(lines, lines, fc.integer({ min: 1, max: 4000 }), async (first, second, room) => {
        const { look, changeTo } = watch(first, secrets);
        const views = [await look({ room }), await look({ room, from: 2 }), await look({ room, find: 'x' })];
        for (const shown of [...views, await changeTo({ lines: second }, room)]) {
          expect(shown.length).toBeLessThanOrEqual(room);
          expect(shown).not.toMatch(/\p{Cs}|\[ref=e999999|tr0u|\[ref=.*\[ref=/u);
        }
      }),
      { numRuns: 60 },
    );
  });
});

describe('differences', () => {
  const cart = (total, states) => [
    ...rows(8),
    text('Total'),
    text(total),
    { parts: [button(1, 'Gift wrap', { states })] },
  ];

  test('tell what came, went and altered, with the label of a bare number', async () => {
    const { look, changeTo } = watch(cart('£28'));
    await look();
    expect(await changeTo({})).toBe('(unchanged)');
    expect(await changeTo({ lines: cart('£31', ['pressed']) })).toBe(
      '  Total\n- £28\n+ £31\n~ button "Gift wrap" [ref=e9] (pressed)',
    );
    expect(await changeTo({ url: `${ORIGIN}/orders?page=2` })).toBe('Now at /orders?page=2 "Orders"');
  });

  test('give way to a whole snapshot for another page, whose refs are new', async () => {
    const { look, changeTo } = watch(rows(2));
    await look();
    const shown = await changeTo({ documentId: 'b' });
    expect(shown).toMatch(/^Page \/orders "Orders"/);
    expect(refsIn(shown)).toEqual(['[ref=e3]', '[ref=e4]']);
    expect(await changeTo({ lines: [text('No orders')] })).toBe('Page /orders "Orders"\nNo orders');
  });

  test('leave out the navigation that the last page had too, and keep what differs in it', async () => {
    const menu = (current) => ({
      zone: 'frame',
      parts: ['Home', 'Orders', 'Clients', 'Reports', 'Settings', 'Help'].map((name, at) => ({
        key: 1000 + at,
        role: 'link',
        name,
        states: name === current ? ['current'] : undefined,
      })),
    });
    const { look, changeTo } = watch([menu('Home'), text('Cart: 1', { zone: 'frame' })]);
    expect(await look()).toContain('(current)\nlink "Orders" [ref=e2]\n');
    const shown = await changeTo({
      documentId: 'b',
      lines: [menu('Orders'), text('Cart: 2', { zone: 'frame' }), ...rows(300)],
    });
    expect(shown).toMatch(/^Page .*\n\(Navigation and footer as before.*\nCart: 2\nOrder 1 /);
    const [, last, from] = /Order (\d+) .*\n… .*from=(\d+)/.exec(shown);
    expect(await look({ from: Number(from) })).toMatch(new RegExp(`^Page .*\nOrder ${Number(last) + 1} `));
    expect(await look()).toContain('link "Settings" [ref=');
  });

  test('show a change in a part that was cut, even after a search', async () => {
    const lines = rows(500);
    const { look, changeTo } = watch(lines);
    expect(await look()).not.toContain('Order 300 ');
    lines[299] = text('Order 300 has been refunded in full');
    await look({ find: 'Order 7' });
    expect(await changeTo({})).toBe('- Order 300 | £299.00 | button "Refund"\n+ Order 300 has been refunded in full');
  });

  test('follow a link to a place on a long page', async () => {
    const { look, changeTo } = watch(rows(500));
    await look();
    const lines = rows(500).map((line, at) => ({ ...line, isTarget: at === 399 }));
    expect(await changeTo({ lines })).toMatch(/^Page .*\nOrder 400 /);
    expect(await changeTo({})).toBe('(unchanged)');
  });
});
