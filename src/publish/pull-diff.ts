import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mapByComparing, mapByHunks } from '../diff/line-map.js';
import type { LineMap } from '../diff/line-map.js';
import { parsePatch, splitLines } from '../diff/patch.js';
import type { Hunk } from '../diff/patch.js';
import type { PullDiff } from '../diff/placement.js';
import { blobId } from '../git/blob-id.js';
import type { GitHub } from '../github/github.js';
import type { PullFile } from '../github/pulls.js';
import type { Target } from '../github/target.js';

/** Each costs a request, and only a file that the base branch changed close to the same lines needs one. */
const MOST_DOWNLOADS = 20;
/** A larger file, such as one that Git LFS put in place of its pointer, is numbered as at the head. */
const MOST_BYTES = 10_000_000;

const SAME_LINES: LineMap = (line) => line;

/**
 * GitHub's own diff of the pull request, renumbered for the workspace. That usually holds the merge commit, whose lines
 * differ from the head's. The files on disk are all that is read: no history, credentials or repository is needed.
 */
export async function loadPullDiff(github: GitHub, target: Target, workspace: string | undefined): Promise<PullDiff> {
  const changedLines = new Map<string, Set<number>>();
  const anchors = new Map<string, Map<number, number>>();
  const { pull } = target;
  if (!pull) return { changedLines, anchors };
  let downloads = 0;

  const lineMapFor = async (file: PullFile, hunks: Hunk[]): Promise<LineMap> => {
    const content = workspace === undefined ? undefined : await readIfSmallFile(join(workspace, file.path));
    if (content === undefined || blobId(content) === file.blob) return SAME_LINES;
    const lines = splitLines(content.toString('utf8'));
    const placed = mapByHunks(hunks, lines);
    if (placed) return placed;
    const allowed = downloads++ < MOST_DOWNLOADS;
    const head = allowed ? await github.readFile(file.path, pull.headSha).catch(() => undefined) : undefined;
    if (head !== undefined) return mapByComparing(splitLines(head), lines);
    const placeable = hunks.map((hunk) => mapByHunks([hunk], lines));
    return (line) => placeable[hunks.findLastIndex(({ start }) => start <= line)]?.(line);
  };

  for (const file of await github.pullFiles(pull.number)) {
    const hunks = parsePatch(file.patch ?? '');
    if (file.status !== 'removed') anchors.set(file.path, new Map());
    if (hunks.length > 0) {
      const { changed, anchored } = renumber(hunks, await lineMapFor(file, hunks));
      if (changed.size > 0) changedLines.set(file.path, changed);
      anchors.set(file.path, anchored);
    } else if (file.status === 'added' && file.additions > 0) {
      // Too large for GitHub to show or take comments on, but every line is the pull request's.
      changedLines.set(file.path, new Set(Array.from({ length: file.additions }, (_, index) => index + 1)));
    }
  }
  return { changedLines, anchors };
}

function renumber(hunks: readonly Hunk[], toWorkspace: LineMap) {
  const changed = new Set<number>();
  const anchored = new Map<number, number>();
  for (const { start, lines } of hunks) {
    for (const [index, { added }] of lines.entries()) {
      const line = toWorkspace(start + index);
      if (line === undefined) continue;
      anchored.set(line, start + index);
      if (added) changed.add(line);
    }
  }
  return { changed, anchored };
}

async function readIfSmallFile(path: string): Promise<Buffer | undefined> {
  const stats = await lstat(path).catch(() => undefined);
  return stats?.isFile() && stats.size <= MOST_BYTES ? readFile(path) : undefined;
}
