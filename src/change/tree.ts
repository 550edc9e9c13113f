import type { ChangedFile } from './change.js';

/** Larger files are neither compared, read nor searched. */
export const MAX_FILE_BYTES = 1024 * 1024;
export const TOO_LARGE = 'larger than 1 MB';

const BINARY_NAME =
  /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|tiff?|psd|pdf|woff2?|[ot]tf|eot|mp[34]|mov|webm|ogg|wav|zip|t?gz|bz2|xz|7z|jar|class|wasm|exe|dll|so|dylib|pyc|sqlite3?)$/i;

export interface TreeEntry {
  mode: string;
  id: string;
  size: number;
}

/** The files, links and submodules of a commit, by path. */
export type Tree = Map<string, TreeEntry>;

/** Gives the content of those blobs that it can get. */
export type ReadBlobs = (ids: readonly string[]) => Promise<Map<string, Buffer>>;

export function isRegular({ mode }: TreeEntry): boolean {
  return mode.startsWith('100');
}

export function hasBinaryName(path: string): boolean {
  return BINARY_NAME.test(path);
}

/** Git's own test. */
export function isBinary(content: Buffer): boolean {
  return content.subarray(0, 8000).includes(0);
}

/** A changed file as far as its entries tell. `compare` is asked only about regular files whose content differs. */
export function describeChange(
  { path, oldPath, before, after }: { path: string; oldPath?: string; before?: TreeEntry; after?: TreeEntry },
  compare: () => Partial<Pick<ChangedFile, 'kind' | 'hunks' | 'unread'>>,
): ChangedFile {
  const kept = oldPath === undefined ? 'modified' : 'renamed';
  const status = before && after ? kept : after ? 'added' : 'deleted';
  const file: ChangedFile = { path, ...(oldPath !== undefined && { oldPath }), status, kind: 'text', hunks: [] };
  const mode = (after ?? before)?.mode;
  if (mode === '160000') return { ...file, kind: 'submodule' };
  if (mode === '120000') return { ...file, kind: 'symlink' };

  const large = Math.max(before?.size ?? 0, after?.size ?? 0) > MAX_FILE_BYTES;
  const same = before?.id === after?.id;
  if ((large || same) && hasBinaryName(path)) return { ...file, kind: 'binary' };
  if (same) return file;
  return large ? { ...file, unread: TOO_LARGE } : { ...file, ...compare() };
}
