import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findingSchema } from '../../src/findings/finding.js';
import { Classing } from '../../src/scout/baseline/classing.js';
import { Counterpart } from '../../src/scout/baseline/counterpart.js';
import { fileClaim } from '../../src/scout/claims/file-claim.js';
import { Memory } from '../../src/scout/claims/memory.js';
import { replayKnown } from '../../src/scout/claims/replay-known.js';
import { Crew } from '../../src/scout/crew.js';
import { Driver } from '../../src/scout/driving/driver.js';
import { createExpedition } from '../../src/scout/create-expedition.js';
import { runGenerated } from '../proof/runner.js';
import { HOSTILE } from '../proof/twins.js';
import { answer, page, redirect, startApp } from '../scout/app.js';
import { aContext } from './scene.js';
import { shop } from './shop.js';

const context = aContext();
const crew = new Crew(context, context.signal, () => {});
const expeditionTo = ({ url }) => createExpedition(url, context, crew, { record() {}, end() {} });
let broken, fixed, expedition, driver;

const act = async (action, name, more = {}) =>
  driver.act({ action, ...(await driver.observer.elementOf(driver.page.tab, name)), ...more });
const file = (title, claim = {}) => fileClaim(driver, { title, message: 'It misleads.', severity: 'high', ...claim });
const titled = (title) => expedition.book.findings().find((finding) => finding.title === title);
const proved = () => expedition.book.findings().filter(({ proof }) => proof === 'reproduced');

beforeAll(async () => {
  [broken, fixed] = await Promise.all([startApp(shop(false)), startApp(shop(true))]);
  expedition = expeditionTo(broken);
  driver = new Driver(expedition);
});

afterAll(async () => {
  await crew.close();
  for (const app of [broken, fixed]) app.close();
});

describe('filing', () => {
  it('reaches back for the steps that made the screen, though fewer would fail too', async () => {
    await driver.open('/', { fresh: true });
    await act('click', 'Add pears');
    await driver.open('/cart');
    await act('click', 'Gift wrap');
    expect(await file('Total', { expected: 'total: $15' })).toMatch(/reproduced. Steps: Open `\/`; Click `Add pears`/);
    expect(findingSchema.parse(titled('Total'))).toMatchObject({
      rule: 'model/wrong-behaviour',
      routes: ['/cart'],
      selector: '#total',
      expectation: { wrong: 'Total: $0', expected: 'total: $15' },
      screenshot: expect.stringMatching(/png$/),
    });
    const again = await file('Other words', { wrong: 'TOTAL:$0', expected: 'Total: $15.00' });
    expect(again).toContain(`already filed, as ${titled('Total').id}`);
  });

  it('takes only what the live page fails', async () => {
    await driver.open('/fruit', { fresh: true });
    await act('select', 'Colour', { option: 'Green' });
    await expect(file('x', { wrong: 'Cherry' })).rejects.toThrow('does not show');
    await expect(file('x', { expected: 'lime' })).rejects.toThrow('already shows');
    await expect(file('x', { field: 'Refresh', expected: '1' })).rejects.toThrow('not a field');
    await expect(file('x', { request: 'fruit' })).rejects.toThrow('a method and a path');
    await file('Filter', { wrong: 'Banana | yellow' });
    expect(titled('Filter').selector).toMatch(/x-list >>> #b$/);

    await act('click', 'Refresh');
    await expect(file('x', { request: 'GET /api/guess' })).rejects.toThrow('The page sent `GET /api/fruit`');
    await expect(file('x', { request: 'GET /api/fruit' })).rejects.toThrow('do send that request');
    await file('Query', { request: 'GET /api/fruit?colour=Green' });

    await driver.open('/fruit');
    expect(await file('Export')).toContain('unproven');
    await file('Export', { expected: 'Export CSV', promise: 'Adds a CSV export' });
    expect(expedition.book.findings().filter(({ title }) => title === 'Export')).toMatchObject([
      { rule: 'model/missing-feature', proof: 'reproduced', change: 'new' },
    ]);
  });

  it('judges fields and requests, but not what follows a held write', async () => {
    await driver.open('/order', { fresh: true });
    await act('fill', 'Street', { value: 'first try' });
    await act('fill', 'Street', { value: 'Elm Street 5' });
    await act('click', 'Same address');
    await expect(file('x', { field: 'Secret', expected: 'a' })).rejects.toThrow('never read');
    await file('Billing', { field: 'Billing', expected: 'Elm Street 5' });
    expect(titled('Billing').steps.map(({ action }) => action)).toEqual(['open', 'fill', 'click']);
    await file('News', { field: 'News', expected: 'false' });

    await act('click', 'Send');
    await file('Send', { request: 'post /api/send' });
    await act('click', 'Save');
    await expect(file('x', { wrong: 'Could not save' })).rejects.toThrow('held back a write');
    await file('Street', { request: 'PUT /api/orders/7', expected: 'Elm Street 5' });
    await driver.open('/order');
    await act('click', 'Delete order');
    await expect(file('x', { request: 'POST /api/undo' })).rejects.toThrow('looks destructive');
  });

  it('takes two pages that disagree, of which the twin fixes the first', async () => {
    await driver.open('/stock', { fresh: true });
    await driver.open('/shelf');
    await expect(file('x', { wrong: 'all 2 kinds' })).rejects.toThrow('Any other number');
    expect(await file('Stock', { wrong: 'all 2 kinds', against: '4 kinds in stock' })).toContain('reproduced');
  });

  it('calls flaky what a fresh session does not see, and overlooks what differs on every load', async () => {
    await driver.open('/tips', { fresh: true });
    expect(await file('Stranger', { wrong: 'Welcome, stranger' })).toContain('flaky');
    await driver.open('/tips');
    await file('Rude', { wrong: HOSTILE, expected: 'Anything polite' });
    const titles = ['Billing', 'Export', 'Filter', 'News', 'Query', 'Rude', 'Send', 'Stock', 'Street', 'Total'];
    expect(
      proved()
        .map(({ title }) => title)
        .sort(),
    ).toEqual(titles);
    expect(expedition.book.findings().at(-1)).toMatchObject({ title: 'Stranger', proof: 'flaky' });
  });
});

describe('a proved claim', { timeout: 600_000 }, () => {
  const remembered = () => {
    const memory = new Memory(context);
    memory.learn({ findings: proved() });
    return memory;
  };

  it('is forgotten and closed once the app is fixed', async () => {
    const [later, memory] = [expeditionTo(fixed), remembered()];
    await replayKnown(later, memory);
    expect(later.recheck.gone.sort()).toEqual(
      proved()
        .map(({ id }) => id)
        .sort(),
    );
    expect([later.book.size, memory.known]).toEqual([0, []]);
  });

  it('is neither closed nor called old or new by a page that cannot tell', async () => {
    const other = await startApp({
      ...shop(false),
      '/cart': page('<p>Total: $14</p><button id="gift">Gift wrap</button>'),
      '/fruit': redirect('/login'),
      '/login': page('<input type="password"><button>Sign in</button>'),
      '/tips': answer(404),
    });
    const some = ['Total', 'Export', 'Rude', 'Billing'].map(titled);
    const base = expeditionTo(other);
    const classing = new Classing(base, new Counterpart(expedition.bounds.site, other.url), []);
    await classing.settle(some);
    expect(some.map(({ id }) => classing.changes.get(id))).toEqual(['unknown', 'unknown', 'new', 'existing']);

    const memory = new Memory(context);
    memory.learn({ findings: some });
    await replayKnown(base, memory);
    other.close();
    expect(base.recheck.gone).toEqual([titled('Rude').id]);
    expect(base.book.findings()).toMatchObject([{ id: titled('Billing').id, proof: 'reproduced' }]);
    expect(memory.known.map(({ title }) => title)).toEqual(['Total', 'Export', 'Billing']);
  });

  it('is old only where the same wrong number follows from the same others', async () => {
    const cart = (line) => page(`<p>${line}</p><p>Total: $0</p><button id="gift">Gift wrap</button>`);
    const changes = [];
    for (const line of ['Pears: 3, each $5', '3 free pears']) {
      const other = await startApp({ ...shop(false), '/cart': cart(line) });
      const classing = new Classing(expeditionTo(other), new Counterpart(expedition.bounds.site, other.url), []);
      await classing.settle([titled('Total')]).finally(other.close);
      changes.push(...classing.changes.values());
    }
    expect(changes).toEqual(['existing', 'unknown']);
  });

  it('has a test that fails on the broken app, passes on the fixed one, and writes to neither', async () => {
    const outcomes = await runGenerated(context.files, { broken: broken.url, fixed: fixed.url });
    for (const { id, title } of proved()) {
      expect.soft(outcomes.broken[`${id}.spec.ts`], title).toMatch(/expect\(/);
      expect.soft(outcomes.fixed[`${id}.spec.ts`], title).toBe('passed');
    }
    expect([...broken.requests, ...fixed.requests].filter((request) => !request.startsWith('GET'))).toEqual([]);
  });
});
