import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { App } from '../../src/app/app.js';
import { silentLog } from '../../src/base/log.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { listenOnLoopback } from '../../src/system/loopback.js';
import { tempFolder } from '../support/folders.js';
import { processesNaming } from '../support/processes.js';

const SERVER = `let asked = 0;
require('http').createServer((_, res) => res.writeHead(++asked < 3 ? 503 : 200).end('ready')).listen(process.argv[2], '127.0.0.1');`;

function appWith(settings, files = {}) {
  const folder = tempFolder({ 'server.js': SERVER, ...files });
  const app = new App({ ...DEFAULT_SETTINGS, workingDirectory: folder, ...settings }, silentLog);
  onTestFinished(() => app.stop());
  return { app, folder, open: () => app.open(new AbortController().signal) };
}

test('start is awaited until the app is ready, on a free port', async () => {
  const { open } = appWith({ start: 'node server.js {port}', url: 'http://localhost:{port}/home' });
  const url = await open();
  expect(url).toMatch(/^http:\/\/localhost:\d+\/home$/);
  expect((await fetch(url)).status).toBe(200);
});

test('stopping ends a child that ignores SIGTERM and one that left the group', async () => {
  const files = {
    'stubborn.js': "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000);",
    'daemon.js':
      "require('child_process').spawn('node', [__dirname + '/stubborn.js'], { detached: true, stdio: 'ignore' }).unref();",
  };
  const { app, folder, open } = appWith(
    { setup: 'node daemon.js', start: 'node $PWD/stubborn.js &\nnode $PWD/server.js {port} &' },
    files,
  );
  await open();
  expect(processesNaming(folder)).toHaveLength(3);
  await app.stop();
  await expect.poll(() => processesNaming(folder), { timeout: 10_000 }).toEqual([]);
});

test('a start that dies shows its last output', async () => {
  const { open } = appWith({ start: 'echo first; echo no database >&2; exit 3', url: 'http://127.0.0.1:{port}' });
  await expect(open()).rejects.toThrow(/"start" exited with code 3[^]*no database/);
});

test.each([
  [
    { start: 'sleep 60', url: 'http://127.0.0.1:{port}', startTimeout: 1 },
    /not ready .* after 1 s: nothing is listening.*start-timeout/,
  ],
  [{ setup: 'false\necho later', serve: '.' }, /"setup" exited with code 1\. It printed nothing/],
  [{ setup: 'sleep 60', serve: '.', setupTimeout: 0.2 }, /"setup" did not finish/],
  [{ start: 'npm start' }, /"start" needs "url"/],
  [{ serve: 'public' }, /public, which is not a folder/],
  [{ serve: '.' }, /holds no HTML page/],
  [{ serve: '.', url: 'http://localhost:1' }, /keep one of them/],
  [{}, /no app to visit/],
])('%j is refused', async (settings, message) => {
  await expect(appWith(settings).open()).rejects.toThrow(message);
});

test('another server at the address is not mistaken for the app', async () => {
  const other = createServer((_, response) => response.end());
  const url = `http://127.0.0.1:${await listenOnLoopback(other)}`;
  onTestFinished(() => void other.close());
  await expect(appWith({ start: 'sleep 60', url }).open()).rejects.toThrow('Something already answers');
});

test('commands get no input and no key', async () => {
  vi.stubEnv('INPUT_GITHUB-TOKEN', 'canary-1');
  vi.stubEnv('ANTHROPIC_API_KEY', 'canary-2');
  vi.stubEnv('APP_MODE', 'kept');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { folder, open } = appWith({ setup: 'node -p "JSON.stringify(process.env)" > index.html', serve: '.' });
  await open();
  const environment = readFileSync(join(folder, 'index.html'), 'utf8');
  expect(environment).toContain('"APP_MODE":"kept"');
  expect(environment).not.toContain('canary');
});
