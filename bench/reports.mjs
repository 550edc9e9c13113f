// Time and memory of `outrider verify` on large test reports, beside each format's parser with nothing around it.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../scripts/compile.mjs';
import { measureNode, printMachine, target } from './measure.mjs';
import { cliAt, runNode, scratchFolder } from './outrider.mjs';

const SIZES = [50_000, 200_000];
const FAILING_EVERY = 100;
const { values: options } = parseArgs({ options: { cli: { type: 'string' } } });
const cli = cliAt(options.cli);

const nameOf = (at) => `order ${at} keeps its total when a line is removed`;
const stackOf = (at) => `AssertionError: expected ${at} to be 0\n      at test/orders-${at % 500}.test.js:${at % 90}:7`;
const cases = (size, passing, failing) =>
  Array.from({ length: size }, (_, at) => (at % FAILING_EVERY === 0 ? failing : passing)(at)).join('\n');
const opening = (at) => `<testcase classname="test/orders-${at % 500}.test.js" name="${nameOf(at)}" time="0.004"`;

const FORMATS = {
  'JUnit XML': {
    text: (size) =>
      `<testsuites><testsuite name="orders">\n${cases(
        size,
        (at) => `${opening(at)}/>`,
        (at) => `${opening(at)}><failure message="expected ${at} to be 0">${stackOf(at)}</failure></testcase>`,
      )}\n</testsuite></testsuites>\n`,
    parser: "new (require('saxes').SaxesParser)()",
  },
  TAP: {
    text: (size) =>
      `TAP version 14\n${cases(
        size,
        (at) => `# Subtest: ${nameOf(at)}\nok ${at + 1} - ${nameOf(at)}\n  ---\n  duration_ms: 4.1\n  ...`,
        (at) => `not ok ${at + 1} - ${nameOf(at)}\n  ---\n  stack: |-\n    ${stackOf(at)}\n  ...`,
      )}\n1..${size}\n`,
    parser: "new (require('tap-parser').Parser)()",
  },
};

async function measure({ text, parser }, size) {
  const folder = scratchFolder();
  const file = join(folder, 'report');
  execFileSync('git', ['init', '--quiet', folder]);
  writeFileSync(file, text(size));
  const verify = (env) => runNode([cli, 'verify', '--reports', 'report'], { cwd: folder, env });
  const runs = [await measureNode(verify), await measureNode(verify), await measureNode(verify)];
  const { tests } = JSON.parse(readFileSync(join(folder, 'outrider-out/report.json'), 'utf8')).verify.lanes[0];
  if (!tests.complete || tests.fail !== size / FAILING_EVERY || tests.pass + tests.fail !== size) {
    throw new Error(`Miscounted: ${JSON.stringify(tests)}`);
  }
  const bare = `const parser = ${parser}; fs.createReadStream(process.argv[1], 'utf8').on('data', (text) => parser.write(text))`;
  const peer = await measureNode((env) => runNode(['-e', bare, file], { cwd: root, env }));
  return {
    fileMB: Math.round(statSync(file).size / 1e6),
    seconds: runs.map(({ seconds }) => seconds).sort((a, b) => a - b)[1],
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
    parserSeconds: peer.seconds,
    parserMegabytes: peer.megabytes,
  };
}

printMachine();
for (const [name, format] of Object.entries(FORMATS)) {
  const rows = {};
  for (const size of SIZES) rows[size] = await measure(format, size);
  console.log(`\n${name}`);
  console.table(rows);
  const [small, large] = Object.values(rows);
  const growth = large.seconds / small.seconds;
  target('time for 200,000 cases', `${large.seconds} s`, large.seconds < 3, '3 s');
  target('memory', `${large.megabytes} MB`, large.megabytes < 200, '200 MB');
  target('time with four times the cases', `${growth.toFixed(1)} times`, growth <= 4, '4 times');
}
