import { expect, test } from 'vitest';
import { shortHash } from '../../src/base/hash.js';
import { shareEvidence } from '../../src/lanes/duplicates/rule.js';
import { entryOf, EMPTY_LEDGER, recall } from '../../src/rounds/ledger.js';
import { planRound } from '../../src/rounds/round.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { aFinding, aReport } from '../support/findings.js';
import { aClaim, explore } from './scene.js';
import { call, calling, DONE, isJudge, verdict } from './script.js';

/** One lane files these on one page. */
function filing(claims, judge, options = {}) {
  const calls = [
    ...claims.map((claim) => call('finding', typeof claim === 'string' ? { title: claim } : claim)),
    call('click'),
  ];
  const script = (asked) => (isJudge(asked) ? judge(asked) : asked.turn === 1 ? calling(...calls) : DONE);
  return explore(script, { routes: ['/app/a'], ...options });
}

test('the rule merges only the same evidence after the same actions on the same page', () => {
  const claim = aClaim({ title: 'Wrong total', wrong: 'Total: NaN', route: '/orders/1' });
  const other = (changes) => aClaim({ title: 'Other words', wrong: 'total:  NaN', route: '/orders/2', ...changes });
  const junk = (text) => other({ rule: 'junk-text', expectation: { kind: 'text-absent', selector: 'p', text } });
  const clicked = [...claim.steps, { action: 'click', selector: '#add', label: 'Add' }];
  const apart = [other({ route: '/cart' }), other({ wrong: 'Tax: NaN' }), other({ steps: clicked }), junk('undefined')];
  expect([other({}), junk('NaN')].map((one) => shareEvidence(claim, one))).toEqual([true, true]);
  expect(apart.filter((one) => shareEvidence(claim, one))).toEqual([]);
});

test('what the rule merges costs no call', async () => {
  const { result } = await filing(
    [
      { title: 'One', wrong: 'Sum 4' },
      { title: 'Two', wrong: 'sum 4' },
    ],
    () => verdict(0),
  );
  expect(result.lanes).toMatchObject({ merged: [{ by: 'rule' }], judge: undefined });
  expect(result.findings).toHaveLength(1);
});

test.each([
  [verdict(1), 1],
  [verdict(1, 'medium'), 2],
  [verdict(0), 2],
  [verdict(9), 2],
  [{ text: 'They look alike.' }, 2],
])('only a confident verdict merges: %j', async (answer, left) => {
  const { result, server, budget } = await filing(['Wrong sum', 'Bad total'], () => answer);
  expect(result.findings).toHaveLength(left);
  expect(server.requests.filter(isJudge).map(({ maxOutputTokens }) => maxOutputTokens)).toEqual([1000]);
  expect(budget.usage.turns).toBe(result.lanes.lanes[0].turns + 1);
});

test('a judge that fails three times in a row is turned off, and every finding stays', async () => {
  const faults = [{ fault: 'too-long' }, { stop: 'refusal' }, { fault: 'forbidden' }];
  const { result, gaps, server } = await filing(['A', 'B', 'C', 'D', 'E'], () => faults.shift());
  expect(result).toMatchObject({ status: 'complete', lanes: { judge: { calls: 3, failures: 3, off: true } } });
  expect([result.findings.length, server.requests.filter(isJudge).length]).toEqual([5, 3]);
  expect(gaps).toContain('may be listed twice');
});

test("a claim that repeats a rule's finding gives way, but not to a flaky one or one on another page", async () => {
  const dead = aFinding({ rule: 'dead-control', title: 'Go does nothing', routes: ['/app/a'], proof: 'reproduced' });
  const others = [
    { ...dead, id: '00000001', title: 'Elsewhere', routes: ['/app/b'] },
    { ...dead, id: '00000002', title: 'Sometimes', proof: 'flaky' },
  ];
  const { result, server } = await filing(['Nothing happens'], () => verdict(1), { found: [...others, dead] });
  expect(result.lanes.merged).toEqual([{ id: shortHash('Nothing happens'), into: dead.id, by: 'judge' }]);
  expect(server.requests.find(isJudge).prompt).not.toMatch(/Elsewhere|Sometimes/);
});

test.each([
  ['dismissed', /no defects:\n.*\n\/app\/a: Old words/],
  ['open', /Look again.*\n.*\n\/app\/a: Old words/],
])("a claim takes the id of an earlier round's %s finding", async (state, told) => {
  const old = aClaim({ title: 'Old words' });
  const entries = [{ ...entryOf(old), route: undefined, places: [shortHash('/app/a')], state, since: 1 }];
  const { result, server } = await filing(['New words'], () => verdict(1), { entries });
  expect(server.requests[0].prompt).toMatch(told);
  expect(result.findings).toMatchObject([{ id: old.id, title: 'New words' }]);
});

const entryFor = (finding, state = 'open') => ({ ...entryOf(finding), state, since: 1 });

test('a claim that may repeat an earlier one gets no comment until it is judged, under any query of its page', async () => {
  const old = aClaim({ title: 'Old words', route: '/app/a?status=paid' });
  const entries = [entryFor(old, 'dismissed')];
  const commentsOn = ({ findings }) => {
    const report = aReport({ findings: findings.map((finding) => ({ ...finding, change: 'new' })) });
    const ledger = { ...EMPTY_LEDGER, round: 1, entries };
    const round = planRound({
      report,
      ledger,
      threads: [],
      dismissals: new Set(),
      head: 'b',
      settings: DEFAULT_SETTINGS,
    });
    return round.ledger.entries.find(({ id }) => id !== old.id);
  };
  const unjudged = await filing(['New words'], () => ({ fault: 'forbidden' }), { entries });
  expect(unjudged.gaps).toContain('gets no comment until');
  const held = commentsOn(unjudged.result);
  expect([held.state, recall(held).mayRepeat]).toEqual(['held', true]);

  const later = await filing([], () => verdict(0), { entries: [...entries, held], found: unjudged.result.findings });
  expect(commentsOn(later.result).state).toBe('open');
});

test('a judge with no budget left leaves a gap', async () => {
  const { result, gaps } = await filing(['A', 'B'], () => verdict(1), { caps: { maxTurns: 2 } });
  expect([result.findings.length, gaps]).toEqual([2, expect.stringContaining('no budget left')]);
});

test.each(['Old words', 'New words'])(
  'a retelling that is not proved never replaces a proved claim: %s',
  async (title) => {
    const entries = [entryFor(aClaim({ title: 'Old words' }))];
    const { result } = await filing([{ title, proof: 'flaky' }], () => verdict(1), { entries });
    expect([result.lanes.lanes[0].filed, result.findings]).toEqual([1, []]);
  },
);

test('two pages that disagree reach the judge when they are reported from opposite ends', async () => {
  const steps = ['/app/a', '/prices'].map((route) => ({ action: 'open', route }));
  const found = [aClaim({ title: 'The price list differs', route: '/prices', steps })];
  const { result } = await filing(['The booking differs'], () => verdict(1), { found });
  expect(result.lanes.merged).toMatchObject([{ into: found[0].id, by: 'judge' }]);
});
