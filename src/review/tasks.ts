import { shortHash } from '../base/hash.js';
import type { UnitCoverage } from '../findings/review.js';
import type { Halt } from '../model/stop.js';
import { lateTest, lineMarks } from '../rounds/line-marks.js';
import type { Lines } from '../rounds/line-marks.js';
import type { ReviewSession } from './session.js';
import type { Unit } from './units/unit.js';

const HAS_CODE = /^\s*(?!\s|\/[/*]|#\s|\*\s).*[\p{L}\p{N}]/u;

/** A unit, what earlier rounds knew of it, and how far this round has got with it. */
export interface Task {
  unit: Unit;
  /** `trimmed`: its change is another one, but no line of it is new. `affected`: only its neighbours changed. */
  novelty: 'new' | 'changed' | 'trimmed' | 'affected' | 'unchanged';
  /** Of a `changed` unit, the lines that no round has examined. */
  newLines: number[];
  /** A caller or callee has changed since it was reviewed. */
  neighbourChanged: boolean;
  state: UnitCoverage['state'];
  /** Why it is not reviewed. */
  halt?: Halt;
  /** Another shard reviews it. */
  isForeign?: true;
}

/** Whether earlier rounds examined all of these lines, and they have not changed. */
export function examinedBefore({ known, units, files }: ReviewSession): (lines: Lines) => boolean {
  return lateTest(known, units.flatMap(linesOf), files);
}

export function tasksOf(session: ReviewSession, wasExamined: (lines: Lines) => boolean): Task[] {
  const { known, files, context } = session;
  const split = new Map<string, string[]>();

  function classify(unit: Unit): Pick<Task, 'novelty' | 'newLines' | 'neighbourChanged'> {
    if (known.has(reviewedMark(unit))) return { novelty: 'unchanged', newLines: [], neighbourChanged: false };
    if (known.has(unit.fingerprint)) return { novelty: 'affected', newLines: [], neighbourChanged: true };
    const { path, changedLines, surroundings } = unit;
    const lines = split.get(path) ?? files.get(path)?.split('\n') ?? [];
    split.set(path, lines);
    const code = changedLines.filter((line) => HAS_CODE.test(lines[line - 1] ?? ''));
    const newLines = code.filter((line) => !wasExamined({ path, line }));
    if (!known.has(placeMark(unit)) || newLines.length === code.length) return UNSEEN;
    return {
      novelty: newLines.length > 0 ? 'changed' : 'trimmed',
      newLines,
      neighbourChanged: !known.has(surroundings),
    };
  }

  return session.units.map((unit) => {
    const history = known.size === 0 ? UNSEEN : classify(unit);
    const carried = history.novelty === 'unchanged' && !context.settings.full;
    return { unit, ...history, state: carried ? 'carried' : 'not-reviewed' };
  });
}

const UNSEEN: Pick<Task, 'novelty' | 'newLines' | 'neighbourChanged'> = {
  novelty: 'new',
  newLines: [],
  neighbourChanged: false,
};

/** For what was reviewed, and what still holds of the rest. Most needed first, since a full ledger drops the tail. */
export function marksOfTasks({ known, files }: ReviewSession, tasks: readonly Task[]): string[] {
  const done = tasks.filter(({ state }) => state !== 'not-reviewed').map(({ unit }) => unit);
  const waiting = tasks.filter(({ state }) => state === 'not-reviewed').map(({ unit }) => unit);
  const marksFrom = (make: (units: Unit[]) => string[]) => [
    ...make(done),
    ...make(waiting).filter((mark) => known.has(mark)),
  ];
  return [
    ...marksFrom((units) => units.map(reviewedMark)),
    ...marksFrom((units) => units.flatMap((unit) => [unit.fingerprint, unit.surroundings, placeMark(unit)])),
    ...marksFrom((units) => lineMarks(units.flatMap(linesOf), files)),
  ];
}

function reviewedMark({ fingerprint, surroundings }: Unit): string {
  return shortHash('reviewed', fingerprint, surroundings);
}

/** Keeps a new function that is made of familiar lines from passing for one that was reviewed. */
function placeMark({ path, symbol }: Unit): string {
  return shortHash('place', symbol ?? path);
}

function linesOf({ path, changedLines }: Unit): Lines[] {
  return changedLines.map((line) => ({ path, line }));
}
