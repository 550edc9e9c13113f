import { z } from 'zod';
import { groupBy } from '../base/group.js';
import { entrySchema, LEDGER_VERSION, stepsSchema } from './ledger.js';
import type { Entry, StoredSteps } from './ledger.js';
import { marker, pack, readMarker, unpack } from './markers.js';

/** Keeps a thread's marker far below the size of a comment. */
const MOST_PLACES = 2000;

/** Each thread holds a copy of its entry, from which a lost ledger is rebuilt. */
const copySchema = z.object({
  version: z.literal(LEDGER_VERSION),
  head: z.string(),
  entry: entrySchema,
  replay: stepsSchema.optional().catch(undefined),
});

/** A review thread that we opened, as the host reports it. */
export interface HostThread {
  id: string;
  /** `intact`: nobody else was the last to edit it. */
  opening: { id: number; url: string; body: string; intact: boolean };
  /** The bodies of our own recent comments in it, oldest first. */
  ownBodies: string[];
  /** Someone else has written in it. */
  discussed: boolean;
  resolvedBy: 'us' | 'someone-else' | undefined;
  /** The token is a person's, so what "we" did may have been done by hand. */
  personalToken: boolean;
  canResolve: boolean;
  canReopen: boolean;
}

export type Reply = 'fixed' | 'back';

export interface Thread extends HostThread {
  findingId: string;
  /** Absent if someone has edited the comment. */
  copy: z.infer<typeof copySchema> | undefined;
  lastReply: Reply | undefined;
  /** A person resolved it. */
  dismissed: boolean;
}

/** What to send to a thread so that it agrees with its entry. */
export interface ThreadUpdate {
  thread: Thread;
  change: 'resolve' | 'reopen' | undefined;
  reply: Reply | undefined;
  /** If the change is refused, no reply takes its place. */
  quiet?: true;
}

export function threadMarker(name: string, head: string, entry: Entry, steps?: StoredSteps): string {
  const places = (entry.places?.length ?? 0) > MOST_PLACES ? undefined : entry.places;
  const lasting = { ...entry, places, owed: undefined, carried: undefined, replay: undefined };
  const copy = { version: LEDGER_VERSION, head, entry: lasting };
  return marker('finding', name, entry.id, pack({ ...copy, replay: stepsSchema.safeParse(steps).data }));
}

/** The threads that belong to the job with this name. */
export function readThreads(threads: readonly HostThread[], name: string): Thread[] {
  return threads.flatMap((thread) => {
    const [findingId, packed] = readMarker(thread.opening.body, 'finding', name) ?? [];
    if (findingId === undefined) return [];
    const copy = thread.opening.intact ? unpack(packed, copySchema) : undefined;
    const lastReply = thread.ownBodies
      .flatMap((body) => (['fixed', 'back'] as const).filter((kind) => readMarker(body, kind, name)))
      .at(-1);
    const byHand = thread.resolvedBy === 'us' && thread.personalToken && lastReply !== 'fixed';
    return [{ ...thread, findingId, copy, lastReply, dismissed: thread.resolvedBy === 'someone-else' || byHand }];
  });
}

export function saysFixed(thread: Thread): boolean {
  return !thread.dismissed && (thread.resolvedBy === 'us' || thread.lastReply === 'fixed');
}

export function closing(thread: Thread): ThreadUpdate | undefined {
  if (saysFixed(thread)) return undefined;
  // With a person's token, only the reply tells our resolving from theirs.
  const reply = !thread.canResolve || thread.personalToken ? 'fixed' : undefined;
  return { thread, change: thread.canResolve ? 'resolve' : undefined, reply };
}

/** A dismissed finding's thread is resolved where the token may. It needs no word from us. */
export function shelving(thread: Thread): ThreadUpdate | undefined {
  return thread.canResolve && !thread.resolvedBy
    ? { thread, change: 'resolve', reply: undefined, quiet: true }
    : undefined;
}

/** Second threads for one finding, which overlapping runs leave behind. None that a person has touched is among them. */
export function duplicatesIn(threads: readonly Thread[]): Thread[] {
  return [...groupBy(threads, ({ findingId }) => findingId).values()].flatMap((copies) =>
    copies.some(isTouched) ? copies.filter((thread) => !isTouched(thread)) : copies.slice(1),
  );
}

/**
 * Threads in which overlapping reviews of one head gave one defect a second id, by quoting other lines of it.
 * A single review never reports one rule twice on overlapping lines.
 */
export function twinsIn(threads: readonly Thread[]): Thread[] {
  const ranked = threads
    .filter(({ copy }) => copy?.entry.source === 'review')
    .sort((a, b) => Number(isTouched(b)) - Number(isTouched(a)));
  const kept: Thread[] = [];
  for (const thread of ranked) {
    if (isTouched(thread) || !kept.some((other) => areTwins(thread, other))) kept.push(thread);
  }
  return ranked.filter(({ findingId }) => !kept.some((other) => other.findingId === findingId));
}

function areTwins({ copy: a }: Thread, { copy: b }: Thread): boolean {
  const [here, there] = [a?.entry.location, b?.entry.location];
  if (!here || !there || here.path !== there.path || a?.head !== b?.head || a?.entry.rule !== b?.entry.rule)
    return false;
  return here.line <= (there.endLine ?? there.line) && there.line <= (here.endLine ?? here.line);
}

function isTouched({ discussed, dismissed, opening }: Thread): boolean {
  return discussed || dismissed || !opening.intact;
}

export function reopening(thread: Thread): ThreadUpdate | undefined {
  const change = thread.resolvedBy === 'us' && thread.canReopen ? 'reopen' : undefined;
  const said = thread.lastReply === 'back' && change === undefined;
  return saysFixed(thread) && !said ? { thread, change, reply: 'back' } : undefined;
}
