import { expect, it } from 'vitest';
import { earlierOf, NO_HISTORY } from '../../src/publish/history.js';
import { EMPTY_LEDGER } from '../../src/rounds/ledger.js';
import { planRound } from '../../src/rounds/round.js';
import { readLedger, withLedger } from '../../src/rounds/stored-ledger.js';
import { readThreads, threadMarker } from '../../src/rounds/threads.js';
import { answer, links, page, redirect, scoutApp } from '../scout/app.js';
import { aReport } from '../support/findings.js';

function threadAbout(id, route, stored?) {
  const entry = { id, source: 'scout', rule: 'uncaught-error', severity: 'medium', proof: 'reproduced', change: 'new' };
  const expectation = { kind: 'no-error', channel: 'exception', text: 'Error: out of stock' };
  const steps = stored ?? { steps: [{ action: 'open', route }], expectation };
  const body = threadMarker('', 'head', { ...entry, state: 'open', since: 1 }, steps);
  return { id, opening: { body, intact: true }, ownBodies: [body] };
}

it("replays a pull request's open findings by the steps in their threads", async () => {
  const threads = [threadAbout('0000000a', '/still'), threadAbout('0000000b', '/'), threadAbout('0000000c', '/down')];
  const ledger = { ...EMPTY_LEDGER, head: 'head' };
  const earlier = earlierOf({ ...NO_HISTORY, ledger, threads: readThreads(threads, '') });
  const app = { '/': page(), '/still': page('<script>throw new Error("out of stock")</script>'), '/down': answer(500) };
  const { findings, coverage } = await scoutApp(app, {}, { earlier, pull: { headSha: 'head' } });

  expect(findings).toMatchObject([
    { id: '0000000a', proof: 'reproduced', routes: ['/still'] },
    { id: '0000000c', carried: true },
  ]);
  expect(coverage.examined.flatMap(({ gone }) => gone ?? [])).toEqual(['0000000b']);
});

it('closes a finding behind a click only when its replay holds', async () => {
  const button = (id, handler) => page(`<button id="${id}" onclick="${handler}">Pay</button>`);
  const BROKEN = "throw new Error('no till')";
  const settings = { maxComments: 5, rules: {}, ignore: [], exclude: [] };
  let [ledger, threads] = [EMPTY_LEDGER, []];
  async function round(head, html, depth, given = threads) {
    const earlier = earlierOf({ ...NO_HISTORY, ledger, threads: given });
    const rules = { 'dead-control': 'off' };
    const result = await scoutApp({ '/': html }, { depth, rules }, { earlier, pull: { headSha: head } });
    const findings = result.findings.map((finding) => ({ ...finding, change: 'new' }));
    const report = aReport({ findings, coverage: result.coverage });
    const planned = planRound({ ledger, threads: given, dismissals: new Set(), report, head, settings });
    ledger = readLedger(withLedger('', planned.ledger, ''), '');
    return { ...result, states: ledger.entries.map(({ state }) => state) };
  }

  const first = await round('a', button('pay', BROKEN), 'controls');
  expect(first.findings).toMatchObject([{ rule: 'uncaught-error', steps: [{}, { action: 'click' }] }]);
  const body = threadMarker('', 'a', ledger.entries[0], first.findings[0]);
  threads = readThreads([{ id: 'thread', opening: { body, intact: true }, ownBodies: [body] }], '');

  const withoutSteps = await round('b', button('pay', BROKEN), 'pages', []);
  expect([withoutSteps.findings, withoutSteps.states]).toEqual([[], ['open']]);

  const renamed = await round('c', button('checkout', BROKEN), 'pages');
  const [{ screenshot, test }] = renamed.findings;
  expect(renamed.states).toEqual(['open']);
  expect(renamed.files.get(screenshot).subarray(1, 4).toString()).toBe('PNG');
  expect(renamed.files.get(test)).toContain("getByRole('button', { name: 'Pay'");

  expect((await round('d', button('checkout', "this.append('!')"), 'pages')).states).toEqual(['fixed']);
});

it('takes a redirect, a held write or a dialog that never opens for no answer', async () => {
  const open = (route) => ({ action: 'open', route });
  const click = (id) => ({ action: 'click', selector: `#${id}`, label: id, role: 'button' });
  const expectation = { kind: 'no-error', channel: 'exception', text: 'Error: out of stock' };
  const threads = [
    threadAbout('0000000a', '/admin'),
    threadAbout('0000000b', '/', { steps: [open('/'), click('save')], expectation, wrote: true }),
    threadAbout('0000000c', '/', {
      steps: [open('/'), click('idle'), { action: 'press', key: 'Escape' }],
      expectation: { kind: 'page-released' },
    }),
    threadAbout('0000000d', '/', { steps: [open('/'), click('save')], expectation }),
    threadAbout('0000000e', '/', { steps: [open('/'), click('removed')], expectation: { kind: 'has-effect' } }),
  ];
  const earlier = earlierOf({
    ...NO_HISTORY,
    ledger: { ...EMPTY_LEDGER, head: 'old' },
    threads: readThreads(threads, ''),
  });
  const buttons = `<button id="save" onclick="fetch('/save', { method: 'POST' })">save</button><button id="idle">idle</button>`;
  const app = { '/': page(buttons + links('/admin')), '/admin': redirect('/') };
  const { coverage, rulesAt } = await scoutApp(app, {}, { earlier, pull: { headSha: 'new' } });

  expect(coverage.examined.flatMap(({ gone }) => gone ?? [])).toEqual(['0000000d', '0000000e']);
  expect(rulesAt('/admin')).toEqual(['page-load-failed']);
});
