import { oneLine } from '../../base/text.js';
import type { Gold } from '../cases/case.js';
import { distance } from '../cases/places.js';
import type { Place } from '../cases/places.js';
import type { Post } from '../play/play.js';

/** A comment so few lines from the gold is taken to be about it. */
const NEAR_LINES = 2;
/** A post on more lines than this would earn whatever it happens to span, so only its first line counts. */
const WIDEST_POST = 15;

/** Which of the gold a post means, if any, and why. Throws if it cannot tell. */
export type Judge = (post: Post, gold: readonly Gold[]) => Promise<{ id: string | null; reason: string }>;

export interface Match {
  /** The gold that the post may mean, the nearest first. */
  candidates: { gold: Gold; lines: number }[];
  reason?: string;
}

/** Lines between a post and the gold, or Infinity if it is about something else. */
export function nearness(post: Post, { criterion }: Gold, places: readonly Place[]): number {
  const plain = (text: string) => oneLine(text).toLowerCase().replace(/[`*_]/g, '');
  if (post.kind === 'criterion') return criterion && plain(post.text).includes(plain(criterion)) ? 0 : Infinity;
  const own = post.place;
  const place = own && own.endLine - own.line >= WIDEST_POST ? { ...own, endLine: own.line } : own;
  const lines = Math.min(...(place ? places.map((other) => distance(place, other)) : []));
  return lines <= NEAR_LINES ? lines : Infinity;
}

function needsJudge({ spots, criterion }: Gold): boolean {
  return spots.length === 0 && criterion === undefined;
}

/** By place or criterion where the gold has one. Only a post that fits none of those goes to the judge. */
export async function match(
  post: Post,
  live: readonly Gold[],
  placesOf: (gold: Gold) => Place[],
  judge: Judge,
): Promise<Match> {
  const candidates = live
    .map((gold) => ({ gold, lines: nearness(post, gold, placesOf(gold)) }))
    .filter(({ lines }) => lines < Infinity)
    .sort((a, b) => a.lines - b.lines);
  const unplaced = live.filter(needsJudge);
  if (candidates.length > 0 || unplaced.length === 0) return { candidates };
  const { id, reason } = await judge(post, unplaced);
  return { candidates: unplaced.filter((gold) => gold.id === id).map((gold) => ({ gold, lines: 0 })), reason };
}
