import type { Level } from '../findings/lanes.js';

/** What a lane must have done on a page. */
export type Duty = 'open' | 'use';

interface Demands {
  /** For all lanes and the judge together. */
  tokens: number;
  pagesPerLane: number;
  /** On the pages that are not key pages. Those must always be used. */
  elsewhere: Duty | undefined;
}

export const DEMANDS: Readonly<Record<Level, Demands>> = {
  minimal: { tokens: 100_000, pagesPerLane: 4, elsewhere: undefined },
  medium: { tokens: 280_000, pagesPerLane: 8, elsewhere: 'open' },
  extensive: { tokens: Infinity, pagesPerLane: 50, elsewhere: 'use' },
};
