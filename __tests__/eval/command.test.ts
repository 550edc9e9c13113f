import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { startStandIn } from '../../src/eval/stand-in/stand-in.js';
import { answer, modelServer, passOf, reviewer } from '../review/scene.js';
import { runCli, startCli } from '../support/bundle.js';
import { runGit, tempFolder, tempRepository, writeFiles } from '../support/folders.js';
import { BROKEN_IMAGE, page } from '../support/site.js';
import { caseFiles } from './cases.js';

const BUG = 'return sum / items.length;';
const cart = (line, more = '') => `export function average(items, sum) {\n  ${line}\n}\n${more}`;
const FILES = {
  'base/cart.js': cart('return items.length && sum / items.length;'),
  'round-1/cart.js': cart(BUG),
  'round-2/cart.js': cart('return items.length ? sum / items.length : 0;'),
};
const GOLD = { id: 'gold-zero', says: 'A secret sentence of gold', path: 'cart.js', quote: BUG, 'fixed-in': 2 };
const CART = {
  title: 'Tidy the cart',
  rounds: [{}, { discussion: [{ by: 'maintainer', says: 'Said before round two' }] }],
  gold: [GOLD],
};
const finder = (more = {}) => reviewer({ bugs: [{ quote: BUG }], rechecked: 'fixed', ...more });

/** Each round would wait for both, and nothing here reads them. The app's case leaves them on. */
const NO_UPLOADS = ['--upload-sarif', 'false', '--upload-artifact', 'false'];
const flagsOf = ({ settings }) => [
  ...NO_UPLOADS,
  '--provider',
  settings.provider,
  '--api-url',
  settings.apiUrl,
  '--model',
  settings.model,
];
async function evaluate(cwd, args, env = {}) {
  const { stdout, ...rest } = await runCli(cwd, ['eval', ...args, '--json'], env);
  return { ...rest, ...JSON.parse(stdout || '{}') };
}
const withModel = (cwd, server, ...args) =>
  evaluate(cwd, [...args, ...flagsOf(server)], { OUTRIDER_API_KEY: server.settings.apiKey });
const valuesOf = (score) => Object.fromEntries(Object.entries(score).map(([name, figure]) => [name, figure?.value]));
const read = (cwd, path) => readFileSync(join(cwd, 'outrider-eval', path), 'utf8');

describe('outrider eval', () => {
  test('with no key, plays what needs no model, and a naive arm does visibly worse', async () => {
    const cwd = tempFolder();
    const cases = ['lint-job-runner', 'link-checker'].map((name) => resolve('evals', name));
    const { code, scores, plays } = await evaluate(cwd, [
      ...cases,
      ...NO_UPLOADS,
      '--arms',
      'default,gate-off,naive',
      '--jobs',
      '3',
    ]);
    expect(code).toBe(0);
    expect(plays.map(({ state }) => state)).toEqual([...Array(3).fill('played'), ...Array(3).fill('skipped')]);
    const [usual, ungated, naive] = scores.map(({ total }) => valuesOf(total));
    expect(usual).toMatchObject({ precision: 1, recall: 1, repeats: 0, late: 0, closedWrongly: 0 });
    expect(usual.held).toBeGreaterThan(0);
    expect(ungated).toMatchObject({ repeats: 0, late: usual.held, held: 0 });
    expect(naive.late).toBe(usual.held);
    expect(naive.repeats).toBeGreaterThan(3);
    expect(read(cwd, 'eval.html')).toContain('They need a model');
  });

  test('plays the rounds in turn, keeps the gold from the reviewer, and grades anew without playing again', async () => {
    const server = await modelServer({ script: finder() });
    const cwd = tempFolder(caseFiles('cart', CART, FILES));
    const first = await withModel(cwd, server, 'cart');
    expect(valuesOf(first.scores[0].total)).toMatchObject({
      precision: 1,
      recall: 1,
      closedRightly: 1,
      tokens: server.tokens.input + server.tokens.output,
    });
    const asked = server.requests.map(({ body }) => JSON.stringify(body));
    expect(asked.join()).not.toMatch(/secret sentence|gold-zero/);
    expect([asked[0], asked.slice(2).join()].map((text) => text.includes('Said before round two'))).toEqual([
      false,
      true,
    ]);

    const kept = (file) => read(cwd, `plays/cart/default/1/round-2/${file}`);
    const { threads, comments } = JSON.parse(kept('posts.json'));
    expect(threads).toMatchObject([{ outdated: true }]);
    expect(Date.parse(comments[1].createdAt) - Date.parse(comments[0].createdAt)).toBeGreaterThan(3_500_000);
    expect(JSON.parse(kept('ledger.json'))).toMatchObject({ round: 2, entries: [{ state: 'fixed' }] });
    expect(kept('journal.jsonl')).toContain('"part":"recheck"');
    expect(read(cwd, 'eval.json') + kept('workflow.log')).not.toContain(server.settings.apiKey);

    writeFiles(cwd, caseFiles('cart', { ...CART, gold: [] }, FILES));
    const again = await withModel(cwd, server, 'cart');
    expect(server.requests).toHaveLength(asked.length);
    expect(valuesOf(again.scores[0].total)).toMatchObject({ precision: 0, false: 1 });
  });

  test('a broken case and a failed round stop no other, and keep the rounds before', async () => {
    const server = await modelServer({ script: finder({ recheck: () => ({ fault: 'no-credit' }) }) });
    const later = { id: 'later', says: 'It breaks', path: 'cart.js', line: 2, round: 2 };
    const cwd = tempFolder({
      ...caseFiles('a', { ...CART, rounds: [{}] }, FILES),
      ...caseFiles('b', { ...CART, gold: [GOLD, later] }, FILES),
    });
    const { code, status, plays, scores } = await withModel(cwd, server, '.');
    expect([code, status, scores[0].total.recall.value]).toEqual([2, 'partial', 0.5]);
    expect(plays).toMatchObject([
      { state: 'error', reason: expect.stringContaining('round-2/'), rounds: [] },
      { state: 'error', reason: expect.stringContaining('In round 2'), rounds: [{ counts: { true: 1 } }] },
    ]);
  });

  test('stops at a cap and at Ctrl-C, and goes on from there', async () => {
    const server = await modelServer({ script: finder() });
    const single = { ...CART, rounds: [{}], gold: [] };
    const files = { 'base/cart.js': FILES['base/cart.js'], 'round-1/cart.js': FILES['round-1/cart.js'] };
    const cwd = tempFolder({ ...caseFiles('a', single, files), ...caseFiles('b', single, files) });
    const capped = await withModel(cwd, server, '.', '--max-turns', '3');
    expect(capped.plays.map(({ state }) => state)).toEqual(['played', 'stopped']);
    expect(server.requests.length).toBeLessThanOrEqual(3);

    const wiping = await withModel(cwd, server, '.', '--max-tokens', '1', '--fresh');
    expect(wiping.plays.map(({ state }) => state)).toEqual(['stopped', 'stopped']);

    const before = server.requests.length;
    server.script = () => ({ fault: 'hang' });
    const { child, done } = startCli(cwd, ['eval', '.', '--max-turns', '3', ...flagsOf(server)], {
      OUTRIDER_API_KEY: server.settings.apiKey,
    });
    await expect.poll(() => server.requests.length, { timeout: 60_000 }).toBeGreaterThan(before);
    child.kill('SIGINT');
    expect(await done).toMatchObject({
      code: 130,
      stdout: expect.stringContaining('Stopped b: The eval was interrupted'),
    });

    server.script = finder();
    const { plays, status } = await withModel(cwd, server, '.', '--max-turns', '3');
    expect([status, ...plays.map(({ isKept }) => isKept)]).toEqual(['complete', true, false]);
    expect((await withModel(cwd, server, 'a')).plays[0].isKept).toBe(false);
  });

  test('grades an app by its key, beside its twin', async () => {
    const server = `require('http').createServer((request, response) => {
      const isPage = ['/', '/about.html'].includes(request.url);
      const body = process.argv[3] || request.url !== '/' ? ${JSON.stringify(page('Fine'))} : ${JSON.stringify(page('Fine', BROKEN_IMAGE))};
      response.writeHead(isPage ? 200 : 404, { 'content-type': 'text/html' }).end(body);
    }).listen(process.argv[2], '127.0.0.1');`;
    const defects = [
      { id: 'banner', rule: 'broken-image', route: '/' },
      { id: 'absent', rule: 'dead-end', route: '/about.html' },
    ];
    const app = { start: 'node app.cjs {port}', healthy: 'node app.cjs {port} healthy', key: 'key.json' };
    const files = { 'app.cjs': server, 'key.json': JSON.stringify({ version: 1, defects }) };
    const { scores } = await evaluate(tempFolder(caseFiles('app', { app, settings: { depth: 'pages' } }, files)), [
      'app',
    ]);
    expect(scores).toMatchObject([
      { suite: 'scout', played: 1, total: { precision: { value: 1 }, recall: { value: 0.5 } } },
    ]);
  });
});

describe('outrider eval import', () => {
  test('makes a case of a local range, which outlives the repository and overwrites no other', async () => {
    const repository = tempRepository({ 'cart.js': FILES['base/cart.js'] });
    runGit(repository, 'checkout', '-b', 'topic');
    for (const round of [1, 2]) {
      writeFiles(repository, { 'cart.js': FILES[`round-${round}/cart.js`] });
      runGit(repository, 'commit', '-am', `Step ${round}`);
    }
    const cwd = tempFolder();
    const importing = () => runCli(repository, ['eval', 'import', 'main..topic', '--out', join(cwd, 'my case')]);
    expect((await importing()).stdout).toContain('a case of 2 rounds');
    expect(await importing()).toMatchObject({ code: 2, stderr: expect.stringContaining('is no empty folder') });
    runGit(repository, 'checkout', '--detach', 'main');
    runGit(repository, 'branch', '-D', 'topic');

    const file = join(cwd, 'my case/case.yml');
    writeFileSync(file, `${readFileSync(file, 'utf8')}  - ${JSON.stringify(GOLD)}\n`);
    const { scores } = await withModel(cwd, await modelServer({ script: finder() }), 'my case');
    expect(valuesOf(scores[0].total)).toMatchObject({ recall: 1, closedRightly: 1 });
  });

  async function hostedPull() {
    const clock = { time: Date.UTC(2026, 0, 1), now: () => clock.time };
    const github = await startStandIn({ files: { 'cart.js': FILES['base/cart.js'] }, clock });
    onTestFinished(() => github.close());
    github.openIssue({ title: 'Unrelated' });
    github.openIssue({ title: 'Averages', body: 'Show them.' });
    const pull = github.openPull({ title: 'Tidy', body: 'Closes #2', files: { 'cart.js': FILES['round-1/cart.js'] } });
    pull.commentOn({ path: 'cart.js', line: 2 }, 'maintainer', 'This divides by zero');
    const cwd = tempFolder({
      gitconfig: `[url "${github.repository.url}"]\ninsteadOf = ${github.serverUrl}/acme/shop\n`,
    });
    const token = github.token({ permissions: { contents: 'read', issues: 'read', 'pull-requests': 'read' } });
    const hosts = {
      GITHUB_SERVER_URL: github.serverUrl,
      GITHUB_API_URL: github.apiUrl,
      GITHUB_GRAPHQL_URL: github.graphqlUrl,
    };
    const env = {
      ...hosts,
      GITHUB_TOKEN: token,
      GIT_CONFIG_GLOBAL: join(cwd, 'gitconfig'),
      GIT_ALLOW_PROTOCOL: 'file',
    };
    return { pull, clock, cwd, env, url: `${github.serverUrl}/acme/shop/pull/${pull.number}` };
  }

  test("makes a case of a pull request, with its issues, and people's inline comments as drafts of gold", async () => {
    const { pull, clock, cwd, env, url } = await hostedPull();
    clock.time += 60_000;
    pull.comment('maintainer', 'Thanks');
    clock.time += 60_000;
    pull.push({ 'cart.js': FILES['round-2/cart.js'] });
    expect(await runCli(cwd, ['eval', 'import', url], env)).toMatchObject({ code: 0 });
    const written = parse(readFileSync(join(cwd, 'evals/acme-shop-3/case.yml'), 'utf8'));
    expect(written).toMatchObject({
      body: 'Closes #1',
      issues: [{ title: 'Averages' }],
      rounds: [{ head: 'round-1' }, { head: 'round-2' }],
      gold: [{ says: 'This divides by zero', path: 'cart.js', line: 2, round: 1, neutral: true }],
    });
    expect(written.rounds.map(({ discussion }) => discussion)).toEqual([
      undefined,
      [{ by: 'maintainer', says: 'Thanks' }],
    ]);
    const elsewhere = await runCli(cwd, ['eval', 'import', 'https://example.invalid/a/b/pull/1'], env);
    expect(elsewhere.stderr).toContain('set GITHUB_SERVER_URL');
  });

  test('golden comments are fetched, and matched by a judge whose reasons are kept', async () => {
    const { cwd, env, url } = await hostedPull();
    const comments = [
      { comment: 'Leaks a handle', severity: 'Low' },
      { comment: 'An empty cart gives NaN', severity: 'High', category: 'bug' },
    ];
    writeFiles(cwd, { 'golden.json': `\uFEFF${JSON.stringify([{ pr_title: 'Tidy', url, comments }, { url }])}` });
    const skipped = await evaluate(cwd, ['golden.json'], env);
    expect(skipped.plays.map(({ state }) => state)).toEqual(['skipped', 'error']);
    expect(existsSync(join(cwd, 'outrider-eval/fetched'))).toBe(false);

    const review = finder();
    const script = (asked) =>
      passOf(asked) ? review(asked) : answer(asked, { reason: 'Both divide by zero.', same: 2 });
    const server = await modelServer({ script });
    const run = () =>
      evaluate(cwd, ['golden.json', ...flagsOf(server)], { ...env, OUTRIDER_API_KEY: server.settings.apiKey });
    const { plays } = await run();
    expect(plays[0].rounds).toMatchObject([
      { posts: [{ verdict: 'true', gold: 'golden-2', reason: 'Both divide by zero.' }], missed: [{ id: 'golden-1' }] },
    ]);
    expect(JSON.stringify(server.requests.filter(passOf))).not.toMatch(/gives NaN|divides by zero/);
    const calls = server.requests.length;
    await run();
    expect(server.requests).toHaveLength(calls);
  });
});
