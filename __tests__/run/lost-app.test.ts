import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { conclude } from '../../src/run/conclusion.js';
import { checkedForLostApp } from '../../src/run/lost-app.js';
import { NEWCOMER } from '../../src/settings/personas.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { freePort, listenOnLoopback } from '../../src/system/loopback.js';
import { runIn } from '../baseline/scene.js';
import { aReport } from '../support/findings.js';
import { tempFolder } from '../support/folders.js';
import { BROKEN_IMAGE, page } from '../support/site.js';

const HOME = page('Home', BROKEN_IMAGE);

/** As behind a proxy: from the first visit to /about.html on, it still listens, and answers 502. */
async function appThatGoesDown() {
  let isDown = false;
  const server = createServer(({ url }, response) => {
    isDown ||= url === '/about.html';
    response.writeHead(isDown ? 502 : url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(isDown ? '' : HOME);
  });
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${await listenOnLoopback(server)}/`;
}

test.each(['scout', 'playtest'])(
  'a %s whose app stops answering exits with 2, and keeps its finding',
  async (source) => {
    const settings = {
      command: [source],
      url: await appThatGoesDown(),
      personas: [NEWCOMER],
      workers: 1,
      maxActions: 4,
    };
    const result = await runIn(tempFolder(), settings);
    expect(conclude(result, DEFAULT_SETTINGS)).toEqual({
      code: 2,
      reason: 'The app stopped answering during the run: it answers 502. See its log.',
    });
    expect(result.report).toMatchObject({ status: 'partial', sources: [{ source, lost: 'app' }] });
    expect(result.images).toHaveProperty('banner');
  },
);

test.each([
  ['its command has ended', { crash: '"start" exited with code 3.' }, 'exited with code 3'],
  ['nothing listens any more', {}, 'nothing is listening there'],
])('a source that did not notice has lost its app if %s', async (_, app, cause) => {
  const unaware = { source: 'scout', status: 'complete', stop: 'done', findings: [], coverage: aReport().coverage };
  const url = `http://127.0.0.1:${await freePort()}/`;
  expect(await checkedForLostApp(unaware, app, url, new AbortController().signal)).toMatchObject({
    status: 'partial',
    lost: 'app',
    error: expect.stringContaining(cause),
  });
});
