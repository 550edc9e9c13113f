import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ModelStandIn } from '../../src/eval/model-stand-in/model-stand-in.js';
import { inOrder } from '../../src/eval/model-stand-in/script.js';
import { startApp } from '../scout/app.js';
import { readReport, runCli } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';
import { shop } from './shop.js';

async function serve(side) {
  const files = Object.entries(shop(side)).map(([name, html]) => [`/${name.replace('index.html', '')}`, html]);
  const app = await startApp(Object.fromEntries(files));
  onTestFinished(app.close);
  return app.url;
}

async function show(what, ...flags) {
  const folder = tempFolder({});
  const result = await runCli(folder, ['show', ...what.split(' '), '--url', await serve('head'), ...flags]);
  const report = readReport(folder);
  return { ...result, ...report, html: readFileSync(join(folder, 'outrider-out/report.html'), 'utf8') };
}

async function scripted(...steps) {
  const server = await ModelStandIn.start({ script: inOrder(...steps) });
  onTestFinished(() => server.close());
  const { provider, apiUrl, apiKey, model } = server.settings;
  const given = Object.entries({ provider, 'api-url': apiUrl, 'api-key': apiKey, model }).filter(([, value]) => value);
  return given.flatMap(([name, value]) => [`--${name}`, value]);
}

const call = (name, input = {}) => ({ calls: [{ name, input }] });

test('words are found along links with no call to the model, and compared with the base', async () => {
  const model = await scripted({ fault: 'bad-key' });
  const { code, stdout, shown, usage, html } = await show(
    'the checkout button',
    '--baseline-url',
    await serve('base'),
    ...model,
  );
  expect(code).toBe(0);
  expect(usage.turns).toBe(0);
  expect(shown).toMatchObject({
    found: { by: 'words', route: '/cart.html', selector: '#pay', label: 'Check out' },
    base: { state: 'changed', label: 'Buy' },
  });
  expect(stdout).toContain('It was called `Buy`.');
  expect(html.match(/data:image\/png/g)).toHaveLength(4);
});

test('a new element is not compared with the one that had its place', async () => {
  const { shown } = await show('save for later on /cart.html', '--baseline-url', await serve('base'));
  expect(shown.base).toEqual({ state: 'new', lacks: 'element' });
  expect(Object.keys(shown.pictures).sort()).toEqual(['after', 'context']);
});

test('a selector never needs the model, and a hidden match is named', async () => {
  const { code, stderr, status, usage } = await show('#gifts', ...(await scripted({ fault: 'bad-key' })));
  expect({ code, status, turns: usage.turns }).toEqual({ code: 2, status: 'failed', turns: 0 });
  expect(stderr).toContain('It is on `/cart.html`, but hidden');
});

test('a model opens a dialog, and its steps are played on the base', async () => {
  const model = await scripted(
    call('done', { found: true }),
    call('scout_navigate', { target: '/about.html' }),
    call('scout_navigate', { target: '/cart.html' }),
    call('show_pick', { words: 'Wrapping dialog' }),
    call('scout_click', { ref: 'Options' }),
    call('show_pick', { words: 'Wrapping dialog' }),
    call('done', { found: true }),
  );
  const { shown, usage } = await show('how presents are packed', '--baseline-url', await serve('base'), ...model);
  expect(shown).toMatchObject({
    found: {
      by: 'model',
      selector: '#gifts',
      steps: [
        { action: 'open', route: '/cart.html' },
        { action: 'click', label: 'Options' },
      ],
    },
    base: { state: 'changed' },
  });
  expect(usage.turns).toBe(7);
});

test("a model's failure leaves the nearest match, and a base that is down leaves the picture", async () => {
  const base = await startApp({});
  onTestFinished(base.close);
  const model = await scripted({ fault: 'bad-key' });
  const { code, status, shown, notes } = await show('pay checkout on /', '--baseline-url', base.url, ...model);
  expect({ code, status }).toEqual({ code: 0, status: 'partial' });
  expect(shown).toMatchObject({ found: { label: expect.stringContaining('Pay by card') }, base: { state: 'unknown' } });
  expect(notes.join()).toContain('The model did not help');
});
