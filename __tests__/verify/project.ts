import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/compile.mjs';
import { readReport, runCli } from '../support/bundle.js';
import { tempRepository } from '../support/folders.js';

const VITEST = `node ${join(root, 'node_modules/vitest/vitest.mjs')} run --globals`;

/** Lanes that run `cart.test.js` under each real runner, and how that file gets `test`. */
export const RUNNERS = {
  vitest: {
    lane: {
      run: `${VITEST} --reporter=default --reporter=junit --outputFile=reports/unit.xml`,
      reports: 'reports/*.xml',
    },
    preamble: '// Vitest provides test.',
  },
  'node --test': {
    lane: { run: 'node --test --test-reporter=tap cart.test.js' },
    preamble: "import { test } from 'node:test';",
  },
};
export const NODE = RUNNERS['node --test'];

export const cart = (sum = 'a + b', product = 'a * b') =>
  `export const add = (a, b) => ${sum};\nexport const times = (a, b) => ${product};\n`;

export const cartTests = ({ preamble }, more = '') => `${preamble}
import assert from 'node:assert';
import fs from 'node:fs';
import { add, times } from './cart.js';

test('adds', () => {
  assert.strictEqual(add(2, 3), 5);
});
test('multiplies', () => {
  assert.strictEqual(times(2, 3), 6);
});
${more}`;

export const projectFiles = (verify, files = {}, runner = NODE) => ({
  '.github/outrider.yml': JSON.stringify({ verify }),
  '.gitignore': 'reports/\nnode_modules/\noutrider-out/\n*.mark\n',
  'package.json': '{ "type": "module" }\n',
  'cart.js': cart(),
  'cart.test.js': cartTests(runner),
  ...files,
});

export const project = (...given) => tempRepository(projectFiles(...given));

/** Runs `outrider verify`. `lanes` has the report's lanes by name. */
export async function verifyIn(folder, args = [], env = {}) {
  const ended = await runCli(folder, ['verify', ...args], env);
  const report = readReport(folder);
  const lanes = Object.fromEntries(report.verify.lanes.map((lane) => [lane.name, lane]));
  return { ...ended, ...report, lanes, read: (path) => readFileSync(join(folder, 'outrider-out', path), 'utf8') };
}
