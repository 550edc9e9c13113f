import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealt, sliced } from '../../src/findings/shard.js';
import { checkWorkflows } from '../../src/onboarding/doctor/workflows.js';
import { shareOf } from '../../src/run/shard-plan.js';
import { ownsRoute } from '../../src/scout/frontier/ownership.js';
import { readSettings } from '../../src/settings/resolve.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { diligent, explore } from '../lanes/scene.js';
import { runCli } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';
import { routesOf } from './scene.js';

const read = (shard) => readSettings({ values: { shard }, label: (name) => `--${name}` }).shard;
const FOUR = [1, 2, 3, 4].map((index) => ({ index, count: 4 }));

test('the setting is a number and a count', () => {
  expect([read('2/4'), read(' 1 / 1 '), read('')]).toEqual([{ index: 2, count: 4 }, { index: 1, count: 1 }, undefined]);
});

test.each([
  ['0/4', 'numbered from 1, so there is no 0/4. Use 1/4 to 4/4.'],
  ['5/4', 'there is no shard 5 of 4'],
  ['1/0', '1 to 256 shards, not 0'],
  ['1/999', '1 to 256 shards, not 999'],
  ['2', 'such as 2/4'],
  ['-1/4', 'such as 2/4'],
  ['1.5/4', 'such as 2/4'],
  ['/4', 'such as 2/4'],
])('%s is refused', (written, message) => {
  expect(() => read(written)).toThrow(message);
});

test('a command that cannot be divided says so', async () => {
  const { code, stderr } = await runCli(tempFolder(), ['show', 'the header', '--shard', '1/2']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('"show" cannot be divided')]);
});

test('doctor accepts the example workflow, and misses the permission that a merge needs', () => {
  const example = readFileSync('examples/workflows/matrix.yml', 'utf8').replaceAll('YOUR-ORG', 'acme');
  const check = (text) =>
    JSON.stringify(checkWorkflows(tempFolder({ '.github/workflows/matrix.yml': text }), DEFAULT_SETTINGS));
  expect(check(example)).toContain('gives its token the permissions that it needs');
  expect(check(example.replace('actions: read', ''))).toContain('does not give its token actions: read');
});

test('each route has one owner, which also has the other records of its kind', () => {
  const ownersOf = (route) => FOUR.filter((shard) => ownsRoute(shard, route));
  for (const route of ['/', '/about', '/#/cart', '/find?view=list']) expect(ownersOf(route)).toHaveLength(1);
  for (const id of [2, 3, 40, 517]) expect(ownersOf(`/orders/${id}`)).toEqual(ownersOf('/orders/1'));
  expect(ownersOf('/docs/index.html')).toEqual(ownersOf('/docs/'));
});

test.each([dealt, sliced])('%o gives each item to one shard, and evenly', (divide) => {
  for (const length of [0, 1, 3, 4, 10]) {
    const items = Array.from({ length }, (_, at) => at);
    const shares = FOUR.map((shard) => divide(shard, items));
    expect(shares.flat().sort((a, b) => a - b)).toEqual(items);
    expect(Math.max(...shares.map((share) => share.length))).toBe(Math.ceil(length / 4));
  }
});

const shareIn = (shard, plan, settings = {}) =>
  shareOf({ notes: [], ...plan }, { ...DEFAULT_SETTINGS, ...settings, shard }).plan;

test('only the first shard imports SARIF', () => {
  expect(FOUR.map((shard) => shareIn(shard, { sarif: true }).sarif)).toEqual([true, false, false, false]);
});

test('the money is divided by the shards that may use a model', () => {
  const personas = [{ name: 'newcomer' }, { name: 'phone' }];
  const plans = [{ review: {} }, { players: {} }, { review: {}, players: {} }, { review: {}, lanes: {} }];
  expect(plans.map((plan) => shareIn(FOUR[0], plan, { personas }).spenders)).toEqual(['review', 2, 4, 4]);
});

test("each page is explored by its owner's model lanes, and by no other", async () => {
  const routes = [1, 2].map((index) => routesOf(index, 2).slice(0, 2));
  for (const [place, own] of routes.entries()) {
    const { calls } = await explore(diligent, {
      routes: routes.flat(),
      settings: { shard: { index: place + 1, count: 2 } },
    });
    const visited = calls.filter(({ name }) => name === 'navigate').map(({ input }) => input.target);
    expect(new Set(visited)).toEqual(new Set(own));
  }
});
