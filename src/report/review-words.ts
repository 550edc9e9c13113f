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

/** "30% investigated, 70% surveyed". A share that is not nothing never reads as 0%. */
export function sharesInWords({ shares }: Review): string {
  return UNIT_STATES.filter((state) => shares[state] > 0)
    .map((state) => `${Math.max(1, Math.round(shares[state] * 100))}% ${UNIT_WORDS[state]}`)
    .join(', ');
}
