import { createPatch } from 'diff';
import { parseHunks } from '../../src/diff/patch.js';
import { snapshotOf } from '../../src/change/snapshot.js';
import { unitsOf } from '../../src/review/units/units.js';

function snapshot(files) {
  const entries = Object.keys(files).map((path) => [path, { mode: '100644', id: path, size: 1 }]);
  return snapshotOf(
    async () => new Map(entries),
    async ({ id }) => files[id],
  );
}

/** The change that `edits` makes to `base`. `null` deletes, and `renames` maps a new path to its old one. */
export function changeOf(base, edits, renames = {}) {
  const files = Object.entries<string | null>(edits).map(([path, text]) => {
    const oldPath = renames[path];
    const status = oldPath ? 'renamed' : text === null ? 'deleted' : path in base ? 'modified' : 'added';
    const patch = createPatch('', base[oldPath ?? path] ?? '', text ?? '', '', '', { context: 3 });
    return { path, oldPath, status, kind: 'text', hunks: parseHunks(patch) };
  });
  const kept = Object.entries({ ...base, ...edits }).filter(
    ([path, text]) => text !== null && !Object.values(renames).includes(path),
  );
  return { files, head: snapshot(Object.fromEntries(kept)), before: snapshot(base), trusted: snapshot(base), gaps: [] };
}

/** The units, in the order of their files and lines. */
export async function cut(base, edits, renames?) {
  const { units } = await unitsOf(changeOf(base, edits, renames), { exclude: [] });
  return units.sort((a, b) => a.path.localeCompare(b.path) || a.startLine - b.startLine);
}

export const lines = (...texts) => `${texts.flat().join('\n')}\n`;
