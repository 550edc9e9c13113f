import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { ensureBrowser } from '../../src/browser/find-browser.js';
import { renderHtml } from '../../src/report/html/page.js';
import { aFinding, aReport } from '../support/findings.js';
import { tempFolder } from '../support/folders.js';

const SCREENSHOT = 'screenshots/3f9a1c07.png';

let browser;
let screenshots;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: await ensureBrowser({ log: silentLog }) });
  const blank = await browser.newPage();
  screenshots = new Map([[SCREENSHOT, await blank.screenshot({ timeout: 0 })]]);
  await blank.close();
});
afterAll(() => browser?.close());

async function open(report, options = {}) {
  const file = join(tempFolder(), 'report.html');
  writeFileSync(file, renderHtml(report, screenshots));
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  page.setDefaultTimeout(0);
  await page.goto(pathToFileURL(file).href);
  return page;
}

const unfold = (page) => page.$$eval('details', (folds) => folds.forEach((fold) => (fold.open = true)));

/** A report in which every free text is this one. */
function reportOf(text) {
  const texts = { title: text, message: text, rule: text, selector: text, evidence: text, role: text };
  const finding = { ...texts, routes: Array(9).fill(text), steps: [{ action: 'open', route: text }] };
  const kinds = [
    { severity: 'high', screenshot: SCREENSHOT, location: { path: text, line: 1 } },
    { severity: 'low', screenshot: SCREENSHOT, viewport: 'phone', helpUrl: `https://example.com/${text}` },
    { change: 'existing' },
    { rule: 'visual-change' },
    ...Array.from({ length: 4 }, () => ({})),
  ];
  return aReport({
    status: 'partial',
    run: { ...aReport().run, id: text, name: text, url: text, commit: text },
    sources: [{ source: 'review', status: 'failed', stop: 'provider-error', error: text }],
    findings: kinds.map((kind, n) => aFinding({ ...finding, ...kind, id: `0000000${n}` })),
    coverage: { routes: [{ route: text, state: 'skipped', reason: text }], gaps: Array(12).fill(text) },
    notes: [text],
  });
}

describe('the verdict', () => {
  it.each([
    [{}, 'good', 'No problems found'],
    [{ findings: [aFinding({ change: 'existing' })] }, 'good', 'No new problems found'],
    [{ findings: [aFinding({ rule: 'visual-change' })] }, 'good', 'No problems found'],
    [{ findings: [aFinding()] }, 'caution', '1 problem found'],
    [{ findings: [aFinding({ change: 'new', severity: 'high' })] }, 'bad', '1 new problem found'],
    [{ status: 'partial', stop: 'time' }, 'caution', 'The run is incomplete'],
    [{ status: 'partial', findings: [aFinding()] }, 'caution', '1 problem in an incomplete run'],
    [{ status: 'failed' }, 'bad', 'The run failed: nothing was examined'],
  ])('has the tone and headline of case %#', (report, tone, headline) => {
    const html = renderHtml(aReport(report), new Map());
    expect(html).toContain(`class="verdict ${tone}"`);
    expect(html).toContain(`<h1>${headline}</h1>`);
  });

  it('shows errors and notes, and unknown usage as unknown', async () => {
    const sources = [{ source: 'scout', status: 'failed', stop: 'could-not-start', error: 'Set `start`.' }];
    const usage = { turns: 3, inputTokens: null, cachedTokens: null, outputTokens: 1200, costUsd: null };
    const page = await open(aReport({ status: 'failed', sources, notes: ['No baseline.'], usage }));
    expect(await page.innerText('header')).toMatch(/Scout failed\s+Set start\.\s+No baseline\./);
    expect(await page.innerText('main')).toContain('tokens in unknown, out 1,200 · cost unknown');
  });
});

it('lists findings by importance, and folds away old ones and long lists of pages', async () => {
  const routes = Array.from({ length: 30 }, (_, n) => `/orders/${n}`);
  const findings = [
    aFinding({ id: '00000001', title: 'Minor', severity: 'low' }),
    aFinding({ id: '00000002', title: 'Old', severity: 'high', change: 'existing' }),
    aFinding({ id: '00000003', title: 'Major `x`', routes, location: { path: 'src/a.ts', line: 4, endLine: 6 } }),
  ];
  const page = await open(aReport({ findings }));
  expect(await page.locator('h3:visible').allInnerTexts()).toEqual(['Major x', 'Minor']);
  expect(await page.innerText('#finding-00000003')).toMatch(/src\/a\.ts:4-6[^]*\/orders\/2\s+27 more pages[^]*Open \//);
});

it('embeds a screenshot that can be enlarged and closed', async () => {
  const page = await open(aReport({ findings: [aFinding({ screenshot: SCREENSHOT })] }));
  const width = async () => (await page.locator('img').boundingBox()).width;
  await page.$eval('img', (image) => image.decode());
  expect(await width()).toBeLessThan(400);
  await page.getByRole('button', { name: 'Enlarge' }).click();
  expect(await width()).toBeGreaterThan(1000);
  await page.getByRole('button', { name: 'Close' }).click();
  expect(await width()).toBeLessThan(400);
});

it('leaves out a screenshot that is missing or damaged', () => {
  const report = aReport({ findings: [aFinding({ screenshot: SCREENSHOT })] });
  expect(renderHtml(report, new Map())).not.toContain('<img');
  expect(renderHtml(report, new Map([[SCREENSHOT, new Uint8Array(100)]]))).not.toContain('<img');
});

it("keeps other people's text as text", async () => {
  const text = `x"'></title></pre><b data-injected="1">&lt;`;
  const report = reportOf(text);
  report.findings[0].helpUrl = 'javascript:void(0)';
  const page = await open(report);
  expect(await page.locator('[data-injected], a:not([href^="#"], [href^="https://example.com/"])').count()).toBe(0);
  expect(await page.locator('h3').first().textContent()).toBe(text);
});

it('has a policy under which no script runs', async () => {
  const page = await open(aReport());
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(/Content Security Policy/);
});

it.each([
  [1280, 'light'],
  [1280, 'dark'],
  [320, 'light'],
  [320, 'dark'],
])('has no accessibility violation and no sideways scroll at %i pixels in %s', async (width, colorScheme) => {
  const page = await open(reportOf(`\`${'W'.repeat(70)}\`${'W'.repeat(70)}`), {
    viewport: { width, height: 800 },
    colorScheme,
  });
  await unfold(page);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
});
