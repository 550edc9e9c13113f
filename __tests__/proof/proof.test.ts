import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { systemClock } from '../../src/base/clock.js';
import { silentLog } from '../../src/base/log.js';
import { Secrets } from '../../src/base/secrets.js';
import { Crew } from '../../src/scout/crew.js';
import { FindingBook } from '../../src/scout/finding-book.js';
import { Bounds } from '../../src/scout/frontier/bounds.js';
import { Site } from '../../src/scout/frontier/site.js';
import { prove } from '../../src/scout/proof/prove.js';
import { batchesOf, replay, replayTogether } from '../../src/scout/proof/replay.js';
import { Survey } from '../../src/scout/survey.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { page, redirect, runScout, startApp } from '../scout/app.js';
import { runGenerated } from './runner.js';
import { HOSTILE, twin } from './twins.js';

const settings = { ...DEFAULT_SETTINGS, workers: 3, pageTimeout: 60, actionTimeout: 1 };
const secrets = new Secrets();
const files = new Map();
const context = {
  settings,
  secrets,
  clock: systemClock,
  log: silentLog,
  journal: { begin: () => ({ record() {}, end() {} }) },
  signal: new AbortController().signal,
  saveFile: async (path, content) => void files.set(path, content),
};
const open = (route) => ({ action: 'open', route });
const click = (selector) => ({ action: 'click', selector, label: '' });
const THROWS = { kind: 'no-error', channel: 'exception', text: 'Error: export is not ready' };

let broken, fixed, crew, found, operated;
const venueAt = ({ url }) => ({ crew, settings, bounds: new Bounds(new Site(url), settings) });

/** Proves sightings that are made by hand. */
async function proved(route, sightings, deadline = Date.now() + 900_000) {
  const [book, survey] = [new FindingBook(), new Survey(() => true)];
  for (const sighting of sightings) {
    const told = { severity: 'medium', title: HOSTILE, message: `${HOSTILE}\nhunter2-secret`, viewport: 'desktop' };
    book.add({ ...told, key: route, clues: [], ...sighting }, { route, url: route, order: 0 });
  }
  await prove({ ...venueAt(broken), book, survey, context }, deadline);
  return { findings: book.findings(), gaps: survey.gaps.sentences() };
}

beforeAll(async () => {
  const wall = { '/account': redirect('/login'), '/login': page('<input type="password"><button>Sign in</button>') };
  [broken, fixed] = await Promise.all([startApp({ ...twin(false), ...wall }), startApp(twin(true))]);
  crew = new Crew(context, new AbortController().signal, () => {});
  secrets.add('hunter2-secret');
});

afterAll(async () => {
  await crew.close();
  for (const app of [broken, fixed]) app.close();
});

describe('proving', () => {
  it('reproduces what loading a page shows, and gives each finding a test', async () => {
    const layout = ['covered-control', 'unreachable-control', 'clipped-text', 'horizontal-scroll'];
    const rules = [...layout, 'axe/color-contrast', 'axe/label', 'axe/image-alt', 'axe/list'];
    const on = Object.fromEntries(rules.map((rule) => [rule, 'medium']));
    found = (await runScout(broken.url, { rules: on }, { saveFile: context.saveFile })).findings;

    const others = ['blank-page', 'broken-image', 'broken-link', 'console-error', 'dead-end', 'error-shown-as-empty'];
    const more = ['junk-text', 'page-load-failed', 'request-failed', 'stuck-loading', 'uncaught-error'];
    expect(found.map(({ rule, proof }) => `${rule} ${proof}`).sort()).toEqual(
      [...rules, ...others, ...more].map((rule) => `${rule} reproduced`).sort(),
    );
    for (const { id, test } of found) expect(test).toBe(`tests/${id}.spec.ts`);
  });

  it('drops the steps that are not needed, and names controls as a person would', async () => {
    const typing = { action: 'fill', selector: '#who', label: 'Name', value: HOSTILE };
    const intercept = { action: 'intercept', endpoint: { method: 'PUT', path: '/api/notes/*' }, answer: 'fail' };
    ({ findings: operated } = await proved('/controls', [
      { rule: 'uncaught-error', steps: [typing, click('#noise'), click('x-box >>> button')], expectation: THROWS },
      {
        rule: 'false-success',
        steps: [typing, intercept, click('#inner >>> #save')],
        expectation: { kind: 'text-absent', selector: '#said', text: 'Saved' },
      },
    ]));
    const [late, claimed] = ['uncaught-error', 'false-success'].map((name) =>
      operated.find(({ rule }) => rule === name),
    );

    expect(late).toMatchObject({ proof: 'reproduced', steps: [open('/controls'), click('x-box >>> button')] });
    expect(files.get(late.test)).toContain("page.getByRole('button', { name: 'Export', exact: true }).click()");
    expect(files.get(claimed.test)).toContain("page.getByLabel('Name', { exact: true }).fill(");
    expect(files.get(claimed.test)).toContain(".contentFrame().getByRole('button', { name: 'Save', exact: true })");
    expect(files.get(claimed.test)).not.toContain('hunter2');
  });

  it('calls a finding flaky after two misses, and leaves one that it has no time for unproven', async () => {
    const sighting = { rule: 'uncaught-error', expectation: THROWS };
    const before = broken.requests.length;
    expect((await proved('/end', [sighting])).findings).toMatchObject([{ proof: 'flaky' }]);
    expect(broken.requests.slice(before).filter((request) => request === 'GET /end')).toHaveLength(2);

    const late = await proved('/end', [sighting], 0);
    expect(late.findings).toMatchObject([{ proof: 'unproven' }]);
    expect(late.gaps).toEqual([expect.stringContaining('The time ran out')]);
  });
});

describe('replaying', () => {
  it('finds that every expectation holds once the app is fixed', async () => {
    const results = await Promise.all(
      batchesOf([...found, ...operated]).map(async (batch) =>
        (await replayTogether(batch, venueAt(fixed))).map(({ verdict }, index) => `${batch[index].rule} ${verdict}`),
      ),
    );
    expect(results.flat()).toHaveLength(found.length + operated.length);
    expect(results.flat().filter((result) => !result.endsWith(' holds'))).toEqual([]);
  });

  it('tells what does not exist from what cannot be told', async () => {
    const at = (...steps) => replay({ id: '00000000', rule: 'x', steps, expectation: THROWS }, venueAt(broken));
    expect(await at(open('/nowhere'), click('#a'))).toMatchObject({ verdict: 'unknown', missing: 'page' });
    expect(await at(open('/end'), click('#a'))).toMatchObject({ verdict: 'unknown', missing: 'control' });
    expect(await at(open('/crash'))).toEqual({ verdict: 'unknown', why: 'the page did not open' });
    expect(await at(open('/account'))).toEqual({ verdict: 'unknown', why: 'the page needs signing in' });
  });

  it('opens nothing but routes of the app that the crawl may visit', async () => {
    const before = [broken, fixed].map(({ requests }) => requests.length);
    for (const route of [`@127.0.0.1:${fixed.port}/`, `${fixed.url}/`, '/logout']) {
      const claim = { id: '00000000', rule: 'x', steps: [open(route)], expectation: THROWS };
      expect(await replay(claim, venueAt(broken))).toEqual({ verdict: 'unknown', why: 'it cannot be replayed' });
    }
    expect([broken, fixed].map(({ requests }) => requests.length)).toEqual(before);
  });
});

describe('generated tests', () => {
  it('fail on the broken app, pass on the fixed one, and write to neither', { timeout: 600_000 }, async () => {
    const outcomes = await runGenerated(files, { broken: broken.url, fixed: fixed.url });
    for (const { id, rule } of [...found, ...operated]) {
      expect.soft(outcomes.broken[`${id}.spec.ts`], rule).toMatch(/expect\(|intercepts pointer events/);
      expect.soft(outcomes.fixed[`${id}.spec.ts`], rule).toBe('passed');
    }
    expect([...broken.requests, ...fixed.requests].filter((request) => !request.startsWith('GET'))).toEqual([]);
  });
});
