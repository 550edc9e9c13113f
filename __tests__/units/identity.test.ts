import fc from 'fast-check';
import { expect, test } from 'vitest';
import { relatedIn } from '../../src/review/units/related.js';
import { changeOf, cut, lines } from './changes.js';

const fn = (name, ...body) => [`export function ${name}(order) {`, ...body.map((line) => `  ${line}`), '}', ''];
const prints = async (...args) => (await cut(...args)).map(({ fingerprint }) => fingerprint);

const STEPS = ["load(order, 'all');", 'count(order.items, 1);', 'save(order.total, 2);', 'close(order.id, 3);'];
const EDITED = STEPS.toSpliced(1, 0, 'check(order);');
const BASE = { 'a.js': lines(fn('other', 'rest();'), fn('f', ...STEPS)) };
const HEAD = lines(fn('other', 'rest();'), fn('f', ...EDITED));

test('a fingerprint survives moving, reformatting, renaming and rebasing', async () => {
  const known = await prints(BASE, { 'a.js': HEAD });
  expect(known).toEqual([expect.stringMatching(/^[\da-f]{8}$/)]);
  expect(await prints(BASE, { 'a.js': lines('', fn('f', ...EDITED), fn('other', 'rest();')) })).toEqual(known);
  const reformatted = HEAD.replaceAll("'", '"').replaceAll(';', '').replaceAll(', ', ',\n\t');
  expect(await prints(BASE, { 'a.js': reformatted })).toEqual(known);
  expect(await prints(BASE, { 'b.js': HEAD }, { 'b.js': 'a.js' })).toEqual(known);
  const upstream = (text) => `// New.\n${text.replace('rest', 'sleep').replace('id, 3', 'id, 4')}`;
  expect(await prints({ 'a.js': upstream(BASE['a.js']) }, { 'a.js': upstream(HEAD) })).toEqual(known);
});

test('different bodies have different fingerprints, and each added line is in one unit', async () => {
  const body = fc.array(fc.constantFrom(...EDITED, 'await this.shop.one();', 'await this.shop.two();'), {
    maxLength: 7,
  });
  const property = fc.asyncProperty(body, body, async (a, b) => {
    const units = await Promise.all(
      [a, b].map((steps) => cut(BASE, { 'a.js': lines(fn('other', 'rest();'), fn('f', ...steps)) })),
    );
    expect(units[0][0]?.fingerprint === units[1][0]?.fingerprint).toBe(a.join() === b.join());
    const fresh = a.flatMap((step, index) => (STEPS.includes(step) ? [] : [index + 6]));
    expect(units[0].flatMap(({ changedLines }) => changedLines)).toEqual(expect.arrayContaining(fresh));
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
});

test('moving an added line within its function is a new change', async () => {
  const at = (index) =>
    prints(BASE, { 'a.js': lines(fn('other', 'rest();'), fn('f', ...STEPS.toSpliced(index, 0, 'check(order);'))) });
  expect(await at(1)).not.toEqual(await at(3));
});

test('identical units differ', async () => {
  const twice = lines(fn('f', 'a();'), fn('f', 'a();'));
  expect(new Set(await prints({}, { 'a.js': twice, 'b.js': twice })).size).toBe(4);
});

test('editing a unit changes the surroundings of its callers and callees alone', async () => {
  const files = (body) => ({
    'cart.js': lines("import { tax } from './tax.js';", '', fn('get', body, 'return tax(order);')),
    'tax.js': lines(fn('tax', 'return 1;')),
    'page.js': lines("import { get } from './cart.js';", '', fn('page', 'return get(order);')),
    'other.js': lines("import { get } from 'lodash';", '', fn('other', 'return get(order) + cache.get(order);')),
    'far/cart.js': lines(fn('get', 'return 2;')),
    'far/page.js': lines("import { get } from './cart.js';", '', fn('farPage', 'return get(order);')),
  });
  const [first, second] = [await cut({}, files('one();')), await cut({}, files('two();'))];
  const differing = (key) =>
    second.filter((unit, index) => unit[key] !== first[index][key]).map(({ symbol }) => symbol);
  expect(differing('fingerprint')).toEqual(['get']);
  expect(differing('surroundings')).toEqual(['page', 'tax']);
});

async function related(base, edits) {
  const units = await cut(base, edits);
  const lists = await relatedIn(changeOf(base, edits))(units);
  return lists.flat().map(({ relation, path, line, symbol }) => `${relation} ${path}:${line} ${symbol}`);
}

test.each([
  {
    'cart.js': lines("import { tax } from './tax.js';", fn('total', 'return tax(OLD);')),
    'tax.js': lines(fn('tax')),
    'page.js': lines("import * as cart from './cart.js';", fn('page', 'cart.total();')),
    'other.js': lines(fn('total'), fn('other', 'total();')),
    expected: ['caller page.js:3 page', 'callee tax.js:1 tax'],
  },
  {
    'shop/cart.py': 'from .rates import tax\nclass Cart:\n    def get(self):\n        return tax(OLD)\n',
    'shop/rates.py': 'def tax(a):\n    pass\n',
    'views.py': 'from shop.cart import Cart\ndef view(cart):\n    cart.get()\ndef other(query):\n    query.get()\n',
    expected: ['caller views.py:3 view', 'callee shop/rates.py:1 tax'],
  },
  {
    'cart/a.go': 'package cart\nfunc Total() int {\n\treturn tax(OLD)\n}\n',
    'cart/b.go': 'package cart\nfunc tax(a int) int { return a }\n',
    'main.go': 'package main\nimport (\n\t"x/cart"\n)\nfunc main() { cart.Total() }\nfunc b() { bill.Total() }\n',
    expected: ['caller main.go:5 main', 'callee cart/b.go:2 tax'],
  },
  {
    'Cart.java': 'class Cart {\n  int total() { return Rates.tax(OLD); }\n}\n',
    'Rates.java': 'class Rates {\n  static int tax(int a) { return a; }\n}\n',
    'Page.java': 'class Page {\n  void show(Cart c) { c.total(); }\n}\n',
    expected: ['caller Page.java:2 Page.show', 'callee Rates.java:2 Rates.tax'],
  },
  {
    'cart.rb': 'class Cart\n  def total\n    Rates.tax OLD\n  end\nend\n',
    'rates.rb': 'module Rates\n  def self.tax(a)\n  end\nend\n',
    'page.rb': 'def show\n  @cart.total\nend\n',
    expected: ['caller page.rb:2 show', 'callee rates.rb:2 Rates.tax'],
  },
  {
    'src/cart.rs': 'use crate::rates::tax;\npub fn total() -> u8 {\n    tax(OLD)\n}\n',
    'src/rates.rs': 'pub fn tax(a: u8) -> u8 { a }\n',
    'src/main.rs': 'mod cart;\nfn main() { cart::total(); }\n',
    expected: ['caller src/main.rs:2 main', 'callee src/rates.rs:1 tax'],
  },
])('unchanged callers and callees are found: $expected', async ({ expected, ...base }) => {
  const [path, text] = Object.entries(base)[0];
  expect(await related(base, { [path]: text.replace('OLD', 'NEW') })).toEqual(expected);
});

test('callers of a renamed symbol and of a deleted file are found', async () => {
  const page = lines("import { total } from './cart.js';", fn('page', 'total();'));
  const base = { 'cart.js': lines(fn('total', 'work(order);')), 'page.js': page };
  expect(await related(base, { 'cart.js': lines(fn('sum', 'work(order);')) })).toEqual(['caller page.js:3 page']);
  expect(await related(base, { 'cart.js': null })).toEqual(['caller page.js:3 page']);
});
