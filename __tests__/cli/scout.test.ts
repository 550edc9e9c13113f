import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort, listenOnLoopback } from '../../src/system/loopback.js';
import { readReport, runCli, startCli } from '../support/bundle.js';
import { tempFolder, tempRepository } from '../support/folders.js';
import { processesNaming } from '../support/processes.js';
import { BROKEN_IMAGE, page } from '../support/site.js';

const STACK_TRACE = /\n\s+at .*:\d+/;

async function serving(handler) {
  const server = createServer(handler);
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${await listenOnLoopback(server)}`;
}

test('scouts a folder as the config file says, from any subfolder, and fails the gate', async () => {
  const root = tempRepository({
    '.github/outrider.yml': '\uFEFFserve: site\r\nfail-on: medium\r\ndepth: pages\r\n',
    'site/index.html': page('Home', BROKEN_IMAGE),
    'site/about.html': page('About'),
  });
  const cwd = join(root, 'site');
  const { code, stdout, stderr } = await runCli(cwd, ['scout']);
  expect(code).toBe(1);
  expect(stdout).toContain('1 problem found on 2 pages');
  expect(stderr).toContain('The gate failed: 1 open finding at or above medium');
  const report = readReport(cwd);
  expect(report).toMatchObject({ version: 1, status: 'complete', stop: 'done' });
  expect(report.findings).toMatchObject([
    { rule: 'broken-image', routes: ['/'], location: { path: 'site/index.html', line: 7 } },
  ]);
  const written = ['report.sarif', 'report.html', 'summary.md', report.findings[0].screenshot];
  expect(written.filter((file) => !existsSync(join(cwd, 'outrider-out', file)))).toEqual([]);
  const events = readFileSync(join(cwd, 'outrider-out/journal.jsonl'), 'utf8').trim().split('\n');
  for (const event of events)
    expect(JSON.parse(event)).toMatchObject({
      run: report.run.id,
      part: expect.any(String),
      attempt: expect.any(Number),
    });
});

test('a secret that the page echoes reaches no output', async () => {
  const url = await serving((request, response) => {
    const script = `<script>throw new Error('::error::bad key ${request.headers['x-preview-key']}')</script>`;
    response.writeHead(200, { 'content-type': 'text/html' }).end(page('Home', script));
  });
  const cwd = tempFolder();
  const { stdout, stderr } = await runCli(cwd, ['scout', url, '--headers', 'X-Preview-Key: canary-zqxv-wkjh']);
  expect(readReport(cwd).findings[0].title).toContain('bad key ***');
  const files = readdirSync(join(cwd, 'outrider-out'), { withFileTypes: true }).filter((entry) => entry.isFile());
  const outputs = [stdout, stderr, ...files.map(({ name }) => readFileSync(join(cwd, 'outrider-out', name), 'utf8'))];
  expect(outputs.join('\n')).not.toContain('canary-zqxv');
});

describe('exits with 2 and a plain message for', () => {
  async function expectRefusal(args, message, cwd = tempFolder()) {
    const { code, stderr } = await runCli(cwd, args);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
    expect(stderr).not.toMatch(STACK_TRACE);
    return cwd;
  }

  test('an unknown flag', () => expectRefusal(['scout', '--max-route', '3'], /Did you mean --max-routes/));
  test('an unknown command', () => expectRefusal(['scot'], /Did you mean scout/));
  test('no app', () => expectRefusal(['scout'], /no app to visit/));

  test('nothing listening', async () => {
    const cwd = await expectRefusal(['scout', '--url', `127.0.0.1:${await freePort()}`], /nothing is listening/);
    expect(readReport(cwd)).toMatchObject({ status: 'failed', stop: 'could-not-start' });
  });

  test('a redirect loop', async () => {
    await expectRefusal(
      ['scout', await serving((_, response) => response.writeHead(302, { location: '/' }).end())],
      /redirect/i,
    );
  });

  test('a page that never loads', async () => {
    await expectRefusal(['scout', await serving(() => {}), '--page-timeout', '2'], /error: .*2 s/);
  });

  test('an unwritable out', () =>
    expectRefusal(
      ['scout', '--serve', '.', '--out', 'file/out'],
      /Cannot write to .*Set "out"/,
      tempFolder({ file: '' }),
    ));

  test('no browser', () =>
    expectRefusal(
      ['scout', '--serve', '.', '--browser-path', 'nowhere/chrome'],
      /browser-path/,
      tempFolder({ 'index.html': page('Home') }),
    ));
});

describe('a run that is stopped', () => {
  const APP = `require('http').createServer((request, response) => {
    if (request.url === '/about.html') return require('fs').writeFileSync('hanging', '');
    response.writeHead(request.url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(${JSON.stringify(page('Home', BROKEN_IMAGE))});
  }).listen(process.argv[2], '127.0.0.1');`;

  async function stoppedBy(signal) {
    const cwd = tempFolder({ 'app.js': APP, 'tmp/keep': '' });
    const args = ['scout', '--start', `node ${cwd}/app.js {port}`, '--workers', '1', '--page-timeout', '100'];
    const { child, done } = startCli(cwd, args, { TMPDIR: join(cwd, 'tmp') });
    await expect.poll(() => existsSync(join(cwd, 'hanging')), { timeout: 90_000 }).toBe(true);
    child.kill(signal);
    const { code } = await done;
    await expect.poll(() => processesNaming(cwd), { timeout: 20_000 }).toEqual([]);
    return { code, cwd };
  }

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('by %s keeps what it found and leaves no process', async (signal, expected) => {
    const { code, cwd } = await stoppedBy(signal);
    expect(code).toBe(expected);
    expect(readReport(cwd)).toMatchObject({
      status: 'partial',
      stop: 'cancelled',
      findings: [{ rule: 'broken-image' }],
    });
  });

  test('by SIGKILL leaves a journal that replays, and no process', async () => {
    const { cwd } = await stoppedBy('SIGKILL');
    const { stdout } = await runCli(cwd, ['replay', 'outrider-out', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({
      runs: [{ command: ['scout'], outcome: 'running', sightings: 1 }],
      parts: [
        { name: 'app', attempts: [{ outcome: 'passed' }] },
        { name: 'crawl', attempts: [{ outcome: 'running' }] },
      ],
    });
  });
});
