import { createPatch } from 'diff';
import { parseHunks } from '../diff/patch.js';
import type { GitHub } from '../github/github.js';
import type { TreeListing } from '../github/objects.js';
import type { PullFile } from '../github/pulls.js';
import type { ChangedFile } from './change.js';
import { atHand, downloader, NOT_FETCHED } from './downloads.js';
import type { Contents, Revisions } from './from-git.js';
import { snapshotOf } from './snapshot.js';
import type { Store } from './store.js';
import { textReader } from './texts.js';
import { describeChange, hasBinaryName, isBinary, isRegular } from './tree.js';
import type { ReadBlobs, Tree, TreeEntry } from './tree.js';

/** A workflow's token may make 1,000 requests an hour, and publishing needs some of them. */
const MOST_DOWNLOADS = 200;
/** Instruction files are read late, and must not find the allowance spent. */
const MOST_TRUSTED_DOWNLOADS = 30;
const MOST_EDITS = 3000;

interface Pair {
  path: string;
  oldPath?: string;
  before?: TreeEntry;
  after?: TreeEntry;
  patch?: string;
}

/** Reads a change through the API. Files that the checkout holds unchanged still come from there. */
export async function readFromApi(github: GitHub, number: number, store: Store, at: Revisions): Promise<Contents> {
  const [headListing, baseListing, listed] = await Promise.all([
    github.listTree(at.head),
    github.listTree(at.mergeBase),
    github.pullFiles(number),
  ]);
  const [after, before] = [treeOf(headListing), treeOf(baseListing)];
  const gaps: string[] = [];
  const note = (gap: string) => {
    if (!gaps.includes(gap)) gaps.push(gap);
  };

  const truncated = headListing.truncated || baseListing.truncated;
  if (truncated) note(`${NOT_FETCHED}, which lists only part of a repository this large.`);
  const pairs = truncated ? listedPairs(listed, before, after) : differingPairs(listed, before, after);

  const downloaded = new Map<string, Buffer>();
  const readBlobs = downloader({ github, store, downloaded, note }, MOST_DOWNLOADS);
  const read = textReader(readBlobs);
  const scan = textReader(async (ids) => {
    const blobs = await atHand(store, downloaded, ids);
    if (blobs.size < ids.length) note(`${NOT_FETCHED}. Searches for callers covered only the files at hand.`);
    return blobs;
  });
  const readTrusted = textReader(downloader({ github, store, downloaded, note }, MOST_TRUSTED_DOWNLOADS));
  return {
    files: await changedFiles(pairs, readBlobs),
    head: snapshotOf(async () => after, read, scan),
    before: snapshotOf(async () => before, read, scan),
    trusted: snapshotOf(
      async () => (at.tip === at.mergeBase ? before : treeOf(await github.listTree(at.tip))),
      readTrusted,
      scan,
    ),
    gaps,
  };
}

function treeOf({ entries }: TreeListing): Tree {
  return new Map(entries.map(({ path, ...entry }) => [path, entry]));
}

/** The trees decide what changed: the list ends at 3,000 files, and describes a newer head if someone has pushed. */
function differingPairs(listed: readonly PullFile[], before: Tree, after: Tree): Pair[] {
  const current = listed.filter(({ path, oldPath, blob, status }) => {
    const cameFromThere = !oldPath || (status === 'renamed' && before.has(oldPath) && !after.has(oldPath));
    return cameFromThere && blob === (status === 'removed' ? before : after).get(path)?.id;
  });
  const byPath = new Map(current.map((file) => [file.path, file]));
  const renamed = new Set(current.map(({ oldPath }) => oldPath));
  return [...new Set([...after.keys(), ...before.keys()])]
    .filter((path) => !renamed.has(path))
    .sort()
    .map((path) => {
      const { oldPath, patch, status } = byPath.get(path) ?? {};
      const usable = (status === 'removed') === !after.has(path);
      return { path, oldPath, before: before.get(oldPath ?? path), after: after.get(path), ...(usable && { patch }) };
    })
    .filter((pair) => pair.oldPath || pair.before?.id !== pair.after?.id || pair.before?.mode !== pair.after?.mode);
}

function listedPairs(listed: readonly PullFile[], before: Tree, after: Tree): Pair[] {
  const unlisted = (id = '') => ({ mode: '100644', id, size: 0 });
  return listed.map(({ path, oldPath, status, blob, patch }) => {
    if (status !== 'removed' && !after.has(path)) after.set(path, unlisted(blob));
    const old = status === 'added' ? undefined : (before.get(oldPath ?? path) ?? unlisted());
    return { path, oldPath, before: old, after: after.get(path), patch };
  });
}

async function changedFiles(pairs: readonly Pair[], readBlobs: ReadBlobs): Promise<ChangedFile[]> {
  const unpatched: Pair[] = [];
  const files = pairs.map((pair) =>
    describeChange(pair, () => {
      if (pair.patch !== undefined) return { hunks: parseHunks(pair.patch) };
      if (hasBinaryName(pair.path)) return { kind: 'binary' };
      unpatched.push(pair);
      return {};
    }),
  );
  const sidesOf = ({ before, after }: Pair) =>
    [before, after].map((side) => (side && isRegular(side) ? side.id : undefined));
  const blobs = await readBlobs(unpatched.flatMap(sidesOf).flatMap((id) => id || []));
  const compared = new Map(
    unpatched.map((pair) => {
      const [before, after] = sidesOf(pair).map((id) => (id === undefined ? Buffer.alloc(0) : blobs.get(id)));
      return [pair.path, compare(before, after)];
    }),
  );
  return files.map((file) => ({ ...file, ...compared.get(file.path) }));
}

function compare(before: Buffer | undefined, after: Buffer | undefined): Partial<ChangedFile> {
  if (!before || !after) return { unread: "GitHub's API did not give its content" };
  if (isBinary(before) || isBinary(after)) return { kind: 'binary' };
  const options = { context: 3, stripTrailingCr: true, maxEditLength: MOST_EDITS };
  const patch = createPatch('', String(before), String(after), '', '', options);
  return patch === undefined ? { unread: "too large a change for GitHub's API" } : { hunks: parseHunks(patch) };
}
