import { shortHash } from '../base/hash.js';
import { oneLine, truncate } from '../base/text.js';
import type { Location } from '../findings/finding.js';
import { fitting, section } from '../model/fence.js';
import type { Halt } from '../model/stop.js';
import { follow } from '../rounds/identity.js';
import { isStanding } from '../rounds/ledger.js';
import type { Entry } from '../rounds/ledger.js';
import { isSameText } from '../rounds/trace.js';
import { withoutComments } from './criteria/extract.js';
import type { ReviewSession } from './session.js';
import { holds } from './units/unit.js';
import type { Unit } from './units/unit.js';

const LISTING_ROOM = 5000;

/** A finding of an earlier round, and what this round knows of it. */
export interface Prior {
  entry: Entry;
  /** Its present place at the head, if it could be followed there. */
  now?: { location: Location; trace: string[] };
  /** The file that it was last known in, under its present name. */
  path?: string;
  /**
   * `due`: its code has changed, and nobody has checked it since. `gone`: a recheck found it fixed.
   * `reverted`: its code left with its file's change. `closed`: fixed, dismissed or hidden before this round.
   */
  fate: 'stands' | 'due' | 'gone' | 'reverted' | 'closed';
  /** Why it is still due. */
  halt?: Halt;
  /** Another shard checks it again, and carries it. */
  isForeign?: true;
  /** That shard may find it gone in this round. */
  isInDoubt?: boolean;
}

export function priorsOf(session: ReviewSession, entries: readonly Entry[]): Prior[] {
  const followed = follow(entries, session.files);
  return entries.map((entry) => {
    const found = followed.get(entry.id);
    // Other text in a file that equals the base is the base's own code.
    const now = found && hasLeft(session, found.location.path) && !isIntact({ entry, now: found }) ? undefined : found;
    const renamed = session.change.files.find(
      ({ oldPath }) => oldPath !== undefined && oldPath === entry.location?.path,
    );
    const path = now?.location.path ?? renamed?.path ?? entry.location?.path;
    return { entry, now, path, fate: isStanding(entry) ? fateOf(session, { entry, now, path }) : 'closed' };
  });
}

/** Whether its lines were found again with the same text. */
export function isIntact({ entry, now }: Pick<Prior, 'entry' | 'now'>): boolean {
  return now !== undefined && isSameText(entry.trace, now.trace);
}

function hasLeft({ change }: ReviewSession, path: string): boolean {
  const file = change.files.find((each) => each.path === path);
  return file ? file.kind === 'text' && file.hunks.length === 0 && !file.unread : change.gaps.length === 0;
}

function fateOf(session: ReviewSession, { entry, now, path }: Omit<Prior, 'fate'>): Prior['fate'] {
  const { units, known, context } = session;
  if (path === undefined) return 'stands';
  const reverted = hasLeft(session, path);
  const checked = known.has(checkedMark(session, entry.id, path, now?.location));
  // The code may now be in the base branch, or have been moved and rewritten along with its defect.
  const mayRemain = now !== undefined || unfamiliarUnits(session).length > 0 || (checked && units.length > 0);
  if (reverted && !mayRemain) return 'reverted';
  if (!reverted && !units.some((unit) => unit.path === path)) return 'stands';
  return !context.settings.full && checked && namedEdits(session, entry).length === 0 ? 'stands' : 'due';
}

/** What the latest push changed of the code that a finding's account names. A defect across files may be fixed at either end. */
export function namedEdits(session: ReviewSession, entry: Entry): Unit[] {
  const words = new Set(accountOf(session, entry).split(/[^\w$]+/));
  return unfamiliarUnits(session).filter(({ declares }) => declares.some(({ name }) => words.has(name)));
}

/** What the author was told, less the comment's frame. */
function accountOf({ context }: ReviewSession, { id, title, rule, message = '' }: Entry): string {
  const comment = withoutComments(context.earlier.commentOn(id) ?? '').replace(/^(?:<sub>|<\/?details>).*\n*/gm, '');
  return comment.trim() || `${oneLine(title ?? rule)}\n${message}`.trim();
}

export function unfamiliarUnits({ units, known }: ReviewSession): Unit[] {
  return units.filter(({ fingerprint }) => !known.has(fingerprint));
}

/** The units that hold a place; failing that its file's, and failing that all. */
export function unitsAround(
  { units }: ReviewSession,
  path: string | undefined,
  location: Location | undefined,
): Unit[] {
  const inFile = units.filter((unit) => unit.path === path);
  const holding = inFile.filter((unit) => location && holds(unit, location));
  return [holding, inFile].find((some) => some.length > 0) ?? [...units];
}

/**
 * Says that a finding was there in exactly this state of its unit, of that unit's callers and callees, and of its
 * file's top-level lines, where an import or a constant can fix it.
 */
export function checkedMark(
  session: ReviewSession,
  id: string,
  path: string | undefined,
  location: Location | undefined,
): string {
  const topLevel = session.units.filter((unit) => unit.path === path && !unit.symbol);
  const states = [...unitsAround(session, path, location), ...topLevel].map(
    (unit) => unit.fingerprint + unit.surroundings,
  );
  return shortHash('checked', id, ...states.sort());
}

export function showPrior(session: ReviewSession, { entry, now, path }: Prior, room: number): string {
  const place = now ? `${now.location.path}:${now.location.line}` : `was in ${path ?? 'an unknown file'}`;
  return `${entry.id} (${place}): ${room > 0 ? truncate(accountOf(session, entry), room) : oneLine(entry.title ?? entry.rule)}`;
}

/** The earlier findings that a new suspicion about these units could be, those inside them first. */
export function showPriorsNear(session: ReviewSession, priors: readonly Prior[], units: readonly Unit[]): string {
  const distance = ({ now, path }: Prior) => {
    if (now && units.some((unit) => holds(unit, now.location))) return 0;
    return units.some((unit) => unit.path === path) ? 1 : 2;
  };
  const lines = priors
    .toSorted((a, b) => distance(a) - distance(b))
    .map(
      (prior) =>
        `${prior.entry.state === 'fixed' || prior.fate === 'gone' ? '[was fixed] ' : ''}${showPrior(session, prior, 0)}`,
    );
  const title =
    'Findings of earlier rounds. If you see one of these defects, in any words or place, give its id as sameAs.';
  return section(title, fitting(lines, LISTING_ROOM).join('\n'));
}
