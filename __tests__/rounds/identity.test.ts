import { expect, test } from 'vitest';
import { follow, identify, lastingId } from '../../src/rounds/identity.js';
import { lint } from './project.js';

const asFiles = (files) =>
  new Map<string, string>(Object.entries(typeof files === 'string' ? { 'a.js': files } : files));
const asEntries = (findings, more = {}) =>
  findings.map((finding) => ({ ...finding, state: 'open', since: 1, ...more }));
const draft = (location, more = {}) => ({
  source: 'sarif' as const,
  rule: 'lint/bad',
  title: 'Bad',
  location,
  ...more,
});
const scan = (files, earlier = []) =>
  identify(
    lint(asFiles(files)).map((at) => draft(at)),
    asEntries(earlier),
    asFiles(files),
  );
const ids = (findings) => findings.map(({ id }) => id);

const HEAD = "import { load } from './load.js';\nconst cart = load('cart', 1);\n";
const TAIL = 'export const total = cart.sum * 2;\nconsole.log(total, cart.size);\n';
const LINE = "const price = bad(cart, 'net');\n";
const FILE = HEAD + LINE + TAIL;
const twin = (name, call = 'bad') =>
  `function ${name}() {\n  prepare(one, two, three);\n  ${call}(x);\n  finish(four, five, six);\n}\n`;

test.for<[string, unknown]>([
  ['lines above', `// a\n// b\n${FILE}`],
  ['a move', HEAD + TAIL + LINE],
  ['reformatting', `${HEAD}const price =\r\n\tbad(\r\n\t\tcart,\r\n\t\t"net",\r\n\t)\r\n${TAIL}`],
  ['an edit', `${HEAD}let cost = bad(cart, 'gross', 2);\n${TAIL}`],
  ['an edit of it and its neighbours', FILE.replaceAll('cart', 'basket')],
  ['a rename', { 'lib/b.ts': FILE }],
  ['a rename and an edit', { 'lib/b.ts': `// new\n${HEAD}let cost = bad(cart);\n${TAIL}` }],
  ['a move to another file', { 'a.js': HEAD, 'b.js': LINE + TAIL }],
  ['a move to another file and an edit', { 'a.js': HEAD, 'b.js': `let cost = bad(cart, 'gross');\n${TAIL}` }],
])('the id survives %s', ([, changed]) => {
  const first = scan(FILE);
  expect(ids(scan(changed, first as never))).toEqual(ids(first));
});

test('the same line in an unrelated file is another finding', () => {
  const first = scan(FILE);
  for (const files of [{ 'a.js': HEAD + TAIL }, {}]) {
    const [second] = scan({ ...files, 'b.js': `start(now, here);\n${LINE}stop(later, there);\n` }, first as never);
    expect(second.id).not.toBe(first[0].id);
  }
});

test('a fixed finding comes back only in its own surroundings, wherever they have moved', () => {
  const [first] = scan(FILE);
  const idIn = (files) =>
    identify([draft(lint(asFiles(files))[0])], asEntries([first], { state: 'fixed' }), asFiles(files))[0].id;
  const unrelated = `start(now, here);\n${LINE}stop(later, there);\n`;
  expect(idIn({ 'a.js': unrelated, 'b.js': FILE.replace('bad', 'good') })).not.toBe(first.id);
  expect(idIn({ 'a.js': FILE.replace('bad', 'good') + `start(now, here);\n${LINE}${TAIL}` })).not.toBe(first.id);
  expect(idIn({ 'a.js': 'start();\n', 'b.js': FILE.replace("'net'", "'gross'") })).toBe(first.id);
});

test('identical lines are told apart when one is fixed or a third is inserted above', () => {
  const first = scan(twin('a') + twin('b'));
  const [a, b] = ids(first);
  expect(a).not.toBe(b);
  expect(ids(scan(twin('a', 'good') + twin('b'), first as never))).toEqual([b]);
  expect(ids(scan(twin('b'), first as never))).toEqual([b]);
  expect(ids(scan(twin('b') + twin('a'), first as never))).toEqual([b, a]);
  const [third, ...rest] = ids(scan(twin('c') + twin('a') + twin('b'), first as never));
  expect(rest).toEqual([a, b]);
  expect(rest).not.toContain(third);
});

test('ids depend on neither order nor wording, and the lasting id is the one given with no ledger', () => {
  const files = asFiles(twin('a') + twin('b'));
  const drafts = lint(files).flatMap((at) => [draft(at), draft(at, { rule: 'lint/other' })]);
  const first = identify(drafts, [], files);
  expect(new Set(ids(first)).size).toBe(4);
  const reworded = drafts.map((one) => ({ ...one, title: 'Worse' })).reverse();
  expect(ids(identify(reworded, [], files)).reverse()).toEqual(ids(first));
  expect(ids(identify(reworded, asEntries(first), files)).reverse()).toEqual(ids(first));

  const [renamed] = scan({ 'b.js': FILE }, scan(FILE) as never);
  expect(lastingId(renamed)).toBe(scan({ 'b.js': FILE })[0].id);
});

test("a model may name another rule and range, but a linter's other rule is another finding", () => {
  const files = asFiles(FILE);
  for (const source of ['review', 'sarif']) {
    const first = identify([draft({ path: 'a.js', line: 3 }, { source })], [], files);
    const again = draft({ path: 'a.js', line: 2, endLine: 3 }, { source, rule: 'other' });
    expect(identify([again], asEntries(first), files)[0].id === first[0].id).toBe(source === 'review');
  }
});

test('a dismissal that still stands in its place does not cover a new copy', () => {
  const dismissed = asEntries(scan(twin('a')), { state: 'dismissed' });
  const [copy] = identify([draft({ path: 'a.js', line: 3 })], dismissed, asFiles(twin('b') + twin('a')));
  expect(copy.id).not.toBe(dismissed[0].id);
});

test('follow finds the present place, tells an edit, and loses what was deleted', () => {
  const entries = asEntries(scan(FILE));
  const now = (files) => follow(entries, asFiles(files)).get(entries[0].id);
  expect(now({ 'b.js': `\n\n${FILE}` })).toMatchObject({ location: { path: 'b.js', line: 5 }, edited: false });
  expect(now(`${HEAD}const price = good(\n  cart);\n${TAIL}`)).toMatchObject({
    location: { line: 3, endLine: 4 },
    edited: true,
  });
  expect(now(HEAD + TAIL)).toBeUndefined();

  const twins = asEntries(scan(twin('a') + twin('b')));
  expect([...follow(twins, asFiles(twin('b'))).keys()]).toEqual([twins[1].id]);
});

test('a thousand look-alikes keep their ids through a shift and a mass rename', () => {
  const first = scan('bad(x);\n'.repeat(1000));
  expect(ids(scan(`start();\n${'bad(x);\n'.repeat(1000)}`, first as never))).toEqual(ids(first));

  const tree = (folder) => Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`${folder}/${n}/index.js`, FILE]));
  const many = scan(tree('old'));
  expect(ids(scan(tree('new'), many as never))).toEqual(ids(many));
});

test('a finding whose file is missing, empty or too short still gets a lasting id', () => {
  const drafts = [1, 9].flatMap((line) => ['gone.js', 'empty.js', 'a.js'].map((path) => draft({ path, line })));
  const files = asFiles({ 'empty.js': '', 'a.js': 'x' });
  const first = identify(drafts, [], files);
  expect(new Set(ids(first)).size).toBe(6);
  expect(ids(identify(drafts, asEntries(first), files))).toEqual(ids(first));
});
