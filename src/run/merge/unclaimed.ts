import { count, listSome } from '../../base/text.js';
import type { Coverage } from '../../findings/coverage.js';
import type { SourceName } from '../../findings/finding.js';
import type { Review } from '../../findings/review.js';
import { UNCLAIMED_UNIT } from './join-accounts.js';
import { UNCLAIMED } from './join-coverage.js';

/** By source, a sentence about the work that every shard left to another. */
export type Unclaimed = Partial<Record<SourceName, string>>;

export function unclaimedWork({ routes }: Coverage, review: Review | undefined): Unclaimed {
  const pages = routes.filter(({ reason }) => reason === UNCLAIMED);
  const units = review?.units.filter(({ reason }) => reason === UNCLAIMED_UNIT) ?? [];
  const paths = listSome([...new Set(units.map(({ path }) => `\`${path}\``))]);
  return {
    ...(pages.length > 0 && { scout: `No shard reported on ${count(pages.length, 'route')}.` }),
    ...(units.length > 0 && { review: `No shard reported on ${count(units.length, 'unit')} in ${paths}.` }),
  };
}
