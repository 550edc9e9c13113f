import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { SetupError } from '../../src/base/setup-error.js';
import { answer, bare, links, never, page, redirect, runScout, scoutApp, startApp } from './app.js';

const SIGN_IN = bare(`<h1>Sign in</h1><form><input name="user"><input type="password"><button>Go</button></form>`);
const MANY = links(...'abcdefgh'.split('').map((name) => `/${name}`));

/** The browsers that this process started. */
function ownBrowsers() {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(
      ([, parent, state, ...args]) =>
        Number(parent) === process.pid && state[0] !== 'Z' && args.includes('--remote-debugging-pipe'),
    )
    .map(([pid]) => Number(pid));
}

test.each([
  ['a redirect loop', { '/': redirect('/') }, {}, /redirects in a loop/],
  ['a page that never comes', { '/': never }, { pageTimeout: 2 }, /does not answer within 2 s.*`page-timeout`/],
  ['a page that freezes', { '/': bare('<script>for (;;);</script>') }, { pageTimeout: 3 }, /could not be loaded/],
  ['a server error', { '/': answer(500) }, {}, /answers 500/],
  [
    'a sign-in page',
    { '/': redirect('/login?next=/'), '/login': SIGN_IN },
    {},
    /only the sign-in page.*`storage-state`/,
  ],
  ['a bot challenge', { '/': answer(403, 'text/html', bare('<h1>Just a moment...</h1>')) }, {}, /bot challenge/],
])('%s at the start is not a pass', async (_name, routes, settings, error) => {
  const result = await scoutApp(routes, settings);
  expect(result).toMatchObject({ status: 'failed', stop: 'could-not-start', error: expect.stringMatching(error) });
});

test('no browser is a setup error', async () => {
  await expect(scoutApp({ '/': page() }, { browserPath: '/no/such/browser' })).rejects.toThrow(SetupError);
});

test('an app that dies is one gap, not a finding on each page', async () => {
  const app = await startApp({ '/': page(MANY), '/c': () => app.close(), '*': page('<script src="/c"></script>') });
  const result = await runScout(app.url);
  expect(result).toMatchObject({
    status: 'partial',
    findings: [],
    error: expect.stringContaining('stopped answering'),
  });
  expect(result.coverage.routes).toContainEqual({ route: '/h', state: 'skipped', reason: 'the run stopped first' });
});

test.skipIf(process.platform === 'win32')('a browser that dies is replaced', async () => {
  let isKilled = false;
  const kill = (request, response) => {
    if (!isKilled) for (const pid of ownBrowsers()) isKilled = process.kill(pid, 'SIGKILL');
    answer(200, 'text/html', page())(request, response);
  };
  const result = await scoutApp({ '/': page(links('/a', '/b', '/c')), '/b': kill, '*': page() });
  expect(isKilled).toBe(true);
  expect(result).toMatchObject({ status: 'complete', findings: [], visited: ['/', '/a', '/b', '/c'] });
});

test.skipIf(process.platform === 'win32')(
  'a page that crashes its tab is one finding, and the crawl goes on',
  async () => {
    const crash = () => {
      const [browser] = ownBrowsers();
      for (const line of execFileSync('ps', ['-A', '-ww', '-o', 'pid=,pgid=,args='], { encoding: 'utf8' }).split(
        '\n',
      )) {
        const [pid, group] = line.trim().split(/\s+/).map(Number);
        if (group === browser && line.includes('--type=renderer')) process.kill(pid, 'SIGKILL');
      }
    };
    const routes = {
      '/': page(links('/a', '/b')),
      '/a': page('<script src="/crash"></script>'),
      '/crash': crash,
      '/b': page(),
    };
    const result = await scoutApp(routes, { workers: 1 });
    expect(result.findings).toMatchObject([{ routes: ['/a'], message: expect.stringContaining('crashes') }]);
    expect(result.rulesAt('/b')).toContain('blank-page');
  },
);

test.skipIf(process.platform === 'win32')('a cancelled run keeps what it found and leaves no browser', async () => {
  const controller = new AbortController();
  let partial;
  const app = await startApp({
    '/': page(`<img src="/x.png" alt="">${links('/slow')}`),
    '/slow': () => controller.abort(),
  });
  onTestFinished(app.close);
  const result = await runScout(app.url, {}, { signal: controller.signal, keepPartial: (read) => (partial = read) });

  expect(result).toMatchObject({ status: 'partial', stop: 'cancelled', findings: [{ rule: 'broken-image' }] });
  expect(result.rulesAt('/')).not.toContain('broken-link');
  expect(partial().findings).toEqual(result.findings);
  expect(ownBrowsers()).toEqual([]);
});

test('a cancelled run journals no sighting that its result lacks', async () => {
  // The delay homes in on the moment at which the page is judged.
  for (let round = 0, delay = 200; round < 20; round++) {
    const controller = new AbortController();
    const journalled: string[] = [];
    const attempt = { record: (type) => journalled.push(type), end() {} };
    const broken = (request, response) => {
      setTimeout(() => controller.abort(), delay);
      answer(200, 'text/html', page('<script>throw new Error("Broken")</script>'))(request, response);
    };
    const context = { signal: controller.signal, journal: { begin: () => attempt } };
    const { findings } = await scoutApp({ '/': page(links('/cart')), '/cart': broken }, {}, context);
    expect(journalled.filter((type) => type === 'sighting').length).toBeLessThanOrEqual(findings.length);
    delay += (findings.length > 0 ? -1 : 1) * Math.max(8, 64 >> round);
  }
});

test('a run with no time left says so', async () => {
  const result = await scoutApp({ '/': page() }, {}, { deadline: Date.now() });
  expect(result).toMatchObject({ status: 'failed', stop: 'time', error: expect.stringContaining('`max-minutes`') });
});
