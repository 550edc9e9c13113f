import { expect, test } from 'vitest';
import { withoutBlindImport } from '../../src/publish/blind-import.js';
import { loadHistory, NO_HISTORY } from '../../src/publish/history.js';
import { vetReport } from '../../src/publish/vetted-report.js';
import { Progress } from '../../src/review/progress.js';
import { costOf } from '../../src/rounds/costs.js';
import { EMPTY_LEDGER } from '../../src/rounds/ledger.js';
import { recollect } from '../../src/rounds/memory.js';
import { planRound } from '../../src/rounds/round.js';
import { assembleReport } from '../../src/run/assemble.js';
import { DEFAULT_SETTINGS as settings } from '../../src/settings/settings.js';
import { aFinding, aReport } from '../support/findings.js';

const inCode = (source, id, more = {}) =>
  aFinding({ source, id, routes: [], severity: 'medium', location: { path: 'a.js', line: 3 }, ...more });
const remembering = (...entries) => ({ ...NO_HISTORY, ledger: { ...EMPTY_LEDGER, entries } });

test('an import made without the ledger is withheld only if the ledger has imports', () => {
  const report = aReport({
    sources: [{ source: 'sarif', status: 'complete', stop: 'done' }],
    findings: [inCode('sarif', 'aaaaaaaa')],
  });
  expect(withoutBlindImport(report, NO_HISTORY)).toBe(report);
  const memory = remembering({ ...inCode('sarif', 'bbbbbbbb'), state: 'open' });
  expect(withoutBlindImport(report, memory)).toMatchObject({ findings: [], sources: [{ status: 'failed' }] });
});

test("an artifact's review findings are dropped, and its imports can be late", () => {
  const findings = [inCode('review', 'aaaaaaaa'), inCode('sarif', 'bbbbbbbb', { late: true })];
  const claimed = aReport({ findings, marks: { review: ['aaaaaaaa'], sarif: ['bbbbbbbb'] } });
  const vetted = vetReport(claimed, { pull: { number: 1, headSha: 'a' }, settings, entries: [], notes: [] });
  expect(vetted.findings).toMatchObject([{ source: 'sarif', late: true }]);
  expect(vetted.marks).toEqual({ sarif: ['bbbbbbbb'] });
});

test("strangers cannot crowd out a writer's pause", async () => {
  const remarks = Array.from({ length: 12 }, (_, index) => ({
    author: `user${index}`,
    associated: index === 0,
    body: '/outrider pause',
    createdAt: new Date(index * 1000).toISOString(),
  }));
  const github = {
    conversation: async () => ({ own: [], remarks }),
    reviewThreads: async () => ({ own: [], remarks: [] }),
    mayWrite: async (login) => login === 'user0',
  };
  expect((await loadHistory(github, 1, 'outrider')).paused).toBe(true);
});

test('a held-back finding whose line was rewritten is reported again', () => {
  const seen = (state) => new Progress([], [{ entry: { id: 'a', state }, fate: 'stands' }], false).sawAgain('a', 'low');
  expect([seen('open'), seen('held')]).toEqual([true, false]);
});

test('a full review raises what it finds on old lines', () => {
  const report = aReport({ findings: [inCode('review', 'aaaaaaaa', { late: true, change: 'new' })] });
  const stateWith = (full) =>
    planRound({ ...NO_HISTORY, report, head: 'a', draft: false, settings: { ...settings, full } }).ledger.entries[0]
      .state;
  expect([stateWith(false), stateWith(true)]).toEqual(['held', 'open']);
});

test("a later step reports the job's usage under the first step's id", () => {
  const earlier = aReport();
  const parts = { run: { ...earlier.run, id: 'second' }, results: [], usage: earlier.usage, notes: [], settings };
  expect(assembleReport({ ...parts, step: 2, earlier }).run.id).toBe(earlier.run.id);
});

test('what earlier steps paid still counts when a later step has no price', () => {
  const earlier = aReport({ usage: { ...aReport().usage, costUsd: 1 } });
  const usage = { ...earlier.usage, costUsd: null, leastCostUsd: 0.25 };
  const report = assembleReport({ run: earlier.run, results: [], usage, notes: [], settings, step: 2, earlier });
  expect(costOf(report, 'a')).toMatchObject([{ usd: 1.25 }]);
});

test('overlapping reviews of one head leave one finding for one defect', () => {
  const thread = (id, line, endLine) => ({
    findingId: id,
    opening: { intact: true },
    copy: { head: 'a', entry: inCode('review', id, { location: { path: 'a.js', line, endLine } }) },
  });
  const threads = [thread('aaaaaaaa', 3, 4), thread('bbbbbbbb', 4, 5), thread('cccccccc', 9, 9)];
  expect([...recollect({ ...NO_HISTORY, threads }).keys()]).toEqual(['aaaaaaaa', 'cccccccc']);
});
