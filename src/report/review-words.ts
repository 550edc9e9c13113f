import { UNIT_STATES } from '../findings/review.js';
import type { Criterion, Review, UnitCoverage } from '../findings/review.js';

export const UNIT_WORDS: Record<UnitCoverage['state'], string> = {
  investigated: 'investigated',
  surveyed: 'surveyed',
  carried: 'carried over',
  'not-reviewed': 'not reviewed',
};

export const VERDICT_WORDS: Record<Criterion['verdict'], string> = {
  met: 'Met',
  'not-met': 'Not met',
  'cannot-tell': 'Cannot tell',
};

export function criterionSource({ issue }: Criterion): string {
  return issue === undefined ? 'the description' : `issue ${issue}`;
}

/** "30% investigated, 70% surveyed". */
export function sharesInWords({ shares }: Review): string {
  return UNIT_STATES.filter((state) => shares[state] > 0)
    .map((state) => `${percent(shares[state])} ${UNIT_WORDS[state]}`)
    .join(', ');
}

/** Never rounds a part to nothing or to the whole. */
export function percent(share: number): string {
  return `${share >= 1 - 1e-9 ? 100 : Math.min(99, Math.max(1, Math.round(share * 100)))}%`;
}
