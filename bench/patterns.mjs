// Looks for regular expressions in src that take more than linear time: node bench/patterns.mjs [part of a path]
// It repeats each piece of a few texts that a pattern matches, and fails on a slow one that slow-patterns.json does not explain.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import RandExp from 'randexp';
import { parseSync } from 'vite';
import { compile, root } from '../scripts/compile.mjs';

const SAMPLES = 24;
const MOST_TEXTS = 600;
const SIZES = { first: 3000, small: 8000, large: 32_000 };
/** Four times the text takes four times as long in linear time, and sixteen in quadratic. */
const SLOW = { firstMs: 1, largeMs: 60, growth: 8, timeoutMs: 3000 };
const UNBOUNDED = /[*+]|\{\d+,\}/;

const explained = JSON.parse(readFileSync(join(root, 'bench/slow-patterns.json'), 'utf8'));
const files = readdirSync(join(root, 'src'), { recursive: true })
  .map((path) => `src/${path.replaceAll(sep, '/')}`)
  .filter((path) => path.endsWith('.ts') && path.includes(process.argv[2] ?? ''))
  .sort();
const textOf = (path) => readFileSync(join(root, path), 'utf8');

function literalsIn(node) {
  if (typeof node !== 'object' || node === null) return [];
  return node.regex ? [new RegExp(node.regex.pattern, node.regex.flags)] : Object.values(node).flatMap(literalsIn);
}

/** Those that modules put together as they load. */
async function builtPatterns() {
  const built = [];
  const Native = RegExp;
  await compile(async (build) => {
    globalThis.RegExp = new Proxy(Native, {
      construct(_, parts) {
        const caller = new Error().stack.split('\n')[2];
        const file = files.find((path) => caller.includes(`/${path.replace(/\.ts$/, '.js')}:`));
        const pattern = new Native(...parts);
        if (file && !caller.includes('/node_modules/')) built.push({ file, pattern });
        return pattern;
      },
    });
    for (const file of files.filter((path) => textOf(path).includes('new RegExp(')))
      await import(pathToFileURL(join(build, file.replace(/\.ts$/, '.js'))).href);
    globalThis.RegExp = Native;
  });
  return built;
}

function samplesOf({ source }) {
  // RandExp knows neither look-behind, nor named groups, nor Unicode properties.
  const plain = source
    .replace(/\(\?<(?:[=!]|\w+>)/g, (opening) => (opening === '(?<!' ? '(?!' : '(?:'))
    .replace(/\\p\{N\w?\}/g, '1')
    .replace(/\\p\{Lu\}/g, 'A')
    .replace(/\\p\{[\w=]+\}/gi, 'a');
  let seed = 1;
  const randInt = (from, to) => from + ((seed = (seed * 48_271) % 2_147_483_647) % (to - from + 1));
  const maker = Object.assign(new RandExp(plain), { max: 2, randInt });
  return Array.from({ length: SAMPLES }, () => maker.gen().slice(0, 60));
}

/** Each is a start, and a piece to repeat after it. */
function pumpsOf(pattern) {
  const pumps = samplesOf(pattern).flatMap((sample) =>
    sample.split('').flatMap((letter, at) => [
      [sample.slice(0, at), letter],
      [sample.slice(0, at), sample.slice(at, at + 2)],
      ['', sample.slice(0, at + 1)],
      ['', `${sample.slice(0, at + 1)} `],
    ]),
  );
  const common = [' ', '\n', 'a', '1', 'a ', 'a.', 'a-', 'a/', '1,'].map((piece) => ['', piece]);
  const distinct = [...new Map(pumps.map((pump) => [pump.join('\0'), pump])).values()];
  return [...common, ...distinct.filter((_, index) => index % Math.ceil(distinct.length / MOST_TEXTS) === 0)];
}

const search = new Script('globalThis.searchOnce()');

/** Processor time, which a busy machine hardly changes. */
function msFor(pattern, [start, piece], size) {
  const text = `${start}${piece.repeat(size / piece.length)}\0\n\0`;
  let ms = Infinity;
  globalThis.searchOnce = () => {
    const began = process.cpuUsage();
    text.replace(pattern, '');
    const { user, system } = process.cpuUsage(began);
    ms = (user + system) / 1000;
  };
  try {
    search.runInThisContext({ timeout: SLOW.timeoutMs });
  } catch {
    // It ran out of time.
  }
  return ms;
}

function slowPump(pattern) {
  const best = (pump, size) => Math.min(msFor(pattern, pump, size), msFor(pattern, pump, size));
  return pumpsOf(pattern).find((pump) => {
    if (msFor(pattern, pump, SIZES.first) < SLOW.firstMs) return false;
    const large = msFor(pattern, pump, SIZES.large);
    if (large < SLOW.largeMs) return false;
    return large === Infinity || best(pump, SIZES.large) / best(pump, SIZES.small) > SLOW.growth;
  });
}

const literals = files.flatMap((file) =>
  literalsIn(parseSync(file, textOf(file)).program).map((pattern) => ({ file, pattern })),
);
const all = [...literals, ...(await builtPatterns())];
const open = all.filter(({ pattern }) => UNBOUNDED.test(pattern.source));
const verdicts = new Map();
let [known, unknown] = [0, 0];
for (const { file, pattern } of open) {
  if (!verdicts.has(String(pattern))) verdicts.set(String(pattern), slowPump(pattern));
  const pump = verdicts.get(String(pattern));
  if (!pump) continue;
  if (explained[file]?.[String(pattern)]) known++;
  else {
    unknown++;
    console.log(`${file}: ${pattern}\n  is slow on ${JSON.stringify(pump[0])} and many of ${JSON.stringify(pump[1])}`);
  }
}
console.log(`${all.length} patterns, ${open.length} with an open repeat: ${unknown} slow, ${known} more explained.`);
process.exitCode = unknown > 0 ? 1 : 0;
