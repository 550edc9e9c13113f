import { type ChangedFile, hunkAt, lineAfter, type Side } from './diff.js';
import type { Pull, Thread } from './records.js';
import type { World } from './world.js';

/** Where a comment is to go. With no line it is on the whole file. */
export interface Anchor {
  path: string;
  line?: number;
  side?: Side;
  startLine?: number;
  startSide?: Side;
}

export interface AnchorFault {
  field: 'commit_id' | 'path' | 'line' | 'start_line';
  reason: string;
}

/** The merge base of one of the pull request's commits; undefined for any other commit. */
export function mergeBaseAt({ repository }: World, pull: Pull, commit: string): string | undefined {
  if (commit === pull.headSha) return pull.mergeBase;
  const own = repository.between(pull.mergeBase, pull.headSha).some(({ sha }) => sha === commit);
  return own ? repository.mergeBase(pull.baseSha, commit) : undefined;
}

/** An empty thread at the anchor, or why GitHub would refuse it. */
export function placeThread(world: World, pull: Pull, commit: string, anchor: Anchor): Thread | AnchorFault {
  const mergeBase = mergeBaseAt(world, pull, commit);
  if (!mergeBase) return { field: 'commit_id', reason: 'commit_id is not part of the pull request' };
  const file = world.repository.diff(mergeBase, commit).get(anchor.path);
  if (!file) return { field: 'path', reason: 'Path could not be resolved' };
  const { path, line = null, side = 'RIGHT', startLine = null } = anchor;
  const startSide = startLine === null ? null : (anchor.startSide ?? side);
  const place = { commit, mergeBase, line, startLine };
  const id = `PRRT_${world.nextId()}`;
  const diffHunk = (line !== null && hunkAt(file, side, line)?.text) || '';
  const thread = { ...place, id, path, side, startSide, original: place, diffHunk, outdated: false, comments: [] };
  return faultIn(file, thread) ?? thread;
}

function faultIn(file: ChangedFile, { line, side, startLine, startSide }: Thread): AnchorFault | undefined {
  if (line === null) return undefined;
  const hunk = file.patch === undefined ? undefined : hunkAt(file, side, line);
  if (!hunk) return { field: 'line', reason: 'Line could not be resolved' };
  if (startLine === null) return undefined;
  if (startSide === side && startLine >= line) {
    return { field: 'start_line', reason: 'Pull request review thread start line must precede the end line.' };
  }
  if (hunkAt(file, startSide ?? side, startLine) === hunk) return undefined;
  const reason = 'Pull request review thread start line must be part of the same hunk as the line.';
  return { field: 'start_line', reason };
}

/** Carries a thread to the pull request's head, or marks it outdated if its lines changed or left the diff. */
export function followHead({ repository }: World, pull: Pull, thread: Thread): void {
  if (thread.outdated || (thread.commit === pull.headSha && thread.mergeBase === pull.mergeBase)) return;
  const file = repository.diff(pull.mergeBase, pull.headSha).get(thread.path);
  const edits = (side: Side) =>
    side === 'RIGHT'
      ? repository.edits(thread.commit, pull.headSha).get(thread.path)
      : repository.edits(thread.mergeBase, pull.mergeBase).get(file?.previousPath ?? thread.path);
  const move = (side: Side | null, line: number | null) => (side && line ? lineAfter(edits(side), line) : null);
  const moved = {
    commit: pull.headSha,
    mergeBase: pull.mergeBase,
    line: move(thread.side, thread.line),
    startLine: move(thread.startSide, thread.startLine),
  };
  const intact =
    thread.line === null ? !edits('RIGHT') : coveredLines(thread).every(([side, line]) => move(side, line) !== null);
  if (file && intact && !faultIn(file, { ...thread, ...moved })) Object.assign(thread, moved);
  else Object.assign(thread, { outdated: true, line: null, startLine: null });
}

function coveredLines({ line, side, startLine, startSide }: Thread): [Side | null, number | null][] {
  if (line === null || startLine === null) return [[side, line]];
  if (startSide === side) return Array.from({ length: line - startLine + 1 }, (_, index) => [side, startLine + index]);
  return [
    [startSide, startLine],
    [side, line],
  ];
}
