import type { Outcome, Post } from '../play/play.js';

const COUNTS = [
  'true',
  'false',
  'neutral',
  'repeats',
  'late',
  'held',
  'heldTrue',
  'closedRightly',
  'closedWrongly',
  'leftOpen',
  // The gold that a round brings in, and how much of it that same round tells.
  'gold',
  'onTime',
  // The same for all rounds up to this one.
  'goldSoFar',
  'foundSoFar',
] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;

export interface GradedPost extends Post {
  verdict: 'true' | 'false' | 'neutral' | 'repeat';
  gold?: string | undefined;
  isLate?: boolean | undefined;
  /** The judge's, where a model matched it. */
  reason?: string | undefined;
}

export interface GradedRound extends Pick<Outcome, 'coverage' | 'shortfall' | 'usage' | 'seconds'> {
  counts: Counts;
  posts: GradedPost[];
  /** Gold that this round brought in and did not tell. */
  missed: { id: string; says: string }[];
}

export function countsOf(amountOf: (name: keyof Counts) => number | undefined): Counts {
  return Object.fromEntries(COUNTS.map((name) => [name, amountOf(name) ?? 0])) as Counts;
}

export function gradedRound(
  { coverage, shortfall, usage, seconds }: Outcome,
  posts: GradedPost[],
  missed: GradedRound['missed'],
  others: Partial<Counts>,
): GradedRound {
  const amount = (wanted: GradedPost['verdict']) => posts.filter(({ verdict }) => verdict === wanted).length;
  const known: Partial<Counts> = {
    ...{ true: amount('true'), false: amount('false'), neutral: amount('neutral'), repeats: amount('repeat') },
    late: posts.filter(({ isLate }) => isLate).length,
    ...others,
  };
  return { counts: countsOf((name) => known[name]), posts, missed, coverage, shortfall, usage, seconds };
}
