import { expect, test } from 'vitest';
import { shortHash } from '../../src/base/hash.js';
import { withAccount } from '../../src/report/account.js';
import { pullSummary } from '../../src/report/pull-summary.js';
import { identify } from '../../src/rounds/identity.js';
import { EMPTY_LEDGER } from '../../src/rounds/ledger.js';
import { planRound } from '../../src/rounds/round.js';
import { standingOf } from '../../src/rounds/standing.js';
import { readLedger, withLedger } from '../../src/rounds/stored-ledger.js';
import { aFinding, aReport } from '../support/findings.js';
import { lint } from './project.js';

const settings = { maxComments: 5, rules: {}, ignore: [], exclude: [] };
const noise = (seed, words) => Array.from({ length: words }, (_, word) => `<${shortHash(seed, word)}>`).join(' ');
const hashes = (seed, length) => Array.from({ length }, (_, index) => shortHash(seed, index));
const stored = (ledger, summary = '') => readLedger(withLedger(summary, ledger, 'job'), 'job')!;
const plan = (report, more = {}) =>
  planRound({
    ledger: EMPTY_LEDGER,
    threads: [],
    dismissals: new Set(),
    diff: undefined,
    head: 'a',
    draft: false,
    settings,
    report,
    ...more,
  });

/** A round of a linter that finds one defect in each file. */
function lintRound(total, folder, ledger) {
  const text = (index) => `const a${index} = load(${index}, 1);\nbad(a${index});\nsave(a${index}, ${index}, 2);\n`;
  const files = new Map(Array.from({ length: total }, (_, index) => [`${folder}/${shortHash(index)}.js`, text(index)]));
  const drafts = lint(files).map((location, index) =>
    aFinding({ source: 'sarif', rule: 'lint/bad', routes: [], location, title: noise(index, 3) }),
  );
  const report = aReport({
    findings: identify(drafts as never[], ledger.entries, files),
    marks: { sarif: hashes('marks', 9000) },
    sources: [{ source: 'sarif', status: 'complete', stop: 'done' }],
    coverage: {
      routes: [],
      gaps: [],
      examined: [{ source: 'sarif', rules: ['*'], places: [...files.keys()], exhaustive: true }],
    },
  });
  const each = (value) => new Map([...files.keys()].map((path) => [path, value]));
  return plan(report, {
    ledger,
    head: folder,
    diff: { changedLines: each(new Set([2])), anchors: each(new Map([[2, 2]])) },
  });
}

test('a ledger comes back as it was written, unless it is damaged or of another version', () => {
  const { ledger } = lintRound(3, 'src', EMPTY_LEDGER);
  expect(stored(ledger)).toEqual(ledger);
  const [, start] = /^(.*) -->$/s.exec(withLedger('', ledger, 'job'))!;
  expect(readLedger(`${start.slice(0, -9)} -->`, 'job')).toBeUndefined();
  expect(stored({ ...ledger, version: 2 })).toBeUndefined();
});

test('marks lose their tail before any finding loses anything, and a short list loses none', () => {
  const { ledger } = lintRound(50, 'src', EMPTY_LEDGER);
  const marks = { sarif: hashes('many', 50_000), review: hashes('few', 300) };
  const kept = stored({ ...ledger, marks });
  expect(kept.entries).toEqual(ledger.entries);
  expect(kept.marks.review).toEqual(marks.review);
  expect(kept.marks.sarif!.length).toBeGreaterThan(5000);
  expect(kept.marks.sarif).toEqual(marks.sarif.slice(0, kept.marks.sarif!.length));
});

test.for([1000, 4000])(
  '%i findings that overflow are not closed, raised again or trickled out by a mass rename',
  (total) => {
    const summary = 'x'.repeat(10_000);
    const first = lintRound(total, 'old', EMPTY_LEDGER);
    expect(withLedger(summary, first.ledger, 'job').length).toBeLessThan(65_536);
    const kept = stored(first.ledger, summary);
    expect(kept.entries.filter(({ trace }) => trace).length === total).toBe(total === 1000);

    const second = lintRound(total, 'new', kept);
    const { fixed, stillOpen } = standingOf(second.ledger, [], []);
    expect([fixed.length, second.raised.length, stillOpen.length]).toEqual([0, 0, total]);
    expect(second.comments.filter(({ entry }) => !first.comments.some((sent) => sent.entry.id === entry.id))).toEqual(
      [],
    );
  },
);

test('the longest summary fits its comment with every open finding in the ledger', () => {
  const findings = hashes('finding', 3000).map((id, index) =>
    aFinding({
      id,
      title: noise(index, 20),
      message: noise(index, 3).repeat(20),
      routes: [`/${id}`],
      change: ['new', 'unknown', 'existing'][index % 3],
    }),
  );
  const texts = hashes('text', 60).map((seed) => noise(seed, 60));
  const sources = texts.slice(0, 9).map((error) => ({ source: 'scout', status: 'partial', stop: 'time', error }));
  const review = {
    model: 'model',
    units: texts.map((text) => ({ path: text, symbol: text, line: 1, risk: 1, state: 'not-reviewed', reason: text })),
    shares: { investigated: 0, surveyed: 0, carried: 0, 'not-reviewed': 1 },
    criteria: texts.map((text) => ({ text, reason: text, verdict: 'not-met' })),
    criteriaUnread: texts,
  };
  const report = aReport({
    findings,
    sources,
    review,
    status: 'partial',
    notes: texts,
    coverage: { routes: [], gaps: texts },
  });
  const ledger = withAccount(plan(report), report, { diffRead: false, rebuilt: true, failOn: 'low' });
  const { fresh, held } = standingOf(ledger, report.findings, []);
  const standing = { fresh, held, stillOpen: fresh, fixed: fresh, dismissed: fresh, late: fresh };
  const summary = pullSummary({ ledger, standing, failOn: 'low', draft: true, name: 'job', repositoryUrl: '' });

  expect(withLedger(summary, ledger, 'job').length).toBeLessThan(65_536);
  expect(stored(ledger, summary).entries.filter(({ state }) => state === 'open')).toHaveLength(fresh.length);
});
