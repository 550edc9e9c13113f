import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { NO_TESTS } from '../../src/findings/verification.js';
import { terminalResult } from '../../src/report/terminal.js';
import { aFinding, aReport } from '../support/findings.js';
import {
  event,
  FAILING_TEST,
  isInSight,
  LOG,
  PICTURE,
  render,
  replayOf,
  SCREENSHOT,
  titles,
  unfold,
  useBrowser,
} from './page.js';

const { open } = useBrowser();

/** A page on which every free text is this one. */
function pageOf(text) {
  const texts = { title: text, message: text, rule: text, selector: text, evidence: text, role: text };
  const finding = { ...texts, routes: Array(9).fill(text), steps: [{ action: 'open', route: text }] };
  const kinds = [
    { severity: 'high', screenshot: SCREENSHOT, location: { path: text, line: 1 } },
    { severity: 'low', screenshot: SCREENSHOT, viewport: 'phone', helpUrl: `https://example.com/${text}` },
    { change: 'existing' },
    { rule: 'visual-change' },
    { source: 'verify', log: { path: LOG, line: 1 } },
    { log: { path: 'javascript:void(0)', line: 1 }, test: 'javascript:void(0)', routes: [] },
  ];
  const report = aReport({
    status: 'partial',
    run: { ...aReport().run, id: text, name: text, url: text, commit: text },
    sources: [{ source: 'review', status: 'failed', stop: 'provider-error', error: text }],
    findings: kinds.map((kind, n) => aFinding({ ...finding, ...kind, id: `0000000${n}` })),
    coverage: { routes: [{ route: text, state: 'skipped', reason: text }], gaps: Array(12).fill(text) },
    notes: [text],
    verify: { lanes: [{ name: text, state: 'fail', tests: NO_TESTS, remarks: [text], logs: [LOG, text] }] },
  });
  report.findings[0].helpUrl = 'javascript:void(0)';
  const replay = replayOf(
    [
      event(0, 'run', 'begin', { name: text, command: [text] }),
      event(0, text, 'begin', { title: text }),
      event(1, text, 'prompt', { text }),
      event(1, text, 'model-turn', { model: text, text }),
      event(2, text, 'tool-call', { tool: 'read', outcome: 'refused', input: text, result: text }),
      event(3, text, 'end', { outcome: 'failed', error: text }),
      event(3, text, 'begin', {}, { attempt: 2 }),
      event(4, text, 'begin', {}, { run: text }),
    ],
    [text],
  );
  const opened = [{ id: '00000000', rule: text, severity: 'high', title: text, state: 'open' }];
  const files = { [SCREENSHOT]: PICTURE, [LOG]: Buffer.from(text) };
  return render(report, { replay, rounds: [{ number: 1, opened, closed: opened }], files, details: true });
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
    const html = render(aReport(report));
    expect(html).toContain(`class="verdict ${tone}"`);
    expect(html).toContain(`<h1>${headline}</h1>`);
  });

  it('shows errors and notes, and unknown usage as unknown', async () => {
    const sources = [{ source: 'scout', status: 'failed', stop: 'could-not-start', error: 'Set `start`.' }];
    const usage = { turns: 3, inputTokens: null, cachedTokens: null, outputTokens: 1200, costUsd: null };
    const page = await open(render(aReport({ status: 'failed', sources, notes: ['No baseline.'], usage })));
    expect(await page.innerText('header')).toMatch(/Scout failed\s+Set start\.\s+No baseline\./);
    expect(await page.innerText('main')).toContain('tokens in unknown, out 1,200 · cost unknown');
  });

  it('never rounds a part of the diff to nothing or to the whole', () => {
    const units = ['surveyed', 'not-reviewed'].map((state) => ({ path: 'a.js', line: 1, risk: 1, state }));
    const shares = { investigated: 0, surveyed: 0.997, carried: 0, 'not-reviewed': 0.003 };
    const report = aReport({ review: { model: 'm', units, shares, criteria: [], criteriaUnread: [] } });
    expect(render(report).match(/\d+% by risk/g)).toEqual(['99% by risk', '1% by risk']);
    expect(terminalResult(report)).toContain('99% surveyed, 1% not reviewed');
  });

  it('has no calm headline over a failed lane whose finding is ignored', () => {
    const report = aReport({
      verify: { lanes: [{ name: 'unit', state: 'fail', tests: NO_TESTS, remarks: [], logs: [] }] },
    });
    expect(render(report)).toContain('<h1>A lane failed</h1>');
    expect(terminalResult(report)).toMatch(/^A lane failed/);
  });

  it('gives a cost with unpriced turns as a floor', () => {
    const usage = { turns: 3, inputTokens: 1, cachedTokens: 0, outputTokens: 1, costUsd: null, leastCostUsd: 0.25 };
    expect(render(aReport({ usage }))).toContain('at least $0.25');
  });
});

describe('findings', () => {
  const routes = Array.from({ length: 30 }, (_, n) => `/orders/${n}`);
  const report = aReport({
    findings: [
      aFinding({ id: '00000001', title: 'Minor', severity: 'low', evidence: 'A Needle in the stack' }),
      aFinding({ id: '00000002', title: 'Old', severity: 'high', change: 'existing', routes: ['/orders/1'] }),
      aFinding({
        id: '00000003',
        title: 'Major `x`',
        severity: 'high',
        routes,
        location: { path: 'src/a.ts', line: 4, endLine: 6 },
      }),
      FAILING_TEST,
    ],
    coverage: {
      routes: [
        { route: '/', state: 'explored' },
        { route: '/orders/1', state: 'visited' },
        { route: '/orders/new', state: 'skipped', reason: 'It is excluded.' },
      ],
      gaps: [],
    },
  });
  const ALL = ['Test adds up fails', 'Major x', 'Minor', 'Old'];
  const entry = (id, title, state) => ({ id, rule: 'junk-text', severity: 'low', title, state });
  const rounds = [
    { number: 1, opened: [entry('00000009', undefined, 'fixed')], closed: [] },
    { number: 2, opened: [entry('00000002', 'Old', 'open')], closed: [entry('00000009', undefined, 'fixed')] },
  ];

  it('come with failing tests first, then by importance, and with old ones last and closed', async () => {
    const page = await open(render(report));
    expect(await titles(page)).toEqual(ALL);
    expect(await page.innerText('#finding-00000003')).toMatch(
      /src\/a\.ts:4-6[^]*\/orders\/2\s+27 more pages[^]*Open \//,
    );
    expect(await page.isVisible('#finding-00000002 .message')).toBe(false);
  });

  it('are no problem once dismissed, even if no round lists them', async () => {
    const findings = [aFinding({ id: '00000001' }), aFinding({ id: '00000002' })];
    const page = await open(render(aReport({ findings }), { dismissed: ['00000002'] }));
    expect(await page.innerText('h1')).toMatch(/^1 (?:new )?problem\b/);
    expect(await page.innerText('#findings')).toMatch(/dismissed/i);
  });

  it('are filtered by words and by choices together', async () => {
    const page = await open(render(report));
    await page.getByLabel('Search').fill('stack NEEDLE');
    expect(await titles(page)).toEqual(['Minor']);
    await page.getByLabel('Severity', { exact: true }).selectOption('high (2)');
    expect([await titles(page), await page.innerText('#matches')]).toEqual([[], '0 of 4 findings match.']);
    await page.getByLabel('Search').fill('');
    expect(await page.locator('#findings h3:visible').allInnerTexts()).toEqual(['Problems 1', 'There before 1']);
    await page.getByRole('button', { name: 'Clear filters' }).click();
    expect(await titles(page)).toEqual(ALL);
  });

  it('are counted on the map of routes, which filters them', async () => {
    const page = await open(render(report));
    expect(await page.locator('.area h3').allInnerTexts()).toEqual(['/', '/orders']);
    const states = await page.$$eval('.tiles .state', (marks) => marks.map(({ ariaLabel }) => ariaLabel));
    expect(states).toEqual(['explored', 'visited', 'skipped']);
    expect(await page.textContent('#routes')).toMatch(/It is excluded\.\s+\/orders\/new/);
    await page.getByRole('link', { name: '2 findings on /orders/1' }).click();
    expect(await titles(page)).toEqual(['Major x', 'Old']);
    expect(await isInSight(page.locator('#matches'))).toBe(true);
  });

  it('open from the round that raised them, even when a filter hides them', async () => {
    const page = await open(render(report, { rounds }));
    expect(await page.innerText('#rounds')).toMatch(
      /Round 2 · 1 opened, 1 closed[^]*Old · still open[^]*fixed\s+junk-text 00000009\s+Round 1/,
    );
    await page.getByLabel('Search').fill('needle');
    await page.locator('#rounds').getByRole('link', { name: 'Old' }).click();
    expect(await isInSight(page.locator('#finding-00000002 .message'))).toBe(true);
  });

  it('are listed in batches, which neither a search nor a link is held to', async () => {
    const findings = Array.from({ length: 70 }, (_, n) =>
      aFinding({ id: String(n).padStart(8, '0'), title: `No${n}.` }),
    );
    const opened = [entry('00000060', 'No60.', 'open')];
    const page = await open(render(aReport({ findings }), { rounds: [{ number: 1, opened, closed: [] }] }));
    expect(await titles(page)).toHaveLength(50);
    await page.getByLabel('Search').fill('no69.');
    expect([await titles(page), await page.isVisible('.more')]).toEqual([['No69.'], false]);
    await page.click('#rounds a');
    expect(await isInSight(page.locator('#finding-00000060 h4'))).toBe(true);
    await page.getByRole('button', { name: 'Show more' }).click();
    expect(await titles(page)).toHaveLength(70);
    expect(await page.innerText(':focus h4')).toBe('No50.');
  });

  it('can be read with scripts off, where no filter is offered', async () => {
    const page = await open(render(report), { javaScriptEnabled: false });
    expect([await titles(page), await page.isVisible('#filters')]).toEqual([ALL, false]);
    await page.click('#finding-00000002 > summary');
    expect(await page.isVisible('#finding-00000002 .message')).toBe(true);
  });

  it("link to their lane's log", async () => {
    const page = await open(render(report));
    expect(await page.getByRole('link', { name: `${LOG}:500` }).getAttribute('href')).toBe(LOG);
  });

  it('link to the very line with details, in a log that is cut around it', async () => {
    const page = await open(render(report, { details: true }));
    await page.getByRole('link', { name: `${LOG}:500` }).click();
    expect(await page.innerText(':target')).toMatch(/^500\s*printed line 500$/);
    expect(await isInSight(page.locator(':target'))).toBe(true);
    expect(await page.locator('.gap').allInnerTexts()).toEqual(['471 lines left out', '410 lines left out']);
  });
});

describe('a screenshot', () => {
  const report = aReport({ findings: [aFinding({ screenshot: SCREENSHOT })] });

  it('is embedded, and can be enlarged and closed', async () => {
    const page = await open(render(report));
    const width = async () => (await page.locator('img').boundingBox()).width;
    await page.$eval('img[src^="data:"]', (image) => image.decode());
    expect(await width()).toBeLessThan(400);
    await page.getByRole('button', { name: 'Enlarge' }).click();
    expect(await width()).toBeGreaterThan(1000);
    await page.getByRole('button', { name: 'Close' }).click();
    expect(await width()).toBeLessThan(400);
  });

  it('is left out when it is missing or damaged', () => {
    expect(render(report, { files: {} })).not.toContain('<img');
    expect(render(report, { files: { [SCREENSHOT]: new Uint8Array(100) } })).not.toContain('<img');
  });

  it('is linked once the more important findings have taken the room', () => {
    const findings = ['low', 'high'].map((severity, n) =>
      aFinding({ id: `0000000${n}`, severity, screenshot: SCREENSHOT }),
    );
    const files = { [SCREENSHOT]: Buffer.concat([PICTURE, Buffer.alloc(12_000_000)]) };
    const html = render(aReport({ findings }), { files });
    expect(html.match(/(?<=<div id="shot-)\w+/g)).toEqual(['00000001']);
    expect(html.includes(`<a href="${SCREENSHOT}">Screenshot of finding 00000000</a>`)).toBe(true);
  });
});

describe('the timeline', () => {
  const replay = replayOf(
    [
      event(0, 'run', 'begin'),
      event(0, 'verify/unit', 'begin'),
      event(25, 'verify/unit', 'end', { outcome: 'failed' }),
      event(25, 'verify/unit', 'begin', {}, { attempt: 2 }),
      event(50, 'verify/unit', 'end', { outcome: 'passed', log: LOG }, { attempt: 2 }),
      event(50, 'lane 1', 'begin'),
      event(60, 'lane 1', 'model-turn', {
        turn: 1,
        text: 'I will look.',
        inputTokens: 9,
        outputTokens: 1,
        costUsd: 0.5,
      }),
      event(61, 'lane 1', 'tool-call', { tool: 'scout_click', input: '{"ref":"e1"}', outcome: 'refused' }),
      event(100, 'lane 1', 'model-turn', { turn: 2 }),
    ],
    ['1 damaged line.'],
  );

  it('draws attempts against the clock, and one with no end as neither passed nor failed', async () => {
    const page = await open(render(undefined, { replay }));
    const bars = await page.$$eval('.timeline > details > summary rect', (all) =>
      all.map((bar) => ['class', 'x', 'width'].map((name) => bar.getAttribute(name)).join(' ')),
    );
    expect(bars).toEqual(['failed 0.00% 25.00%', 'passed 25.00% 25.00%', 'running 50.00% 50.00%']);
    expect(await page.locator('.ending:visible').allInnerTexts()).toEqual([
      'failed, passed · 50 s',
      'did not end · 50 s+',
    ]);
    expect(await page.innerText('#timeline')).toMatch(/tokens unknown · at least \$0\.50[^]*1 damaged line/);
    expect(await page.innerText('header')).toMatch(/left no report[^]*It was at lane 1\.[^]*What it found is unknown/);
  });

  it('opens an attempt to its conversation, or its log', async () => {
    const page = await open(render(aReport(), { replay }), { javaScriptEnabled: false });
    for (const name of ['lane 1', 'verify/unit', 'attempt 2']) await page.getByText(name, { exact: true }).click();
    expect(await page.innerText('.conversation')).toMatch(
      /1:00\s+Turn 1 .*\$0\.50\s+I will look\.\s+1:01\s+scout_click {"ref":"e1"} blocked[^]*tokens in unknown, out unknown · cost unknown/,
    );
    expect(await page.getByRole('link', { name: LOG }).isVisible()).toBe(true);
  });

  it('keeps the failure among too many attempts', () => {
    const events = Array.from({ length: 500 }, (_, at) =>
      event(at, 'probe', 'end', { outcome: at === 400 ? 'failed' : 'passed' }, { attempt: at + 1 }),
    );
    expect(render(aReport(), { replay: replayOf(events) })).toMatch(/400 attempts are not shown[^]*attempt 401</);
  });
});

it("keeps other people's text as text", async () => {
  const text = `x"'></title></pre></select></svg></script><b data-injected="1">&lt;`;
  const page = await open(pageOf(text));
  const ownLinks = `[href^="#"], [href^="https://example.com/"], [href="${LOG}"]`;
  expect(await page.locator(`[data-injected], a:not(${ownLinks})`).count()).toBe(0);
  for (const selector of ['h4', '.name', '.said', '.input', '#rounds a']) {
    expect(await page.locator(selector).first().textContent()).toBe(text);
  }
});

it('has a policy under which no other script runs, and nothing loads', async () => {
  const page = await open(render(aReport()));
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(/Content Security Policy/);
  const load = (src) =>
    Object.assign(new Image(), { src })
      .decode()
      .then(
        () => 'loaded',
        () => 'refused',
      );
  expect(await page.evaluate(load, SCREENSHOT)).toBe('refused');
});

it.each([
  [1280, 'light'],
  [320, 'dark'],
])('has no accessibility violation and no sideways scroll at %i pixels in %s', async (width, colorScheme) => {
  const page = await open(pageOf(`\`${'W'.repeat(70)}\`${'W'.repeat(70)}`), {
    viewport: { width, height: 800 },
    colorScheme,
  });
  await unfold(page);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
});
