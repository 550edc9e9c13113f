import type { Share } from '../../model/share.js';

/** The report and its repair, after a long run. */
const REPORT = { turns: 2, tokens: 30_000, costUsd: 0.25, milliseconds: 60_000 };
/** A small budget must still be mostly play. */
const MOST_KEPT = 0.3;

/** The part of a persona's share that play may spend. The rest, and whatever play leaves, pays for the report. */
export function shareForPlay(share: Share, now: number): Share {
  const { deadline } = share;
  const left = { ...share.left, milliseconds: Math.max(0, deadline - now) };
  const kept = (kind: keyof typeof REPORT) => Math.min(REPORT[kind], left[kind] * MOST_KEPT);
  return share.share({
    keepBack: {
      turns: left.turns > 1 ? Math.ceil(kept('turns')) : 0,
      tokens: kept('tokens'),
      costUsd: kept('costUsd'),
    },
    deadline: deadline - kept('milliseconds'),
  });
}
