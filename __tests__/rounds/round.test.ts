import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_LEDGER } from '../../src/rounds/ledger.js';
import { marker } from '../../src/rounds/markers.js';
import { settle } from '../../src/rounds/outbox.js';
import { planRound } from '../../src/rounds/round.js';
import { standingOf, unsettled } from '../../src/rounds/standing.js';
import { readLedger, withLedger } from '../../src/rounds/stored-ledger.js';
import { readThreads, threadMarker } from '../../src/rounds/threads.js';
import { aFinding, aReport } from '../support/findings.js';

const LINES = [1, 2, 3, 4];
const diff = {
  changedLines: new Map([['a.js', new Set(LINES)]]),
  anchors: new Map([['a.js', new Map(LINES.map((line) => [line, line]))]]),
};
const settings = { maxComments: 2, rules: {}, ignore: [], exclude: [] };
const idOf = (line) => `0000000${line}`;
const findingOn = (line, routes = [`/${line}`]) =>
  aFinding({ id: idOf(line), routes, location: { path: 'a.js', line } });
const lookingAt = (places) => ({ routes: [], gaps: [], examined: [{ source: 'scout', rules: ['*'], places }] });
const plan = (input) =>
  planRound({
    ledger: EMPTY_LEDGER,
    threads: [],
    dismissals: new Set(),
    diff,
    head: 'a',
    draft: false,
    settings,
    ...input,
  });

const aRun = fc.record({
  push: fc.boolean(),
  broken: fc.subarray(LINES),
  examined: fc.oneof(fc.constant(LINES), fc.subarray(LINES)),
  dismiss: fc.option(fc.nat(3), { freq: 2 }),
  mishap: fc.constantFrom('none', 'none', 'none', 'summary deleted', 'summary not written', 'nothing delivered'),
});

test('over any history nothing is repeated, lost or undone', () => {
  const property = fc.property(fc.array(aRun, { maxLength: 14, size: 'max' }), fc.boolean(), (runs, canResolve) => {
    const hosted = [];
    const [dismissed, unfixed] = [new Set(), new Set()];
    let [stored, head] = ['', 0];

    for (const { push, broken, examined, dismiss, mishap } of runs) {
      head += Number(push);
      const chosen = hosted[dismiss ?? -1];
      if (chosen && !chosen.resolvedBy) {
        chosen.resolvedBy = 'someone-else';
        dismissed.add(chosen.id);
      }
      if (mishap === 'summary deleted') stored = '';
      const findings = broken.filter((line) => examined.includes(line)).map((line) => findingOn(line));
      const report = aReport({ findings, coverage: lookingAt(examined.map((line) => `/${line}`)) });
      const ledger = readLedger(stored, 'job') ?? EMPTY_LEDGER;
      const round = plan({ ledger, threads: readThreads(hosted, 'job'), report, head: `${head}` });

      const delivered = new Set<string>();
      const { comments, updates } = mishap === 'nothing delivered' ? { comments: [], updates: [] } : round;
      for (const { entry } of comments) {
        expect(hosted.map(({ id }) => id)).not.toContain(entry.id);
        const opening = { id: 0, url: '', body: threadMarker('job', `${head}`, entry), intact: true };
        hosted.push({ id: entry.id, head, opening, ownBodies: [], canResolve, canReopen: canResolve });
        delivered.add(entry.id);
      }
      for (const { thread, change, reply } of updates) {
        const target = hosted.find(({ id }) => id === thread.id);
        expect(dismissed).not.toContain(thread.id);
        const said = reply ?? 'fixed';
        expect(said).not.toBe(target.said ?? 'back');
        target.said = said;
        if (reply) target.ownBodies.push(marker(reply, 'job'));
        if (change) target.resolvedBy = change === 'resolve' ? 'us' : undefined;
        delivered.add(thread.id);
      }
      expect(hosted.filter((thread) => thread.head === head).length).toBeLessThanOrEqual(settings.maxComments);
      if (mishap !== 'summary not written') stored = withLedger('', settle(round.ledger, delivered), 'job');

      // A thread that does not say "fixed" stands for a problem until a run has looked and found it gone.
      for (const { id } of round.comments.map(({ entry }) => entry)) if (delivered.has(id)) unfixed.add(id);
      for (const line of examined) if (!broken.includes(line)) unfixed.delete(idOf(line));
      const open = unsettled(standingOf(round.ledger, report.findings, [])).map(({ entry }) => entry.id);
      for (const id of [...unfixed, ...findings.map(({ id }) => id)])
        expect(open.includes(id as string)).toBe(!dismissed.has(id));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a finding is not closed by runs that each miss the page where it still is', () => {
  let { ledger } = plan({ report: aReport({ findings: [findingOn(1, ['/a', '/b'])] }) });
  ({ ledger } = plan({ ledger, report: aReport({ findings: [findingOn(1, ['/a'])], coverage: lookingAt(['/a']) }) }));
  ({ ledger } = plan({ ledger, report: aReport({ coverage: lookingAt(['/a']) }) }));
  expect(ledger.entries).toMatchObject([{ state: 'open' }]);
});

test('a rule that was turned off leaves the gate, though nothing examines it any more', () => {
  const { ledger } = plan({ report: aReport({ findings: [findingOn(1)] }) });
  const report = aReport({ coverage: lookingAt([]) });
  const next = plan({ ledger, report, settings: { ...settings, rules: { 'broken-image': 'off' } } });
  expect(Object.values(standingOf(next.ledger, [], [])).flat()).toEqual([]);
});

test('a finding on a route that is then excluded is neither open nor fixed', () => {
  const { ledger } = plan({ report: aReport({ findings: [findingOn(1, ['/admin/users'])] }) });
  const coverage = { ...lookingAt(['/']), routes: [{ route: '/admin/users', state: 'skipped' }] };
  const report = aReport({ coverage });
  const later = plan({ ledger, report, head: 'b', settings: { ...settings, exclude: ['/admin'] } });
  expect(standingOf(later.ledger, [], [])).toMatchObject({ stillOpen: [], fixed: [] });
});
