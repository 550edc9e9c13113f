import { groupBy } from '../../base/group.js';
import type { Finding, Location } from '../../findings/finding.js';
import { overlap } from '../../review/place.js';
import { byTelling } from './join-findings.js';

interface Defect {
  id: string;
  location: Location;
  /** Which lists have it. A shard that reports two findings on a line has told them apart. */
  shards: number[];
}

/**
 * Each shard's findings in one list, with one id for fresh review findings of different shards on overlapping lines:
 * an earlier round's, or else the gravest's. Two earlier ids stay apart, since each may have a thread.
 */
export function withSharedIds(byShard: readonly (readonly Finding[])[], earlierIds: ReadonlySet<string>): Finding[] {
  const isEarlier = ({ id }: Finding) => earlierIds.has(id);
  const fresh = byShard
    .flatMap((findings, shard) => findings.map((finding) => ({ finding, shard })))
    .filter(({ finding }) => finding.source === 'review' && !finding.carried)
    .sort((a, b) => Number(isEarlier(b.finding)) - Number(isEarlier(a.finding)) || byTelling(a.finding, b.finding));

  const defects: Defect[] = [];
  const renamed = new Map<string, string>();
  for (const [id, accounts] of groupBy(fresh, ({ finding }) => finding.id)) {
    const location = accounts[0]?.finding.location;
    if (!location) continue;
    const shards = accounts.map(({ shard }) => shard);
    const isSame = (other: Defect) =>
      overlap(other.location, location) && !other.shards.some((shard) => shards.includes(shard));
    const same = earlierIds.has(id) ? undefined : defects.find(isSame);
    if (same) {
      same.shards.push(...shards);
      renamed.set(id, same.id);
    } else defects.push({ id, location, shards });
  }
  return byShard.flat().map((finding) => ({ ...finding, id: renamed.get(finding.id) ?? finding.id }));
}
