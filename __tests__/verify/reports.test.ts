import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeTests } from '../../src/findings/verification.js';
import { hasStoppedEarly } from '../../src/verify/early-stop.js';
import { knownIn } from '../../src/verify/known.js';
import { findReports } from '../../src/verify/reports/find.js';
import { OutputReader, readReports } from '../../src/verify/reports/read.js';
import { tempFolder } from '../support/folders.js';

function read(content) {
  const folder = tempFolder({ report: content });
  return readReports(folder, [join(folder, 'report')]);
}

const counts = (pass, fail, error, skip, complete = true) => ({ pass, fail, error, skip, complete });
const suite = (inner) => `<testsuites><testsuite name="cart">${inner}</testsuite></testsuites>`;

const XML = `<?xml version="1.0"?>
<testsuites tests="99">
  <testsuite name="cart">
    <testcase classname="cart" name="adds"/>
    <testcase classname="cart" name="rounds café" file="test/cart.js" line="7">
      <failure message="\u001b[31mexpected 3\u001b[39m"><![CDATA[at test/cart.js:9]]></failure>
    </testcase>
    <testcase classname="cart" name="later" status="disabled"/>
    <testcase classname="cart" name="throws"><error type="TypeError"/></testcase>
  </testsuite>
</testsuites>
`;
const TAP = `TAP version 14
\u001b[32mok\u001b[39m 1 - adds
not ok 2 - rounds café
  ---
  message: expected 3
  at: test/cart.js:7:1
  ...
ok 3 - later # SKIP no database
not ok 4 - some day # TODO
1..4
`;

describe.each([
  ['JUnit XML', XML, counts(1, 1, 1, 1)],
  ['TAP', TAP, counts(1, 1, 0, 2)],
])('%s', (_, text, expected) => {
  test.each([
    ['UTF-8', text],
    ['a BOM', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['UTF-16LE', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['UTF-16 and no BOM', Buffer.from(text, 'utf16le')],
  ])('reads the same with %s', async (_, content) => {
    const { tests, failures } = await read(content);
    expect(tests).toEqual(expected);
    expect(failures[0]).toMatchObject({ name: 'rounds café', message: 'expected 3', file: 'test/cart.js', line: 7 });
  });
});

test.each([
  ["a suite's own error", suite('<error message="no database"/>'), counts(0, 0, 1, 0)],
  ['a suite that only claims an error', '<testsuite name="cart" errors="1"/>', counts(0, 0, 1, 0)],
  ['a failure beside a skip', suite('<testcase name="a"><skipped/><failure/></testcase>'), counts(0, 1, 0, 0)],
  ['TAP 12, with its plan first', '1..2\nok\nnot ok\n', counts(1, 1, 0, 0)],
  ['two TAP documents', 'TAP version 13\nok 1\n1..1\nTAP version 13\nnot ok 1\n1..1\n', counts(1, 1, 0, 0)],
  ['a point inside YAML', 'not ok 1\n  ---\n  out: |\n    ok 2\n  ...\n1..1\n', counts(0, 1, 0, 0)],
  ['no plan', 'ok 1\n', counts(1, 0, 0, 0, false)],
  ['a plan that is not met', '1..2\nok 1\n', counts(1, 0, 0, 0, false)],
  ['a bail-out', '1..1\nok 1\nBail out! no disk\n', counts(1, 0, 0, 0, false)],
  ['one number twice', '1..2\nok 1\nok 1\n', counts(2, 0, 0, 0, false)],
])('counts %s', async (_, text, expected) => {
  expect((await read(text)).tests).toEqual(expected);
});

test.each(['<testsuites/>', '1..0 # SKIP nothing to do\n'])('%s reads "no tests ran"', async (text) => {
  expect(describeTests((await read(text)).tests)).toBe('no tests ran');
});

test("a runner's own retry is a pass, and is named", async () => {
  const { tests, flaky } = await read(suite('<testcase name="pays"><flakyFailure message="timeout"/></testcase>'));
  expect([tests, flaky]).toMatchObject([counts(1, 0, 0, 0), [{ id: 'cart › pays', message: 'timeout' }]]);
});

test.each([
  ['1..2\nok 1 - a\nnot ok 2 - b\n', true],
  ['1..3\nnot ok 1 - a\nok 2 - b # SKIP\nok 3 - c # SKIP\n', true],
  ['1..3\nnot ok 1 - a\nok 2 - b\nok 3 - c # SKIP\n', false],
  ['1..1\nok 1 - a\n', false],
])('%j ends at a failure: %s', async (text, endsAtFailure) => {
  expect(await read(text)).toMatchObject({ endsAtFailure });
});

test.each([
  ['$ jest --bail', true],
  ['> mocha --bail test/', true],
  ['$ go test -failfast ./...', true],
  ['$ vitest run --bail 2', false],
  ['$ vitest run --bail=0', false],
  ['$ pnpm -r --no-bail test', false],
  ['Try again with --bail', false],
  ['!!!!!!!!!!!!!!!!!!!!!!!!!! stopping after 1 failures !!!!!!!!!!!!!!!!!!!!!!!!!!!', true],
])('with one failure and %j in the log, the runner has stopped early: %s', async (line, expected) => {
  expect(hasStoppedEarly({ evidence: await read('1..1\nnot ok\n'), log: { lines: [line] } })).toBe(expected);
});

test('of nested TAP tests, the innermost failure is named', async () => {
  const { failures } = await read('# Subtest: cart\n    ok 1 - a\n    not ok 2 - b\n    1..2\nnot ok 1 - cart\n1..1\n');
  expect(failures.map(({ id }) => id)).toEqual(['cart › b']);
});

test("tape's assertions are told apart by their test and their turn", async () => {
  const points =
    '# adds\nok 1 should be equal\nnot ok 2 should be equal\n# issue #2\nnot ok 3 should be equal\nok 4 x # SKIP';
  const { tests, failures } = await read(`TAP version 13\n${points}\n1..4\n# tests 4\n`);
  expect(tests).toEqual(counts(1, 2, 0, 1));
  expect(failures.map(({ id }) => id)).toEqual(['adds > should be equal (2)', 'issue #2 > should be equal']);
});

test('output is TAP only if it has a version or a plan', () => {
  const testsIn = (...lines) => {
    const reader = new OutputReader('/repo');
    for (const line of lines) reader.read(line);
    return reader.end()?.tests;
  };
  expect(testsIn('ok  example.com/cart 0.01s', 'not ok, says the linter')).toBeUndefined();
  expect(testsIn('> shop@1.0.0 test', 'TAP version 13', 'ok 1', 'noise', '1..1')).toEqual(counts(1, 0, 0, 0));
});

describe('refuses by name', () => {
  const refusal = (why) => ({ tests: { complete: false }, problems: [expect.stringMatching(why)] });

  test.each([
    [/`report` declares entities/, '<!DOCTYPE a [<!ENTITY b "c">]><testsuite name="&b;"/>'],
    [/`report` nests more than 100/, '<testsuite>'.repeat(100_000)],
    [/`report` nests more than 100/, `${' '.repeat(2000)}ok 1\n1..1\n`],
    [/`report` is not a JUnit report/, '<coverage/>'],
    [/`report` is neither/, '{ "tests": 3 }'],
    [/`report` is empty/, ''],
  ])('%s', async (why, content) => {
    expect(await read(content)).toMatchObject(refusal(why));
  });

  test('a huge file, links and a pipe', async () => {
    const folder = tempFolder({ 'huge.xml': XML, 'real/unit.xml': XML });
    truncateSync(join(folder, 'huge.xml'), 257e6);
    symlinkSync('real/unit.xml', join(folder, 'link.xml'));
    symlinkSync('real', join(folder, 'linked'));
    execFileSync('mkfifo', [join(folder, 'pipe.xml')]);
    const named = async (pattern) => readReports(folder, [...(await findReports(folder, [pattern])).keys()]);
    expect(await named('huge.xml')).toMatchObject(refusal(/`huge.xml` is larger than 256 MB/));
    expect(await named('l*.xml')).toMatchObject(refusal(/`link.xml` is reached by a symbolic link/));
    expect(await named('linked/*.xml')).toMatchObject(refusal(/`linked\/unit.xml` is reached by a symbolic link/));
    expect(await named('pipe.xml')).toMatchObject(refusal(/`pipe.xml` is not a regular file/));
  });
});

describe('a damaged report', () => {
  const RUNS = { seed: 7, numRuns: 400 };
  const INSIDE = { pass: '', fail: '<failure message="no">a &lt; b</failure>', skip: '<skipped/>' };
  const point = (state, at) =>
    ({
      pass: `ok ${at + 1} - t${at}\n`,
      fail: `not ok ${at + 1} - t${at}\n  ---\n  message: no\n  ...\n`,
      skip: `ok ${at + 1} - t${at} # SKIP\n`,
    })[state];
  const reports = fc
    .tuple(fc.array(fc.constantFrom('pass', 'fail', 'skip'), { minLength: 1, maxLength: 25, size: 'max' }), fc.nat(2))
    .map(([states, form]) => {
      const [points, plan] = [states.map(point).join(''), `1..${states.length}\n`];
      const cases = states.map((state, at) => `<testcase name="t${at}">${INSIDE[state]}</testcase>\n`).join('');
      const amount = (wanted) => states.filter((state) => state === wanted).length;
      return {
        bytes: Buffer.from([suite(cases), `TAP version 14\n${points}${plan}`, plan + points][form]),
        tests: counts(amount('pass'), amount('fail'), 0, amount('skip')),
      };
    });
  const place = fc.nat(1e6);
  const total = ({ pass, fail, error, skip }) => pass + fail + error + skip;

  test.each([
    ['cut off', (bytes, at) => bytes.subarray(0, at)],
    ['partly zeros', (bytes, at, size) => Buffer.from(bytes).fill(0, at, Math.min(bytes.length, at + size))],
    ['hit by a stray byte', (bytes, at, size) => Buffer.from(bytes).fill(127 + size, at, at + 1)],
  ])('that is %s is never complete with fewer tests or failures', async (_, damage) => {
    const folder = tempFolder();
    const file = join(folder, 'report');
    const countsOf = async (bytes) => {
      writeFileSync(file, bytes);
      return (await readReports(folder, [file])).tests;
    };
    const size = fc.integer({ min: 1, max: 128 });
    const property = fc.asyncProperty(reports, place, size, async ({ bytes, tests }, at, amount) => {
      expect(await countsOf(bytes)).toEqual(tests);
      const after = await countsOf(damage(bytes, at % bytes.length, amount));
      expect(after.complete && (total(after) !== total(tests) || after.fail < tests.fail)).toBe(false);
    });
    await fc.assert(property, RUNS);
  });
});

test.each([
  ['rounds up', true],
  ['cart > rounds up', true],
  ['test/cart.js::cart::rounds up', true],
  ['\uFEFF# old\r\n  cart › rounds*  \r\n', true],
  ['up', false],
  ['basket > rounds up', false],
  ['# rounds up', false],
])('the known failure %j matches: %s', (text, matches) => {
  expect(knownIn(text)({ id: 'test/cart.js › cart › rounds up', name: 'rounds up' })).toBe(matches);
});
