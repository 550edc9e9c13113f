import { expect, onTestFinished, test } from 'vitest';
import { page, startApp } from '../scout/app.js';
import { tempFolder } from '../support/folders.js';
import { runIn } from './scene.js';

test('an old defect under new names is not blamed on the change, and a new one is', async () => {
  const shop = (name, more = '') =>
    page(`<p class="${name}">Total: NaN</p><button id="${name}">Export list</button>${more}`);
  const head = await startApp({ '/': shop('sum', '<button id="archive">Show history</button>') });
  const base = await startApp({ '/': shop('total') });
  onTestFinished(() => [head, base].forEach((app) => app.close()));

  const { report } = await runIn(tempFolder(), { url: head.url, baselineUrl: base.url, depth: 'controls' });
  expect(report.findings.filter(({ change }) => change === 'new')).toMatchObject([
    { title: expect.stringContaining('Show history') },
  ]);
  const changes = (rule) => report.findings.filter((finding) => finding.rule === rule).map(({ change }) => change);
  expect(changes('dead-control').sort()).toEqual(['existing', 'new']);
  expect(changes('junk-text')).toEqual([expect.stringMatching(/existing|unknown/)]);
}, 300_000);
