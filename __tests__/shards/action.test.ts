import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writesTo } from '../action/linted.js';
import { placesOf, repositoryWith, SITE, verdictOf } from '../action/workflow.js';
import { modelServer, passOf, reviewer, unitsIn } from '../review/scene.js';
import { page } from '../support/site.js';
import { matrix, routesOf } from './scene.js';

const reportOf = ({ outputs }) => JSON.parse(readFileSync(outputs.report, 'utf8'));

test("only the merge publishes, and a missing shard's finding stays open until its job is run again", async () => {
  const [[first], [second]] = [routesOf(1, 2), routesOf(2, 2)];
  const image = (name) => `<img src="${name}.png" alt="Banner" width="200" height="80">`;
  const healthy = { [`site${first}`]: page('First'), [`site${second}`]: page('Second') };
  const github = await repositoryWith({
    'site/index.html': page('Home', `<p><a href="${first}">First</a></p><p><a href="${second}">Second</a></p>`),
    'site/about.html': page('About'),
    ...healthy,
  });
  const pull = github.openPull({
    files: { [`site${first}`]: page('First', image('north')), [`site${second}`]: page('Second', image('south')) },
  });
  const start = () =>
    matrix(github, { name: 'pull_request', pull }, 2, {
      serve: 'site',
      depth: 'pages',
      baseline: 'off',
      rules: 'axe/*: off',
    });

  const broken = start();
  expect((await broken.all()).map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  expect(github.artifacts.map(({ name }) => name).sort()).toEqual(['outrider-shard-1-of-2', 'outrider-shard-2-of-2']);
  expect(writesTo(github).filter(({ path }) => path.includes('/repos/'))).toEqual([]);
  const merged = await broken.merge({ with: { 'fail-on': 'low' } });
  expect(merged).toMatchObject({ exitCode: 1, outputs: { status: 'complete', 'new-findings': '2' } });
  expect([pull.comments.length, placesOf(pull)]).toEqual([1, [`site${first}:7`, `site${second}:7`].sort()]);
  expect(Object.keys(github.filesOf(github.artifacts.at(-1))).filter((file) => file.endsWith('.png'))).toHaveLength(2);

  pull.push({ [`site${first}`]: page('First', '<p>Mended.</p>'), [`site${second}`]: page('Second', '<p>Mended.</p>') });
  const mended = start();
  await Promise.all([mended.shard(1), mended.shard(2, { with: { serve: 'nowhere' } })]);
  expect(await mended.merge()).toMatchObject({ exitCode: 2, outputs: { status: 'partial', findings: '1' } });
  expect(verdictOf(pull)).toContain('1 problem still open, 1 fixed, check incomplete');
  expect(pull.comments[0].body).toContain('Shard 2/2 failed');

  await mended.shard(2, { attempt: 2 });
  expect(await mended.merge({ attempt: 2 })).toMatchObject({
    outputs: { status: 'complete', findings: '0' },
  });
  expect(verdictOf(pull)).toContain('2 fixed');
  expect(github.alerts.map(({ state }) => state)).toEqual(['fixed', 'fixed']);
});

test('review units are divided, the criteria are judged once, and the next round pays for neither', async () => {
  const source = (name, line) => `export function ${name}(prices) {\n  const sum = prices.length;\n  ${line}\n}\n`;
  const [AVERAGE, TAX] = ['return sum / prices.length;', 'return sum * rate;'];
  const server = await modelServer({
    script: reviewer({ bugs: [{ quote: AVERAGE }, { quote: TAX }], rechecked: 'fixed' }),
  });
  const github = await repositoryWith({
    'src/average.js': source('average', 'return 0;'),
    'src/tax.js': source('tax', 'return 0;'),
  });
  const pull = github.openPull({
    body: '## Acceptance criteria\n- [ ] The average of an empty cart is 0\n',
    files: { 'src/average.js': source('average', AVERAGE), 'src/tax.js': source('tax', TAX) },
  });
  const inputs = { 'api-key': server.settings.apiKey, 'api-url': server.settings.apiUrl };
  const start = () => matrix(github, { name: 'pull_request', pull }, 2, inputs);

  const first = start();
  const shards = await first.all();
  const merged = await first.merge({ checkout: false });
  expect(server.requests.flatMap(unitsIn)).toHaveLength(2);
  expect(server.requests.filter((request) => passOf(request) === 'criteria')).toHaveLength(1);
  expect(placesOf(pull)).toEqual(['src/average.js:3', 'src/tax.js:3']);
  expect(reportOf(merged).review).toMatchObject({ shares: { investigated: 1 }, criteria: [{ verdict: 'met' }] });
  expect(Number(merged.outputs.cost)).toBeCloseTo(Number(shards[0].outputs.cost) + Number(shards[1].outputs.cost), 8);

  const calls = server.requests.length;
  const again = start();
  await again.all();
  expect(await again.merge()).toMatchObject({ outputs: { status: 'complete', findings: '2', 'new-findings': '0' } });
  expect(server.requests).toHaveLength(calls);

  pull.push({
    'src/average.js': source('average', 'return sum || 1;'),
    'src/tax.js': source('tax', 'return sum * 2;'),
  });
  const half = start();
  await half.shard(2);
  const partial = await half.merge();
  expect(partial).toMatchObject({ exitCode: 2, outputs: { status: 'partial', findings: '1' } });
  expect(reportOf(partial).review.units.filter(({ state }) => state === 'not-reviewed')).toMatchObject([
    { path: 'src/average.js' },
  ]);
  expect(pull.comments[0].body).toContain('Shard 1/2 is missing');
});

test('on the default branch the merge keeps the baseline record, and no shard does', async () => {
  const github = await repositoryWith(SITE);
  const { all, merge } = matrix(github, { name: 'push' }, 2, { serve: 'site', depth: 'pages', rules: 'axe/*: off' });
  const saves = () =>
    github.requests.filter((request) => /CreateCacheEntry.*outrider-baseline-/.test(JSON.stringify(request)));
  await all();
  expect(saves()).toHaveLength(0);
  expect(await merge()).toMatchObject({ exitCode: 0, outputs: { status: 'complete' } });
  expect(saves()).toHaveLength(1);
});

test('the only shard with a unit has all of the money', async () => {
  const github = await repositoryWith({ 'README.md': 'A shop.\n' });
  const pull = github.openPull({ files: { 'tax.js': 'export const tax = (sum) => sum * 2;\n' } });
  const { apiKey, apiUrl } = (await modelServer()).settings;
  const inputs = { 'api-key': apiKey, 'api-url': apiUrl, 'max-cost': '0.5' };
  const { shard } = matrix(github, { name: 'pull_request', pull }, 256, inputs);
  expect(await shard(1)).toMatchObject({ exitCode: 0, outputs: { status: 'complete' } });
});

test('when no shard has work, nor has the merge', async () => {
  const github = await repositoryWith({ 'README.md': 'A shop.\n' });
  const { apiKey, apiUrl } = (await modelServer()).settings;
  const { all, merge } = matrix(github, { name: 'push' }, 2, { 'api-key': apiKey, 'api-url': apiUrl });
  const idle = { exitCode: 0, log: expect.stringContaining('Nothing to do: there is no pull request to review') };
  expect(await all()).toMatchObject([idle, idle]);
  expect(await merge()).toMatchObject(idle);
});

test('a merge with no shards, or without the permission to read them, says what to change', async () => {
  const github = await repositoryWith({ 'README.md': 'A shop.\n' }, { private: true });
  // A fork's shards leave an artifact too, even when they get no secrets and so have no work.
  const pull = github.openPull({ files: { 'README.md': 'A good shop.\n' }, fork: true });
  const { merge } = matrix(github, { name: 'pull_request', pull }, 2);
  const [empty, barred] = await Promise.all([
    merge({ permissions: { actions: 'read', contents: 'read', 'pull-requests': 'write' } }),
    merge({ permissions: { contents: 'read', 'pull-requests': 'write' } }),
  ]);
  expect(empty).toMatchObject({ exitCode: 2, log: expect.stringContaining('no artifact named "outrider-shard-') });
  expect(barred).toMatchObject({ exitCode: 2, log: expect.stringContaining('actions: read') });
  expect(pull.comments).toEqual([]);
});
