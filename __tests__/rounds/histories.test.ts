import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identify } from '../../src/rounds/identity.js';
import type { Unidentified } from '../../src/rounds/identity.js';
import { EMPTY_LEDGER } from '../../src/rounds/ledger.js';
import { lateTest, lineMarks } from '../../src/rounds/line-marks.js';
import { settle } from '../../src/rounds/outbox.js';
import { planRound } from '../../src/rounds/round.js';
import { aFinding, aReport } from '../support/findings.js';
import { aPush, Project } from './project.js';

const settings = { maxComments: 100, rules: {}, ignore: [], exclude: [] };
const byPath = <T>(files: Map<string, string>, make: (lines: number[]) => T) =>
  new Map([...files].map(([path, text]) => [path, make(text.split('\n').map((_, index) => index + 1))]));

function roundOf(project, ledger, dismissals) {
  const files = project.texts();
  const whole = [...files.keys()].map((path) => ({ path, line: 1, endLine: Infinity }));
  const isLate = lateTest(new Set(ledger.marks.sarif), whole, files);
  const drafts = project.defects().map((defect) => ({
    ...aFinding({ source: 'sarif', rule: 'lint/bad', routes: [], late: isLate(defect.location) || undefined }),
    ...defect,
  }));
  const findings = identify<Unidentified & { number: number }>(drafts, ledger.entries, files);
  const report = aReport({
    findings,
    marks: { sarif: lineMarks(whole, files) },
    sources: [{ source: 'sarif', status: 'complete', stop: 'done' }],
    coverage: {
      routes: [],
      gaps: [],
      examined: [{ source: 'sarif', rules: ['*'], places: [...files.keys()], exhaustive: true }],
    },
  });
  const diff = {
    changedLines: byPath(files, (lines) => new Set(lines)),
    anchors: byPath(files, (lines) => new Map(lines.map((line) => [line, line]))),
  };
  const head = `${ledger.round}`;
  return { findings, ...planRound({ ledger, threads: [], dismissals, report, diff, head, draft: false, settings }) };
}

test('however the code is edited, moved, reformatted and renamed, each defect keeps its id and its state', () => {
  const property = fc.property(fc.array(aPush, { maxLength: 12, size: 'max' }), (pushes) => {
    const project = new Project();
    const [ids, dismissals] = [new Map<number, string>(), new Set<string>()];
    let ledger = EMPTY_LEDGER;
    for (const { change, rearranging, dismiss } of pushes) {
      for (const step of [change, ...rearranging]) project.apply(step);
      const round = roundOf(project, ledger, dismissals);
      ledger = settle(round.ledger, new Set(round.comments.map(({ entry }) => entry.id)));

      for (const { number, id } of round.findings) {
        expect(id).toBe(ids.get(number) ?? id);
        ids.set(number, id);
      }
      expect(new Set(ids.values()).size).toBe(ids.size);
      const expected = project.blocks.flatMap(({ number, broken }) => {
        const id = ids.get(number);
        return id ? [[id, dismissals.has(id) ? 'dismissed' : broken ? 'open' : 'fixed']] : [];
      });
      expect(Object.fromEntries(ledger.entries.map(({ id, state }) => [id, state]))).toEqual(
        Object.fromEntries(expected),
      );
      if (dismiss !== null && dismiss < round.findings.length) dismissals.add(round.findings[dismiss].id);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
