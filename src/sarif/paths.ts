import { statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { realPath } from '../system/paths.js';
import type { ArtifactLocation, Run } from './schema.js';

const DEEPEST_BASE = 8;
const ABSOLUTE = /^(?:[a-z][\w+.-]*:|\/)/i;

/**
 * Turns a run's addresses into paths in the repository. Tools write them relative to where they ran, or as absolute
 * paths of a container or another job. `folders` are where a relative one may start, most likely first.
 */
export function pathResolver(run: Run, workspace: string, folders: readonly string[]) {
  const root = realPath(workspace);
  const known = new Map<string, string | undefined>();

  function inRepository(file: string): string | undefined {
    try {
      const real = realPath(file);
      const parts = relative(root, real).split(sep);
      const inside = parts[0] !== '..' && parts[0] !== '.git' && !isAbsolute(parts.join(sep));
      return inside && statSync(real).isFile() ? parts.join('/') : undefined;
    } catch {
      return undefined;
    }
  }

  function find(address: string): string | undefined {
    if (/^https?:/i.test(address)) return undefined;
    const written = address
      .replaceAll('\\', '/')
      .replace(/^file:(?:\/\/[^/]*)?/i, '')
      .replace(/^\/(?=[a-z]:)/i, '');
    const candidates = [decoded(written), written].flatMap((path) =>
      ABSOLUTE.test(path)
        ? [path, ...tailsOf(path).map((tail) => join(root, tail))]
        : folders.map((folder) => join(folder, path)),
    );
    for (const candidate of candidates) {
      const path = inRepository(candidate);
      if (path) return path;
    }
    return undefined;
  }

  /** A file that is gone from the workspace, or belongs to a dependency, must not be taken for its namesake nearer the root. */
  function tailsOf(path: string): string[] {
    if (path.startsWith(`${root.replaceAll('\\', '/')}/`) || path.includes('/node_modules/')) return [];
    const parts = path.split('/').filter(Boolean).slice(-30);
    return parts.map((_, index) => parts.slice(index).join('/'));
  }

  return (location: ArtifactLocation | undefined): string | undefined => {
    const address = addressOf(run, location?.uri ? location : run.artifacts?.[location?.index ?? -1]?.location);
    if (address === undefined) return undefined;
    if (!known.has(address)) known.set(address, find(address));
    return known.get(address);
  };
}

function addressOf(run: Run, location: ArtifactLocation | undefined, depth = 0): string | undefined {
  const { uri, uriBaseId = '' } = location ?? {};
  if (!uri || ABSOLUTE.test(uri) || depth > DEEPEST_BASE) return uri;
  const base = addressOf(run, run.originalUriBaseIds?.[uriBaseId], depth + 1);
  return base ? `${base.replace(/\/$/, '')}/${uri}` : uri;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
