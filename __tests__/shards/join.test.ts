import { expect, test } from 'vitest';
import { overallOutcome } from '../../src/findings/combine.js';
import { LEFT_TO_ANOTHER } from '../../src/findings/shard.js';
import { runSummary } from '../../src/report/summary.js';
import { failuresOf } from '../../src/run/conclusion.js';
import { baselineOf } from '../../src/run/merge/baseline-of.js';
import { withSharedIds } from '../../src/run/merge/overlapping.js';
import { shardRecord, withIdleScout } from '../../src/run/shard-plan.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { aFinding, aReport } from '../support/findings.js';
import { idsOf, joined } from './scene.js';

const done = (source) => ({ source, status: 'complete', stop: 'done' });
const share = (index, { sources = [done('scout')], ...rest } = {}) =>
  aReport({ shard: { index, count: 2 }, sources, ...overallOutcome(sources), ...rest });
const LEFT = { routes: [{ route: '/cart', state: 'skipped', reason: LEFT_TO_ANOTHER }], gaps: [], examined: [] };

test('overlapping review findings keep an earlier id, and those that one shard or round told apart stay apart', () => {
  const at = (id, severity) => aFinding({ id, severity, source: 'review', location: { path: 'a.js', line: 3 } });
  const [low, high] = [at('aaaaaaaa', 'low'), at('bbbbbbbb', 'high')];
  const ids = (byShard, ...earlier) => withSharedIds(byShard, new Set(earlier)).map(({ id }) => id);
  expect(ids([[low], [high]], low.id)).toEqual([low.id, low.id]);
  expect(ids([[low], [high]], low.id, high.id)).toEqual([low.id, high.id]);
  expect(ids([[low, high], []])).toEqual([low.id, high.id]);
});

test.each([
  ['commands', { scout: true }, {}],
  ['lanes', {}, { verify: [{ name: 'lint' }] }],
  ['personas', {}, { personas: [{ name: 'phone' }] }],
])('shards with other %s make a partial run', (part, plan, settings) => {
  const recordOf = (index, ownPlan = {}, own = {}) =>
    shardRecord(
      { verify: true, playtest: 'app', ...ownPlan },
      { ...DEFAULT_SETTINGS, shard: { index, count: 2 }, ...own },
    );
  const first = share(1, { shard: recordOf(1) });
  expect(joined([first, share(2, { shard: recordOf(2) })]).merged.status).toBe('complete');
  expect(joined([first, share(2, { shard: recordOf(2, plan, settings) })]).merged).toMatchObject({
    status: 'partial',
    coverage: { gaps: [expect.stringContaining(`Shard 2/2 had other ${part} than shard 1/2`)] },
  });
});

test('a route or a unit that no shard claimed makes a partial run', () => {
  expect(joined([share(1, { coverage: LEFT }), share(2)]).merged).toMatchObject({
    status: 'partial',
    coverage: { gaps: [expect.stringContaining('/cart')] },
  });
  const units = [{ path: 'a.js', line: 1, risk: 1, state: 'not-reviewed', reason: LEFT_TO_ANOTHER }];
  const shares = { investigated: 0, surveyed: 0, carried: 0, 'not-reviewed': 1 };
  const parts = { sources: [done('review')], review: { model: 'm', units, shares, criteria: [], criteriaUnread: [] } };
  expect(joined([share(1, parts), share(2, parts)]).merged).toMatchObject({
    status: 'partial',
    coverage: { gaps: ['No shard reported on 1 unit in `a.js`.'] },
  });
});

test("the baseline record has every shard's findings, and there is none unless every scout ran", () => {
  const first = share(1, { findings: [aFinding(), aFinding({ id: 'cccccccc', source: 'verify' })] });
  const whole = joined([first, share(2, { findings: [aFinding({ id: 'bbbbbbbb' })] })]);
  expect(idsOf(baselineOf(whole.roll, whole.merged))).toEqual(['3f9a1c07', 'bbbbbbbb']);

  const failed = { source: 'scout', status: 'failed', stop: 'could-not-start', error: 'No browser.' };
  const half = joined([first, share(2, { sources: [failed, done('verify')] })]);
  const said = ['In shard 2/2, `scout` failed. No browser.'];
  expect([half.roll.failures, half.merged.coverage.gaps]).toEqual([said, said]);
  for (const { roll, merged } of [half, joined([first])]) expect(baselineOf(roll, merged)).toBeUndefined();
});

test("a shard's lost app fails the merge, and what it found is kept", () => {
  const slow = { ...done('scout'), status: 'partial', stop: 'time', error: 'A lane was slow.' };
  const lost = { ...done('scout'), status: 'partial', lost: 'app', error: 'The app stopped.' };
  const { roll, merged } = joined([
    share(1, { sources: [slow] }),
    share(2, { sources: [lost], findings: [aFinding()] }),
  ]);
  expect(roll.failures).toEqual(['In shard 2/2, `scout` failed. The app stopped.']);
  expect([merged.status, idsOf(merged), failuresOf(merged.sources)]).toEqual(['partial', ['3f9a1c07'], [lost.error]]);
});

test('what was on the base stays so in a partial merge, and only there', () => {
  const first = share(1, { findings: [aFinding({ change: 'new' })] });
  const changeIn = (...reports) => joined(reports, [aFinding({ change: 'existing' })]).merged.findings[0].change;
  expect([changeIn(first), changeIn(first, share(2))]).toEqual(['existing', 'new']);
});

test('a scout with no page of its own says that it had nothing to do', () => {
  const summaryOf = (coverage) => {
    const sources = withIdleScout({ shard: { index: 2, count: 2 } }, [{ ...done('scout'), findings: [], coverage }]);
    return runSummary(share(2, { sources, coverage }));
  };
  expect(summaryOf(LEFT)).toContain('this shard had nothing to do');
  expect(summaryOf(aReport().coverage)).toContain('no problems found');
});
