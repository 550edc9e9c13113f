import { posix } from 'node:path';
import { ApiError, found } from '../api-error.js';
import type { TreeEntry } from '../history.js';
import { DEFAULT_BRANCH } from '../repository.js';
import { type Call, ok, type Reply, route } from '../route.js';
import { commitOf } from './commits.js';

const MAX_INLINE_BYTES = 1024 * 1024;
const MAX_FOLDER_ENTRIES = 1000;
const MAX_TREE_ENTRIES = 100_000;
const LINK = '120000';
const TYPES: Record<string, string> = { '040000': 'dir', [LINK]: 'symlink', '160000': 'submodule' };

function entryJson({ path, mode, sha, size = 0 }: TreeEntry) {
  return { type: TYPES[mode] ?? 'file', name: posix.basename(path), path, sha, size };
}

/** In a folder's listing a submodule is called a file. */
function childJson(entry: TreeEntry) {
  return { ...entryJson(entry), ...(entry.type === 'commit' && { type: 'file' }) };
}

/** A link to an ordinary file of the repository is answered as that file. Any other is only described. */
function linkReply(call: Call, link: TreeEntry, entries: readonly TreeEntry[]): Reply {
  const target = call.world.repository.blob(link.sha).toString();
  const path = posix.isAbsolute(target) ? undefined : posix.join(posix.dirname(link.path), target);
  const file = entries.find((other) => other.path === path && other.type === 'blob' && other.mode !== LINK);
  return file ? blobReply(call, file.sha, entryJson(file), MAX_INLINE_BYTES) : ok({ ...entryJson(link), target });
}

/** The bytes themselves if the caller accepts the raw type, else base64 in lines. */
function blobReply({ world, headers }: Call, sha: string, fields: object, limit = Infinity): Reply {
  const bytes = world.repository.blob(sha);
  if (/\braw\b/.test(headers.accept ?? '')) {
    const type = bytes.includes(0) ? 'application/vnd.github.raw' : 'application/vnd.github.raw; charset=utf-8';
    return { status: 200, body: bytes, headers: { 'content-type': type } };
  }
  if (bytes.length > limit) return ok({ ...fields, encoding: 'none', content: '' });
  const content = bytes.toString('base64').replace(/.{1,60}/g, '$&\n');
  return ok({ ...fields, size: bytes.length, encoding: 'base64', content });
}

export const CONTENT_ROUTES = [
  route('GET ~/contents/{path*}', 'contents', (call) => {
    const ref = call.url.searchParams.get('ref') || DEFAULT_BRANCH;
    const commit = commitOf(call.world, ref, new ApiError(404, `No commit found for the ref ${ref}`));
    const entries = call.world.repository.tree(commit.sha);
    const path = call.param('path').replace(/\/$/, '');
    const entry = path === '' ? undefined : found(entries.find((other) => other.path === path));
    if (entry?.mode === LINK) return linkReply(call, entry, entries);
    if (entry?.type === 'blob') return blobReply(call, entry.sha, entryJson(entry), MAX_INLINE_BYTES);
    if (entry?.type === 'commit') return ok(entryJson(entry));
    const children = entries.filter((other) => posix.dirname(other.path) === (path || '.'));
    return ok(children.slice(0, MAX_FOLDER_ENTRIES).map(childJson));
  }),

  route('GET ~/git/trees/{name}', 'contents', ({ world, url, param }) => {
    const sha = found(world.repository.find(param('name'), 'tree'));
    // Any value asks for recursion, `false` included.
    const shown = ({ path }: TreeEntry) => url.searchParams.has('recursive') || !path.includes('/');
    const entries = world.repository.tree(sha).filter(shown);
    return ok({ sha, tree: entries.slice(0, MAX_TREE_ENTRIES), truncated: entries.length > MAX_TREE_ENTRIES });
  }),

  route('GET ~/git/blobs/{sha}', 'contents', (call) => {
    const sha = found(call.world.repository.find(call.param('sha'), 'blob'));
    return blobReply(call, sha, { sha });
  }),
];
