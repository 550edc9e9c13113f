import { shortHash } from '../../base/hash.js';
import { criterionSchema } from '../../findings/review.js';
import type { Criterion } from '../../findings/review.js';
import type { Unit } from '../units/unit.js';

export type Wanted = Pick<Criterion, 'text' | 'issue'>;

export interface Judgement {
  verdict: Criterion['verdict'];
  /** The units that the verdict rests on. */
  basis: Unit[];
}

/** The ledger holds only hashes, so a verdict is recalled by trying each one that it could have been. */
export function marksOfJudgement({ text }: Wanted, { verdict, basis }: Judgement): string[] {
  return [askedMark({ text }), verdictMark(text, verdict, basis), ...basis.map((unit) => basisMark(text, unit))];
}

/** The earlier verdict, if every unit that it rested on is still there, unchanged. */
export function recallJudgement(
  { text }: Wanted,
  units: readonly Unit[],
  known: ReadonlySet<string>,
): Judgement | undefined {
  const basis = basisOf({ text }, units, known);
  const verdict = criterionSchema.shape.verdict.options.find((each) => known.has(verdictMark(text, each, basis)));
  return verdict && { verdict, basis };
}

/** What is left of the units that the earlier verdict rested on. */
export function basisOf({ text }: Wanted, units: readonly Unit[], known: ReadonlySet<string>): Unit[] {
  return units.filter((unit) => known.has(basisMark(text, unit)));
}

/** Says that the criterion was judged, whatever the verdict. */
export function askedMark({ text }: Wanted): string {
  return shortHash('asked', text);
}

/** Says that the remembered verdicts were given on exactly this change. */
export function judgedMark(units: readonly Unit[]): string {
  return shortHash('judged', ...fingerprintsOf(units));
}

function verdictMark(text: string, verdict: string, basis: readonly Unit[]): string {
  return shortHash('verdict', text, verdict, ...fingerprintsOf(basis));
}

function basisMark(text: string, { fingerprint }: Unit): string {
  return shortHash('basis', text, fingerprint);
}

function fingerprintsOf(units: readonly Unit[]): string[] {
  return [...new Set(units.map(({ fingerprint }) => fingerprint))].sort();
}
