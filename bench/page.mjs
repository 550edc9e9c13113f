// The run page with 2,000 findings, each with a screenshot: time to draw it, its size, and how fast a browser answers.
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { compile, root } from '../scripts/compile.mjs';
import { measureNode, printMachine, target } from './measure.mjs';
import { runNode, scratchFolder } from './outrider.mjs';

const FINDINGS = 2000;
const ROUTES = 400;
const RULES = ['broken-image', 'dead-control', 'junk-text', 'clipped-text', 'axe/label', 'silent-submit', 'bad-sort'];
const LOADS = 5;
const { values: options } = parseArgs({ options: { browser: { type: 'string' } } });

const routeOf = (at) => `/area-${(at % ROUTES) % 20}/page-${at % ROUTES}`;
const idOf = (at) => at.toString(16).padStart(8, '0');

const report = {
  version: 1,
  status: 'complete',
  stop: 'done',
  run: { id: 'bench', name: 'outrider', startedAt: '2026-01-01T00:00:00.000Z', seconds: 600 },
  sources: [{ source: 'scout', status: 'complete', stop: 'done' }],
  findings: Array.from({ length: FINDINGS }, (_, at) => ({
    id: idOf(at),
    source: 'scout',
    rule: RULES[at % RULES.length],
    severity: ['high', 'medium', 'low', 'low'][at % 4],
    title: `The button \`Save order ${at}\` does nothing`,
    message: 'Nothing on the page changes, and no request is sent, when a visitor clicks it.',
    routes: [routeOf(at), routeOf(at + 1)],
    location: { path: `src/orders/order-${at}.ts`, line: 41 },
    proof: 'reproduced',
    change: 'new',
    steps: [
      { action: 'open', route: routeOf(at) },
      { action: 'click', selector: `#save-${at}`, label: `Save order ${at}` },
    ],
    selector: `#save-${at}`,
    evidence: `<button id="save-${at}" class="primary">Save order ${at}</button>`,
    screenshot: `screenshots/${idOf(at)}.png`,
    test: `tests/${idOf(at)}.spec.ts`,
  })),
  coverage: {
    routes: Array.from({ length: ROUTES }, (_, at) => ({ route: routeOf(at), state: 'explored' })),
    gaps: [],
  },
  usage: { turns: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 },
};

/** What is done, and how many findings it must leave. */
const ACTIONS = {
  'choose a severity': { field: 'filter-severity', option: 1, leaves: FINDINGS / 4 },
  'clear the filters': { click: '#clear-filters', leaves: FINDINGS },
  'search for one': { field: 'filter-words', text: 'order-1234.ts', leaves: 1 },
  'empty the search': { field: 'filter-words', text: '', leaves: FINDINGS },
  'open a finding': { click: '.finding:not([open]) > summary', leaves: FINDINGS },
};

/** In the page: milliseconds from an action to the end of the next frame. */
async function timeAction({ field, option, text, click }) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await frame();
  const began = performance.now();
  if (click) document.querySelector(click).click();
  else if (field) {
    const control = document.getElementById(field);
    control.value = text ?? control.options[option].value;
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }
  await frame();
  const ended = performance.now();
  return { ended, took: ended - began, left: document.querySelectorAll('.finding:not([hidden])').length };
}

async function writeRun(browser) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(root, 'examples/shop/index.html')).href);
  const picture = await page.screenshot();
  await page.close();
  const folder = scratchFolder();
  mkdirSync(join(folder, 'screenshots'));
  // Bytes after the picture's end make each file differ, so that the browser cannot share them.
  for (const { id, screenshot } of report.findings)
    writeFileSync(join(folder, screenshot), Buffer.concat([picture, Buffer.from(id)]));
  writeFileSync(join(folder, 'report.json'), JSON.stringify(report));
  return { folder, pictureKB: Math.round(picture.length / 1000) };
}

async function draw(renderer, folder) {
  const program = `import fs from 'node:fs';
    const { renderPage } = await import(${JSON.stringify(renderer)});
    const report = { ignored: [], notes: [], ...JSON.parse(fs.readFileSync('report.json')) };
    fs.writeFileSync('report.html', renderPage({ report, rounds: [], dismissed: [], read: fs.readFileSync, details: false }));`;
  const drawn = await measureNode((env) => runNode(['--input-type=module', '-e', program], { cwd: folder, env }));
  if (drawn.result.code !== 0) throw new Error(drawn.result.stderr);
  return drawn;
}

async function use(browser, file) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  const times = { load: (await page.evaluate(timeAction, {})).ended };
  for (const [name, { leaves, ...action }] of Object.entries(ACTIONS)) {
    const { took, left } = await page.evaluate(timeAction, action);
    if (left !== leaves) throw new Error(`"${name}" left ${left} findings, not ${leaves}.`);
    times[name] = took;
  }
  await page.close();
  return times;
}

printMachine();
await compile(async (build) => {
  const moduleAt = (path) => pathToFileURL(join(build, 'src', path)).href;
  const { findInstalledBrowser } = await import(moduleAt('browser/find-installed.js'));
  const browser = await chromium.launch({ executablePath: options.browser ?? findInstalledBrowser() });
  try {
    const { folder, pictureKB } = await writeRun(browser);
    const { seconds, megabytes } = await draw(moduleAt('report/html/render.js'), folder);
    const file = join(folder, 'report.html');
    const loads = [];
    while (loads.length < LOADS) loads.push(await use(browser, file));
    const rows = Object.keys(loads[0]).map((name) => {
      const sorted = loads.map((times) => Math.round(times[name])).sort((a, b) => a - b);
      return [name, { medianMs: sorted[Math.floor(LOADS / 2)], slowestMs: sorted.at(-1) }];
    });
    console.log(`${FINDINGS} findings with screenshots of ${pictureKB} kB, drawn in ${seconds} s and ${megabytes} MB`);
    console.table(Object.fromEntries(rows));
    const [load, ...answers] = rows.map(([, { medianMs }]) => medianMs);
    const size = statSync(file).size / 1e6;
    target('size', `${size.toFixed(1)} MB`, size < 25, '25 MB');
    target('load', `${load} ms`, load < 2500, '2,500 ms');
    target('slowest answer', `${Math.max(...answers)} ms`, Math.max(...answers) < 200, '200 ms');
  } finally {
    await browser.close();
  }
});
