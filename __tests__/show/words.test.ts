import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { differenceOf } from '../../src/show/difference.js';
import { FIT, ranked } from '../../src/show/fit.js';
import { readWish } from '../../src/show/wish.js';

test.each([
  ['#checkout', { selector: '#checkout' }],
  ['`.cart > li` on /cart', { selector: '.cart > li', route: '/cart' }],
  ['button.primary at phone width', { selector: 'button.primary', viewport: 'phone' }],
  ['a[href="/on /x"]', { selector: 'a[href="/on /x"]', route: undefined }],
  ['css=main p', { selector: 'main p' }],
  ['/cart?step=2', { route: '/cart?step=2', readings: [] }],
  ['the menu on a phone on /shop', { route: '/shop', viewport: 'phone' }],
])('%j is read', (text, wish) => {
  expect(readWish(text)).toMatchObject(wish);
});

test.each(['example.com', 'order #12', 'Total: 5', 'the table', 'pay on delivery'])('%j is words', (text) => {
  expect(readWish(text).selector).toBeUndefined();
});

test.each([undefined, ' ', '?!', 'x'.repeat(301)])('%j is refused', (text) => {
  expect(() => readWish(text)).toThrow('Say what to show');
});

const element = (kind, label, more = {}) => ({ kind, label, aliases: [], isVisible: true, isInFrame: false, ...more });
const PAGE = [
  element('link', 'Checkout', { isInFrame: true }),
  element('link', 'Order summary', { isInFrame: true }),
  element('heading', 'Order summary'),
  element('section', 'Order summary'),
  element('text', 'You can change the address and the date at checkout, until the parcel has left us.'),
  element('button', 'Check out'),
  element('button', 'Invoice'),
  element('button', 'New invoice'),
  element('button', '', { aliases: ['close-cart'] }),
  element('link', 'Gift cards'),
  element('field', 'Crème fraîche'),
  element('button', '今すぐ購入する'),
  element('table', 'Prices'),
];
const best = (text) => ranked(PAGE, readWish(text).readings)[0];

test.each([
  ['the checkout button', 'button', 'Check out'],
  ['the checkout link', 'link', 'Checkout'],
  ['order summary', 'section', 'Order summary'],
  ['the order summary heading', 'heading', 'Order summary'],
  ['the new invoice button', 'button', 'New invoice'],
  ['the new price table', 'table', 'Prices'],
  ['the table', 'table', 'Prices'],
  ['gift card', 'link', 'Gift cards'],
  ['close cart button', 'button', ''],
  ['creme fraiche field', 'field', 'Crème fraîche'],
  ['購入', 'button', '今すぐ購入する'],
])('%j is the %s %j', (text, kind, label) => {
  expect(best(text)).toMatchObject({ kind, label });
  expect(best(text).fit).toBeGreaterThanOrEqual(FIT.fair);
});

test('every word and the kind must fit, and words in a sentence fit weakly', () => {
  expect(best('the express checkout button')).toBeUndefined();
  expect(best('the checkout form')).toBeUndefined();
  expect(best('check')?.fit).toBeLessThan(FIT.certain);
  expect(best('parcel').fit).toBeLessThan(FIT.fair);
});

/** A block of one grey in a white picture. */
function picture({ x = 4, width = 10, grey = 100, corner = 255 } = {}) {
  const png = new PNG({ width: x + width + 4, height: 18 });
  png.data.fill(255);
  png.data.fill(corner, png.data.length - 4, png.data.length - 1);
  for (let row = 4; row < 14; row++) {
    png.data.fill(Buffer.from([grey, grey, grey, 255]), (row * png.width + x) * 4, (row * png.width + x + width) * 4);
  }
  return { png: PNG.sync.write(png), box: { x, y: 4, width, height: 10 }, isCut: false };
}

test.each([
  ['a move', { x: 1 }, { state: 'same', differing: 0 }],
  ['a near shade', { grey: 112 }, { state: 'changed', differing: 100, pixels: 100 }],
  ['a wider box', { width: 15 }, { state: 'changed', differing: 50, pixels: 150 }],
  ['a neighbour', { corner: 0 }, { state: 'surroundings', differing: 0 }],
])('the difference of %s', (_name, change, expected) => {
  expect(differenceOf(picture(), picture(change))).toMatchObject(expected);
});
