import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { readReport, runCli, startCli } from '../support/bundle.js';
import { tempFolder, tempRepository } from '../support/folders.js';

async function view(cwd, ...args) {
  const { seen, child, done } = startCli(cwd, ['view', 'outrider-out', ...args]);
  await expect.poll(() => seen.stdout, { timeout: 30_000 }).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/m);
  const { port } = new URL(/^http:.*$/m.exec(seen.stdout)[0]);
  async function ask(path, options = {}) {
    const [response] = await once(request({ host: '127.0.0.1', port, path, ...options }).end(), 'response');
    return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
  }
  return { port, ask, child, done };
}

describe('outrider view', () => {
  test('answers only to its own host names', async () => {
    const { ask, port } = await view(tempFolder());
    const hosts = [`localhost:${port}`, `127.0.0.1:${port}`, `example.test:${port}`, 'localhost.example.test'];
    const answers = await Promise.all(hosts.map((host) => ask('/', { headers: { host } })));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 403, 403]);
  });

  test("serves the run's own files as text, and nothing beside them", async () => {
    const cwd = tempFolder({ secret: 'key', 'outrider-out/logs/unit.html': '<script>', 'outrider-out/other': 'x' });
    symlinkSync(join(cwd, 'secret'), join(cwd, 'outrider-out/logs/link.log'));
    const { ask } = await view(cwd);
    expect(await ask('/logs/unit.html')).toEqual({ status: 200, type: 'text/plain; charset=utf-8', body: '<script>' });
    const others = await Promise.all(
      ['/../secret', '/logs/../../secret', '/logs/link.log', '/other'].map((path) => ask(path)),
    );
    expect(others.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  });

  test('says when its port is taken, and on Ctrl-C only that the page is closed', async () => {
    const cwd = tempFolder();
    const { port, child, done } = await view(cwd);
    const { code, stderr } = await runCli(cwd, ['view', '.', '--port', port]);
    expect(code).toBe(2);
    expect(stderr).toContain(`Cannot listen on port ${port}: it is in use`);

    child.kill('SIGINT');
    expect((await done).stderr).toMatch(/leaves the run alone\.\nThe page is closed\.\n$/);
  });

  test('follows a run that begins later, and its stop button ends it gracefully', async () => {
    const slow = 'node -e \'fs.writeFileSync("begun", ""); setInterval(() => {}, 1000)\'';
    const verify = { quick: { run: 'node -e 0', first: true }, slow: { run: slow } };
    const cwd = tempRepository({ '.github/outrider.yml': JSON.stringify({ verify }) });
    const { ask } = await view(cwd);
    const waiting = await ask('/state');
    const run = startCli(cwd, ['verify']);
    await expect.poll(() => existsSync(join(cwd, 'begun')), { timeout: 30_000 }).toBe(true);
    expect((await ask('/state')).body).not.toBe(waiting.body);

    const [stop] = /\/stop\/[\da-f-]{36}/.exec((await ask('/')).body);
    expect((await ask('/stop/guess', { method: 'POST' })).status).toBe(405);
    expect((await ask(stop)).status).toBe(404);
    expect((await ask(stop, { method: 'POST' })).status).toBe(202);
    expect(await run.done).toMatchObject({ code: 130, stderr: expect.stringContaining('keeping what was found') });
    expect(readReport(cwd)).toMatchObject({
      stop: 'cancelled',
      verify: { lanes: [{ state: 'pass' }, { state: 'interrupted' }] },
    });
    expect(readFileSync(join(cwd, 'outrider-out/report.html'), 'utf8')).not.toContain(stop);
    expect((await ask(stop, { method: 'POST' })).status).toBe(409);
  });
});
