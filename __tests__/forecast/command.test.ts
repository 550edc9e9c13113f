import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gatherSamples } from '../../src/journal/forecast/gather.js';
import { historyText } from '../../src/journal/forecast/history.js';
import { edit, mender, planFor } from '../fix/mender.js';
import { modelServer, reviewer } from '../review/scene.js';
import { runCli } from '../support/bundle.js';
import { runGit, tempFolder, tempRepository, writeFiles } from '../support/folders.js';
import { cart, NODE, project } from '../verify/project.js';
import { JOB, journalOf, lines, samplesOf, times } from './samples.js';

const samplesIn = (journal) => gatherSamples([tempFolder({ 'journal.jsonl': journal })]).samples;

function pastRuns(more = {}) {
  const runs = [50, 100, 200, 400, 800].map((size) => [
    `runs/${size}/outrider/journal.jsonl`,
    journalOf(`run-${size}`, { job: { ...JOB, size: lines(size) }, tokens: 100 * size, costUsd: size / 1000 }),
  ]);
  return tempFolder({ ...Object.fromEntries(runs), ...more });
}

test('a folder of artifacts is scaled to a size and held against the caps', async () => {
  const { code, stdout, stderr } = await runCli(pastRuns(), ['forecast', 'runs', '--size', '300', '--max-cost', '0.2']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout.split('\n')).toEqual([
    'Forecast for review with m, from 5 past runs, scaled to 300 changed lines:',
    '  tokens: median 30,000, 90th percentile 30,000',
    '  cost: median $0.30, 90th percentile $0.30',
    '  time: median 20 s, 90th percentile 20 s',
    '  finishes inside the caps: 0% (0 of 5 runs; 95% interval 0% to 43%)',
    '',
  ]);
});

test('a merge is no sample, but its shards are', () => {
  const merge = journalOf('merge', { job: null }).replace('["review"]', '["merge"]');
  expect(samplesIn(journalOf('shard') + merge).map(({ run }) => run)).toEqual(['shard']);
});

test('bad folders are named and skipped, and a run that is given twice counts once', async () => {
  const folder = pastRuns({
    'runs/copy/journal.jsonl': journalOf('run-50', { end: null }),
    'runs/damaged/journal.jsonl': 'not a journal\n',
    'runs/empty/report.json': '{}',
    'newer.json': '{"kind":"outrider-history","version":2}',
    'scouts.json': historyText([...samplesOf(...times(2, { command: 'scout' })), { run: 'half' }]),
  });
  const args = ['forecast', 'runs', 'runs/50', 'missing', 'newer.json', 'scouts.json', '--json'];
  const { code, stdout, stderr } = await runCli(folder, args);
  const { forecasts, skipped } = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(forecasts).toMatchObject([
    { command: 'review', samples: 5, size: null, tokens: { median: 20_000 }, withinCaps: { trials: 5 } },
    { command: 'scout', samples: 2, tokens: null, withinCaps: null },
  ]);
  const named = [join('runs/damaged/journal.jsonl'), join('runs/empty'), 'missing', 'newer.json', 'scouts.json'];
  expect(skipped.map(({ path }) => path)).toEqual(named);
  for (const path of named) expect(stderr).toContain(path);
});

test.each([
  [['runs', '--model', 'other'], 0, 'no run matches. There are runs of review with m.'],
  [['runs', '--only', 'scout'], 0, 'no run matches'],
  [['runs/50', '--only', 'review'], 0, 'No forecast yet for review with m: it takes 5 past runs, and has 1.'],
  [['runs', '--size', 'big'], 2, '--size is "big"'],
  [['missing'], 2, 'No run was found'],
])('forecast %j', async (args, expected, words) => {
  const { code, stdout, stderr } = await runCli(pastRuns(), ['forecast', ...args]);
  expect([code, stdout + stderr]).toEqual([expected, expect.stringContaining(words)]);
});

test('the runs that share a journal are told apart, each with how it ended', () => {
  const lanes = ['verify/unit', 'verify/lint'].flatMap((part) => [
    [2, part, 'begin', {}],
    [702, part, 'end', { outcome: 'passed' }],
  ]);
  const journal = [
    journalOf('older', { job: null, costUsd: null }),
    journalOf('capped', { tokens: 7000, end: { status: 'partial', stop: 'cost' } }),
    journalOf('killed', { end: null }),
    journalOf('no app', { end: { outcome: 'failed', status: 'failed', stop: 'could-not-start' } }),
    journalOf('long tests', { events: lanes, seconds: 730 }),
  ];
  expect(samplesIn(journal.join(''))).toMatchObject([
    { run: 'older', ...JOB, stop: 'done', tokens: 1000, costUsd: null },
    { run: 'capped', stop: 'cost', cap: 2, tokens: 7000 },
    { run: 'killed', stop: 'interrupted' },
    { run: 'long tests', stop: 'done', seconds: 730, timedSeconds: 30 },
  ]);
});

test("a review in a terminal records its branch's size, and prints no forecast", async () => {
  const server = await modelServer();
  server.script = reviewer();
  const root = tempRepository({ 'a.js': 'one();\n' });
  runGit(root, 'switch', '--create', 'work');
  writeFiles(root, { 'a.js': 'one();\ntwo();\nthree();\n' });
  const { apiKey, apiUrl } = server.settings;
  const { stderr } = await runCli(root, ['review', '--api-key', apiKey, '--api-url', apiUrl]);
  expect(stderr).not.toMatch(/forecast/i);
  expect(gatherSamples([join(root, 'outrider-out')]).samples).toMatchObject([
    { command: 'review', size: lines(2), stop: 'done', turns: server.requests.length },
  ]);
});

test('a fix is at the first try only if no attempt was repeated', async () => {
  const root = project({ unit: NODE.lane }, { 'cart.js': cart('a - b') });
  await runCli(root, ['verify']);
  for (const sums of [['a + b'], ['a / b', 'a + b']]) {
    const attempts = sums.map((sum, index) => [edit('cart.js', sums[index - 1] ?? 'a - b', sum)]);
    const { flags } = await mender([planFor('cart.js')], attempts);
    expect(await runCli(root, ['fix', 'unit', ...flags])).toMatchObject({ code: 0 });
  }
  expect(gatherSamples([join(root, 'outrider-out')]).samples).toMatchObject([
    { command: 'verify', model: null, size: { amount: 1, unit: 'lane' }, firstTry: null },
    { command: 'fix', firstTry: true },
    { command: 'fix', firstTry: false },
  ]);
});
