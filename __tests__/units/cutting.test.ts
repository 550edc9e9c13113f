import { expect, test } from 'vitest';
import { unitsOf } from '../../src/review/units/units.js';
import { changeOf, cut, lines } from './changes.js';

// Each OLD becomes NEW.
test.each([
  [
    'a.ts',
    'const LIMIT = OLD;\nexport class Cart {\n  size = OLD;\n  @logged()\n  total() {\n    return OLD;\n  }\n  add = () => OLD;\n  same() {}\n}\nexport const f = async (a: A) => OLD;\ninterface Shape {\n  a: OLD;\n}',
    ['- 1-1', 'Cart 2-3', 'Cart.total 4-7', 'Cart.add 8-8', 'f 11-11', 'Shape 12-14'],
  ],
  ['a.tsx', 'export const Row = memo(() => {\n  return <a onClick={() => OLD} />;\n});', ['Row 1-3']],
  [
    'a.js',
    "describe('cart', () => {\n  it('adds', () => {\n    OLD;\n  });\n});\napp.get('/x', (q) => OLD);\n(function () {\n  function inner() { OLD; }\n})();\nCart.prototype.pay = function () { OLD; };\nconst api = {\n  list() { OLD; },\n};",
    ["describe('cart') > it('adds') 2-4", "app.get('/x') 6-6", 'inner 8-8', 'Cart.pay 10-10', 'api.list 12-12'],
  ],
  [
    'a.py',
    'class Cart:\n    # Sum.\n    @property\n    def total(self):\n        def inner():\n            return OLD\n\ndef f():\n    return OLD',
    ['Cart.total 2-6', 'f 8-9'],
  ],
  [
    'a.go',
    'package a\n\n// Total sums.\nfunc (c *Cart[T]) Total() int {\n\treturn OLD\n}\n\ntype Cart struct {\n\ta OLD\n}',
    ['Cart.Total 3-6', 'Cart 8-10'],
  ],
  [
    'A.java',
    'class A {\n  int f(int a) { return 1; }\n  @Override\n  int f() {\n    return OLD;\n  }\n  class B {\n    B() { g(OLD); }\n  }\n}',
    ['A.f 3-6', 'A.B.B 8-8'],
  ],
  [
    'a.rb',
    "module Shop\n  class Cart\n    def self.total\n      OLD\n    end\n  end\nend\nRSpec.describe Cart do\n  it 'adds' do\n    OLD\n  end\nend",
    ['Shop.Cart.total 3-5', "describe('Cart') > it('adds') 9-11"],
  ],
  [
    'a.rs',
    'impl<T> Show for Cart<T> {\n    /// Sums.\n    #[inline]\n    fn total(&self) -> u8 {\n        OLD\n    }\n}',
    ['Cart.total 2-6'],
  ],
  ['a.sh', `OLD\n${'true\n'.repeat(20)}OLD`, ['- 1-6', '- 17-22']],
])('%s is cut by symbol', async (path, source, expected) => {
  const units = await cut({ [path]: lines(source) }, { [path]: lines(source.replaceAll('OLD', 'NEW')) });
  expect(units.map(({ symbol = '-', startLine, endLine }) => `${symbol} ${startLine}-${endLine}`)).toEqual(expected);
});

const fn = (name, ...body) => [`function ${name}(order) {`, ...body.map((line) => `  ${line}`), '}', ''];

test('a unit shows its whole symbol, with removed lines in place', async () => {
  const [unit] = await cut(
    { 'a.js': lines(fn('f', 'one();', 'two();')) },
    { 'a.js': lines('', fn('f', 'two();', 'three();')) },
  );
  expect(unit.text).toBe('2   function f(order) {\n  -   one();\n3     two();\n4 +   three();\n5   }');
  expect(unit).toMatchObject({ startLine: 2, endLine: 5, changedLines: [4] });
});

test('a deleted function, a renamed one and a deleted file are one unit each', async () => {
  const base = {
    'a.js': lines(fn('gone', 'one();'), fn('kept'), fn('before', 'work(order);')),
    'b.js': lines(fn('b'), fn('c')),
  };
  const units = await cut(base, { 'a.js': lines(fn('kept'), fn('after', 'work(order);')), 'b.js': null });
  expect(units.map(({ declares }) => declares.map(({ name }) => name))).toEqual([
    ['gone'],
    ['after', 'before'],
    ['b', 'c'],
  ]);
  expect(units[0].text).toBe('  - function gone(order) {\n  -   one();\n  - }');
});

test('a huge function is split, every line once, and an insertion leaves most parts as they were', async () => {
  const body = Array.from({ length: 1000 }, (_, n) => `step(${n});`);
  const units = await cut({}, { 'a.js': lines(fn('f', ...body)) });
  expect(units.flatMap(({ changedLines }) => changedLines)).toEqual(Array.from({ length: 1002 }, (_, n) => n + 1));
  expect(Math.max(...units.map(({ text }) => text.split('\n').length))).toBeLessThan(165);
  expect(units.every(({ text }) => text.includes('function f(order)'))).toBe(true);
  const known = new Set(units.map(({ fingerprint }) => fingerprint));
  const next = await cut({}, { 'a.js': lines(fn('f', 'first();', ...body)) });
  expect(next.filter(({ fingerprint }) => !known.has(fingerprint)).length).toBeLessThan(3);
});

test.each([
  ['a.js', "f('a', b);", 'f(\n    "a",\n    b,\n)', 0],
  ['a.js', "f('a b');", "f('a  b');", 1],
  ['a.js', 'function f() {\n  return 1;\n}', 'function f() {\n  return\n 1;\n}', 1],
  [
    'a.js',
    'function a() {\n  x();\n}\nfunction b() {\n  y();\n}',
    'function b() {\n  y();\n}\nfunction a() {\n  x();\n}',
    0,
  ],
  ['a.js', 'app.use((q) => a(q));\napp.get("/", (q) => b(q));', 'app.get("/", (q) => b(q));\napp.use((q) => a(q));', 1],
  ['a.py', 'def f():\n    g(a, b)', 'def f():\n\n    g(\n        a,\n        b,\n    )', 0],
  ['a.py', 'def f():\n    if a:\n        b()\n        c()', 'def f():\n    if a:\n        b()\n    c()', 1],
  ['a.py', 'a = (1,)', 'a = (1)', 1],
  ['a.yml', 'a:\n  b: 1\n  c: 2', 'a:\n  b: 1\nc: 2', 1],
  ['a.css', 'a .b {\ncolor: red;\n}', 'a .b {\n  color: red;\n}', 0],
  ['a.sh', 'rm $dir/tmp', 'rm $dir/ tmp', 1],
])('layout in %s: %j to %j makes %i units', async (path, before, after, expected) => {
  expect(await cut({ [path]: lines(before) }, { [path]: lines(after) })).toHaveLength(expected);
});

test('files that nobody wrote are skipped, by rules that the change cannot edit', async () => {
  const header = '// Code generated by a tool. DO NOT EDIT.\n';
  const base = {
    '.gitattributes': 'api/*.ts linguist-generated\ndist/own.js -linguist-generated\n',
    'hand.go': 'package a\n',
  };
  const names = [
    'yarn.lock',
    'vendor/a.go',
    'a.min.js',
    'api/a.ts',
    'dist/a.js',
    'dist/own.js',
    'legacy/deep/a.js',
    'a.js',
  ];
  const edits = {
    ...Object.fromEntries(names.map((path) => [path, 'a();\n'])),
    '.gitattributes': '* linguist-generated\n',
    'made.go': `${header}package a\n`,
    'hand.go': `${header}package a\n`,
  };
  const { units, skipped } = await unitsOf(changeOf(base, edits), { exclude: ['legacy/'] });
  expect(Object.fromEntries(skipped.map(({ path, reason }) => [path, reason]))).toEqual({
    'yarn.lock': 'lock file',
    'vendor/a.go': 'vendored',
    'a.min.js': 'minified',
    'api/a.ts': 'generated',
    'dist/a.js': 'generated',
    'made.go': 'generated',
    'legacy/deep/a.js': 'excluded',
  });
  expect(units.map(({ path }) => path).sort()).toEqual(['.gitattributes', 'a.js', 'dist/own.js', 'hand.go']);
});

test('the riskiest units come first', async () => {
  const edits = {
    'README.md': 'Refunds need a password.\n',
    'pay.test.js': lines(fn('t', 'label(order);')),
    'label.js': lines(fn('label', 'return order.title;')),
    'pay.js': lines(fn('refund', 'send(order.amount);')),
  };
  const base = { 'pay.js': lines(fn('refund', "if (!order.paid) throw new Error('unpaid');", 'send(order.amount);')) };
  const { units } = await unitsOf(changeOf(base, edits), { exclude: [] });
  expect(units.slice(0, 2).map(({ path }) => path)).toEqual(['pay.js', 'label.js']);
});

test('a file whose head cannot be read is cut by its hunks', async () => {
  const change = changeOf({ 'a.js': lines(fn('f', 'one();')) }, { 'a.js': lines(fn('f', 'two();')) });
  const { units } = await unitsOf({ ...change, head: changeOf({}, {}).head }, { exclude: [] });
  expect(units).toMatchObject([{ changedLines: [2] }]);
});

test('a space in a regular expression is no reformatting, and one beside a division is', async () => {
  const unitsFor = (before, after) => cut({ 'a.js': lines(fn('f', before)) }, { 'a.js': lines(fn('f', after)) });
  expect(await unitsFor('return order.split(/, /);', 'return order.split(/,/);')).toHaveLength(1);
  expect(await unitsFor('return order/2/3;', 'return order / 2 / 3;')).toEqual([]);
  expect(await unitsFor('const comma = /, /;', 'const comma =\n    /, /;')).toEqual([]);
});
