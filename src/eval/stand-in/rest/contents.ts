import { posix } from 'node:path';
import { ApiError, found } from '../api-error.js';
import type { TreeEntry } from '../history.js';
import { DEFAULT_BRANCH } from '../repository.js';
import { type Call, ok, type Reply, route } from '../route.js';
import { commitOf } from './commits.js';

const MAX_INLINE_BYTES = 1024 * 1024;
const MAX_FOLDER_ENTRIES = 1000;
const TYPES: Record<string, string> = { '040000': 'dir', '120000': 'symlink', '160000': 'submodule' };

function entryJson({ path, mode, sha, size = 0 }: TreeEntry) {
  return { type: TYPES[mode] ?? 'file', name: posix.basename(path), path, sha, size };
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
    if (entry?.type === 'blob') return blobReply(call, entry.sha, entryJson(entry), MAX_INLINE_BYTES);
    if (entry?.type === 'commit') return ok(entryJson(entry));
    const children = entries.filter((other) => posix.dirname(other.path) === (path || '.'));
    return ok(children.slice(0, MAX_FOLDER_ENTRIES).map(entryJson));
  }),

  route('GET ~/git/trees/{name}', 'contents', ({ world, url, param }) => {
    const sha = found(world.repository.find(param('name'), 'tree'));
    // Any value asks for recursion, `false` included.
    const shown = ({ path }: TreeEntry) => url.searchParams.has('recursive') || !path.includes('/');
    return ok({ sha, tree: world.repository.tree(sha).filter(shown), truncated: false });
  }),

  route('GET ~/git/blobs/{sha}', 'contents', (call) => {
    const sha = found(call.world.repository.find(call.param('sha'), 'blob'));
    return blobReply(call, sha, { sha });
  }),
];
