import { parseHunks } from '../diff/patch.js';
import type { Change, ChangedFile } from './change.js';
import { snapshotOf } from './snapshot.js';
import type { Store } from './store.js';
import { textReader } from './texts.js';
import { describeChange, isRegular } from './tree.js';
import type { Tree } from './tree.js';

/** Commits or trees. */
export interface Revisions {
  head: string;
  mergeBase: string;
  tip: string;
}

export type Contents = Pick<Change, 'files' | 'head' | 'before' | 'trusted' | 'gaps'>;

const DIFF = ['diff-tree', '-r', '--find-renames', '-l5000'];
const LACKING = 'Some files could not be read, because this clone does not hold their content.';

/** Reads a change whose revisions are all in the store. */
export async function readFromGit(store: Store, { head, mergeBase, tip }: Revisions): Promise<Contents> {
  const [after, before, names, patch] = await Promise.all([
    store.tree(head),
    store.tree(mergeBase),
    store.git([...DIFF, '-z', '--name-status', mergeBase, head]),
    store.git([...DIFF, '--patch', '--full-index', '--ignore-cr-at-eol', mergeBase, head]),
  ]);
  const gaps: string[] = [];
  const read = textReader(async (ids) => {
    const blobs = await store.blobs(ids);
    if (blobs.size < ids.length && !gaps.includes(LACKING)) gaps.push(LACKING);
    return blobs;
  });
  return {
    files: changedFiles(String(names), patchesByBlobs(patch), before, after),
    head: snapshotOf(async () => after, read),
    before: snapshotOf(async () => before, read),
    trusted: snapshotOf(async () => (tip === mergeBase ? before : store.tree(tip)), read),
    gaps,
  };
}

function changedFiles(names: string, patches: Map<string, string>, old: Tree, current: Tree): ChangedFile[] {
  const fields = names.split('\0');
  const files: ChangedFile[] = [];
  for (let field = 0; field < fields.length - 1;) {
    const oldPath = fields[field++]?.startsWith('R') ? fields[field++] : undefined;
    const path = fields[field++] ?? '';
    const [before, after] = [old.get(oldPath ?? path), current.get(path)];
    files.push(
      describeChange({ path, oldPath, before, after }, () => {
        // Git shows a link that became a file as a removal and an addition.
        const patch = patches.get(`${before && isRegular(before) ? before.id : ''}..${after?.id ?? ''}`) ?? '';
        return patch.includes('\nBinary files ') ? { kind: 'binary' } : { hunks: parseHunks(patch) };
      }),
    );
  }
  return files;
}

/** Each file's part of a patch, by `OLD..NEW` blob ids: unlike paths, these are never quoted. */
function patchesByBlobs(output: Buffer): Map<string, string> {
  const patches = new Map<string, string>();
  for (let start = 0; start < output.length;) {
    const end = output.indexOf('\ndiff --git ', start) + 1 || output.length;
    const patch = output.toString('utf8', start, end);
    const ids = /\nindex (\w+)\.\.(\w+)/.exec(patch)?.slice(1);
    if (ids) patches.set(ids.map((id) => id.replace(/^0+$/, '')).join('..'), patch);
    start = end;
  }
  return patches;
}
