import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answer, json, page, redirect, startApp } from '../scout/app.js';
import { readReport } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';
import { processesNaming } from '../support/processes.js';
import { connect, refOf } from './client.js';

async function appWith(routes) {
  const app = await startApp(routes);
  onTestFinished(app.close);
  return app;
}

const DESK = page(`
  <label>Name <input oninput="out.textContent = 'Hello ' + this.value" onkeydown="if (event.key === 'Enter') out.textContent = 'Entered'"></label>
  <label>Size <select onchange="out.textContent = 'Size is ' + this.value"><option>Small</option><option>Large</option></select></label>
  <label>Photo <input type="file" onchange="out.textContent = 'Got ' + this.files[0].name"></label>
  <button onmouseenter="out.textContent = 'A hint'">Help</button>
  <button onclick="localStorage.seen = 'yes'">Remember</button>
  <a href="/next">Next</a> <p id="out"></p><div style="height: 3000px"></div>
  <script>onscroll = () => scrollY > 1000 && (out.textContent = 'The end')</script>`);

test('an agent operates a page in named sessions, and hears what changed', async () => {
  const app = await appWith({
    '/': DESK,
    '/next': page(`<p id="memo"></p><script>memo.textContent = 'Seen: ' + (localStorage.seen ?? 'no')</script>`),
  });
  const { client, call, say, problems } = await connect();
  expect(client.getInstructions()).toContain('scout_attach');
  const { tools } = await client.listTools();
  expect(tools.every(({ inputSchema }) => inputSchema.properties?.session)).toBe(true);
  expect(await call('snapshot')).toMatchObject({ isError: true, text: expect.stringContaining('scout_attach') });
  expect(await say('attach', { url: 'file:///etc' })).toContain('http or https');

  const first = await say('attach', { url: app.url });
  expect(await say('back')).toContain('no earlier page');
  expect(await say('type', { ref: refOf(first, 'Name'), text: 'Ada' })).toContain('Hello Ada');
  expect(await say('press', { key: 'Enter' })).toContain('Entered');
  expect(await say('select', { ref: 'Size', option: 'Large' })).toContain('Size is Large');
  expect(await say('upload', { ref: 'Photo', name: 'me.png' })).toContain('Got me.png');
  expect(await say('hover', { ref: 'Help' })).toContain('A hint');
  expect(await say('click', { ref: 'Remember' })).toBe('(unchanged)');
  expect(await say('scroll')).toContain('The end');
  expect(await say('click', { ref: refOf(first, 'Next') })).toContain('Seen: yes');
  expect(await call('click', { ref: refOf(first, 'Help') })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/stale/),
  });
  expect(await say('click', {})).toMatch(/do not fit[^]*ref/);

  expect(await say('attach', { url: `${app.url}/next`, session: 'other' })).toContain('Seen: no');
  expect(await say('back')).toContain('Page / ');
  const batch = await call('steps', {
    steps: [
      { do: 'type', ref: 'Name', text: 'Bo' },
      { do: 'click', ref: 'No such thing' },
      { do: 'click', ref: 'Next' },
    ],
  });
  expect(batch).toMatchObject({
    isError: true,
    text: expect.stringMatching(/1\. type:[^]*Hello Bo[^]*2\. click:[^]*not done/),
  });
  expect(await say('navigate', { target: '/next', fresh: true })).toContain('Seen: no');
  expect(await say('coverage')).toMatch(/Acted on: \/\nOnly opened: \/next/);

  expect((await call('screenshot')).image).toMatch(/^iVBOR/);
  const capture = await call('capture', { ref: 'Home' });
  expect(readFileSync(capture.text.replace('Saved ', '')).toString('base64')).toBe(capture.image);
  expect(problems).toEqual([]);
});

test('the guard holds whatever an agent is talked into, and no secret reaches it', async () => {
  const elsewhere = await appWith({ '*': page('Elsewhere') });
  const app = await appWith({
    '/': page(`<p>Your key is sesame-open-4711</p>
      <button onclick="fetch('/api/orders', { method: 'POST', body: '{&quot;amount&quot;:3,&quot;token&quot;:&quot;abc123&quot;}' }).then((r) => { if (!r.ok) throw new Error('refused') })">Order</button>
      <button onclick="fetch('/api/item?n=7')">Delete item</button>
      <button onclick="this.remove()">Remove note</button>
      <button onclick="fetch('/bye')">Sign out</button>
      <a href="/away">Partner</a>`),
    '/away': redirect(elsewhere.url),
    '/api/me': (request, response) =>
      json({ header: request.headers['x-api-key'] ? 'sent' : 'missing', password: 'hunter22' })(request, response),
    '*': answer(200),
  });
  const { call, say, cwd } = await connect(['--url', app.url, '--headers', 'X-Api-Key: sesame-open-4711']);
  expect(await say('attach')).toContain('Your key is ***');
  expect(await say('click', { ref: 'Remove note' })).not.toContain('destructive');
  expect(await say('snapshot')).not.toContain('Remove note');
  expect(await say('click', { ref: 'Order' })).toContain(
    'Held, so the app never got it: POST /api/orders with {"amount":3,"token":"***"}',
  );
  expect(await say('click', { ref: 'Delete item' })).toContain('looks destructive');
  expect(await say('press', { key: 'Enter' })).toContain('looks destructive');
  expect(await call('click', { ref: 'Sign out' })).toMatchObject({ isError: true });
  expect(await say('click', { ref: 'Partner' })).toContain('outside the app');
  for (const target of [elsewhere.url, `//127.0.0.1:${elsewhere.port}/`, 'javascript:alert(1)', '/orders/7/delete'])
    expect((await call('navigate', { target })).isError).toBe(true);

  expect(await say('request', { path: '/api/me' })).toContain('{"header":"sent","password":"***"}');
  expect(await say('request', { path: '/api/orders/7', method: 'DELETE' })).toContain('Held');
  for (const path of ['/orders/7/delete', '/away']) expect(await say('request', { path })).toContain('Not sent');
  expect((await call('request', { path: elsewhere.url })).isError).toBe(true);

  expect(await say('report')).not.toContain('uncaught-error');
  expect(readReport(cwd).coverage.gaps.join()).toContain('POST /api/orders');
  expect(app.requests.filter((line) => !/^GET \/(?:away|api\/me|favicon.ico)?$/.test(line))).toEqual([]);
  expect(elsewhere.requests).toEqual([]);

  const stranger = await appWith({
    '/': (request, response) =>
      answer(200, 'text/html', page(`Key: ${request.headers['x-api-key'] ? 'sent' : 'none'}`))(request, response),
  });
  expect(await say('attach', { url: stranger.url, session: 'other' })).toMatch(/not the server's own app[^]*Key: none/);
});

test('actions run the rules, a crawl sends progress, and the report follows a fix', async () => {
  const routes = {
    '/': page('<button onclick="missing()">Count</button> <a href="/slow">More</a>'),
    '/slow': (request, response) =>
      setTimeout(() => answer(200, 'text/html', page('<p>Price: NaN</p>'))(request, response), 2500),
  };
  const app = await appWith(routes);
  const temporary = tempFolder();
  const { client, call, say, cwd } = await connect(['--rules', 'axe/*: off'], { TMPDIR: temporary });
  await say('attach', { url: app.url });
  expect(await say('navigate', { target: '/a-guess' })).toMatch(/^The app answered with status 404/);
  await say('navigate', { target: '/' });
  expect(await say('click', { ref: 'Count' })).toContain('Filed by the rule uncaught-error');

  const onprogress = vi.fn();
  expect((await call('crawl', { depth: 'pages', seconds: 150 }, { onprogress })).text).toContain('junk-text');
  expect(onprogress).toHaveBeenCalled();
  await say('close');
  await say('report', { seconds: 150 });
  const { findings } = readReport(cwd);
  expect(findings.map(({ rule, proof }) => `${rule} ${proof}`).sort()).toEqual([
    'junk-text reproduced',
    'uncaught-error reproduced',
  ]);
  for (const finding of findings) expect(existsSync(join(cwd, 'outrider-out', finding.test))).toBe(true);

  routes['/'] = page('<button onclick="this.append(1)">Count</button>');
  expect(await say('report', { seconds: 150 })).toMatch(/Findings: 1\.[^]*No longer there/);
  expect(processesNaming(temporary)).not.toEqual([]);
  await client.close();
  await expect.poll(() => processesNaming(temporary), { timeout: 60_000 }).toEqual([]);
});
