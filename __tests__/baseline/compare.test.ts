import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/github/github.js';
import { silentLog } from '../../src/base/log.js';
import { Job } from '../../src/eval/runner/job.js';
import { startStandIn } from '../../src/eval/stand-in/stand-in.js';
import { readEvent } from '../../src/github/event.js';
import { terminalResult } from '../../src/report/terminal.js';
import { freePort } from '../../src/system/loopback.js';
import { answer, links, startApp } from '../scout/app.js';
import { runGit, tempFolder, tempRepository, writeFiles } from '../support/folders.js';
import { page } from '../support/site.js';
import { image, runIn } from './scene.js';

const SERVER = `require('http').createServer((request, response) => {
  const file = 'built' + (request.url === '/' ? '/index.html' : request.url);
  require('fs').readFile(file, (error, text) => response.writeHead(error ? 404 : 200, { 'content-type': 'text/html' }).end(text));
}).listen(process.argv[2], '127.0.0.1');`;
const BUILD = "require('fs').cpSync('site', 'built', { recursive: true }); console.log('built in', process.cwd());";
const SITE = { 'site/index.html': page('Home'), 'site/about.html': page('About', image('old')) };

function workflowOf(github, job, pull) {
  const { target } = readEvent({
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(job.temp, 'event.json'),
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SHA: pull.mergeSha,
  });
  return { github: connect(target, job.token, silentLog), target, job: 'job', step: 1 };
}

test('a pull request answers for its own defects, and not for those of the base as it is now', async () => {
  const github = await startStandIn({ files: SITE });
  onTestFinished(() => github.close());
  const files = {
    'site/index.html': page('Home', `${image('fresh')}<a href="/gone.html">Gone</a>`),
    'site/added.html': page('Added', image('added') + image('old')),
  };
  const pull = github.openPull({ files });
  github.repository.commit('main', { 'site/about.html': page('About', image('old') + image('mains')) });
  const job = new Job(github, { name: 'pull_request', pull });
  const state = () =>
    [['status', '--short'], ['worktree', 'list'], ['count-objects'], ['for-each-ref']].map((args) =>
      runGit(job.workspace, ...args),
    );
  const before = state();

  const result = await runIn(
    job.workspace,
    { serve: 'site', failOn: 'low' },
    { workflow: workflowOf(github, job, pull) },
  );
  expect(result.images).toEqual({ fresh: 'new', added: 'new', old: 'existing', mains: 'existing' });
  expect(result.blocking.map(({ rule }) => rule).sort()).toEqual(['broken-image', 'broken-image', 'broken-link']);
  expect(pull.comments[0].body).toMatch(/3 new problems[^]*2 already on the base branch/);
  expect(terminalResult(result.report)).toMatch(/^3 new problems found[^]*2 problems are on the base too/);
  expect(state()).toEqual(before);
}, 300_000);

test('the base is built and started elsewhere, on the same fixed port, and removed', async () => {
  const repository = tempRepository({ ...SITE, 'server.cjs': SERVER, 'build.cjs': BUILD });
  writeFiles(repository, { 'site/index.html': page('Home', image('fresh')) });
  const port = await freePort();
  const places = join(tempFolder(), 'places');
  const result = await runIn(repository, {
    setup: `node ${join(repository, 'build.cjs')} | tee -a ${places}`,
    start: `node server.cjs ${port}`,
    url: `http://127.0.0.1:${port}`,
    base: 'main',
  });
  expect(result.images).toEqual({ fresh: 'new', old: 'existing' });
  expect(result.report.status).toBe('complete');
  const [head, base] = readFileSync(places, 'utf8').replaceAll('built in ', '').trim().split('\n');
  expect([head, existsSync(base), result.log.includes(base)]).toEqual([repository, false, false]);
}, 300_000);

test('a base that cannot be built leaves the findings unknown, and says why', async () => {
  const repository = tempRepository(SITE);
  writeFiles(repository, { 'build.cjs': BUILD });
  const result = await runIn(repository, { setup: 'node build.cjs', serve: 'built', base: 'main' });
  expect(result.images).toEqual({ old: 'unknown' });
  expect(result.gaps).toContain('Nothing was compared with the base branch. "setup" exited with code 1');
  expect(result.failures).toEqual([]);
}, 300_000);

test('a run that is cancelled while the base is built keeps its findings and leaves nothing behind', async () => {
  const marker = join(tempFolder(), 'building');
  const stall = `require('fs').writeFileSync(${JSON.stringify(marker)}, process.cwd()); setInterval(() => {}, 1000);`;
  const repository = tempRepository({ ...SITE, 'build.cjs': stall });
  writeFiles(repository, { 'build.cjs': BUILD });
  const cancel = new AbortController();
  const watching = setInterval(() => existsSync(marker) && cancel.abort(), 100);
  onTestFinished(() => clearInterval(watching));
  const settings = { setup: 'node build.cjs', serve: 'built', base: 'main' };
  const result = await runIn(repository, settings, { signal: cancel.signal });
  expect([result.images, result.report.stop]).toEqual([{ old: 'unknown' }, 'cancelled']);
  await expect.poll(() => existsSync(readFileSync(marker, 'utf8')), { timeout: 60_000 }).toBe(false);
}, 300_000);

test('baseline-url gets the headers and the signed-in state, and no write', async () => {
  const sending = "<script>fetch('/visits', { method: 'POST' }); fetch('/seen?' + localStorage.theme)</script>";
  const guarded = (body) => (request, response) => {
    const isKnown = request.headers.cookie === 'session=abcdefgh1234' && request.headers['x-bypass'] === 'open-sesame';
    answer(isKnown ? 200 : 401, 'text/html', isKnown ? page('Home', body + sending) : 'No')(request, response);
  };
  const others = { '/about.html': page('About'), '/visits': answer(204), '/seen': answer(204) };
  const head = await startApp({ ...others, '/': guarded(image('old') + image('fresh')) });
  const base = await startApp({ ...others, '/': guarded(image('old')) });
  onTestFinished(() => [head, base].forEach((app) => app.close()));
  const folder = tempFolder();
  const storageState = join(folder, 'state.json');
  const cookies = [{ name: 'session', value: 'abcdefgh1234', domain: '127.0.0.1' }];
  const origins = [{ origin: head.url, localStorage: [{ name: 'theme', value: 'dark' }] }];
  writeFileSync(storageState, JSON.stringify({ cookies, origins }));

  const baselineUrl = `http://localhost:${base.port}`;
  const headers = { 'X-Bypass': 'open-sesame' };
  const result = await runIn(folder, { url: head.url, baselineUrl, storageState, headers, writes: 'all' });
  expect(result.images).toEqual({ old: 'existing', fresh: 'new' });
  expect(head.requests).toContain('POST /visits');
  expect(base.requests).toContain('GET /seen?dark');
  expect(base.requests).not.toContain('POST /visits');
}, 300_000);

test('a change in looks that pages share is one finding, and what moves by itself or crashes is none', async () => {
  const restless = '<p id="now"></p><script>now.textContent = crypto.randomUUID()</script>';
  const linked = `<link rel="stylesheet" href="/site.css">${links('/plain.html', '/blank.html', '/sorry.html')}`;
  const crashing = (html) => page('Shop', `<script>document.body.innerHTML = '${html}'; null.total</script>`);
  const repository = tempRepository({
    'site/index.html': page('Home', linked + restless),
    'site/about.html': page('About', linked),
    'site/plain.html': page('Plain', restless),
    'site/blank.html': page('Shop'),
    'site/sorry.html': page('Shop'),
    'site/site.css': 'nav { background: white }',
  });
  writeFiles(repository, {
    'site/site.css': 'nav { background: gold }',
    'site/blank.html': crashing(''),
    'site/sorry.html': crashing('<h2>Something went wrong</h2><a href="/">Home</a>'),
  });
  const rules = { 'visual-change': 'low', 'uncaught-error': 'off' };
  const result = await runIn(repository, { serve: 'site', base: 'main', rules, failOn: 'low' });
  expect(result.report.findings).toMatchObject([{ rule: 'visual-change', routes: ['/', '/about.html'] }]);
  expect(result.read(result.report.findings[0].screenshot).subarray(1, 4).toString()).toBe('PNG');
  expect(result.blocking).toEqual([]);
  expect(terminalResult(result.report)).toMatch(/^No problems found[^]*1 other page look different/);
}, 300_000);

test('a restyled page is found among many, and other data at baseline-url is no change', async () => {
  const many = Array.from({ length: 8 }, (_, index) => `/${'abcdefgh'[index]}`);
  const start = (isHead) => {
    const rows = (isHead ? ['Ann', 'Bo', 'Cy'] : ['Bo', 'Dee Dee Long']).map((name) => `<tr><td>${name}</td></tr>`);
    const style = '<style>tr:nth-child(odd) { background: pink } table { margin: auto }</style>';
    const data = `${style}<p>Build ${isHead ? '4f1c2b9' : '77aa0e3'}</p><table>${rows.join('')}</table>`;
    const colour = isHead ? 'gold' : 'teal';
    const banner = (name) => `<div class="${name}" style="padding: 40px; background: ${colour}">Sale</div>`;
    return startApp({
      ...Object.fromEntries(many.map((route) => [route, page('Page', data)])),
      '/': page('Home', links(...many) + data),
      '/about.html': page('About', banner('advert') + data),
      '/h': page('Page', banner('own') + data),
    });
  };
  const [head, base] = [await start(true), await start(false)];
  onTestFinished(() => [head, base].forEach((app) => app.close()));
  const settings = { url: head.url, baselineUrl: base.url, ignore: ['.advert'], rules: { 'visual-change': 'low' } };
  const { report } = await runIn(tempFolder(), settings);
  expect(report.findings.filter(({ rule }) => rule === 'visual-change')).toMatchObject([{ routes: ['/h'] }]);
}, 300_000);
