import { posix } from 'node:path';
import { wildcardMatcher } from '../../base/path-glob.js';
import type { Snapshot } from '../../change/change.js';

/** Undefined where no line says either way. */
interface Attributes {
  generated?: boolean;
  vendored?: boolean;
}

const ATTRIBUTE = /^([-!]?)linguist-(generated|vendored)(?:=(true|false))?$/;

/** Reads `linguist-generated` and `linguist-vendored` from the `.gitattributes` files above the given paths. */
export async function attributesOf(
  snapshot: Snapshot,
  files: readonly { path: string }[],
): Promise<(path: string) => Attributes> {
  const folders = (await snapshot.paths())
    .filter((path) => posix.basename(path) === '.gitattributes')
    .map((path) => path.slice(0, -'.gitattributes'.length))
    .filter((folder) => files.some(({ path }) => path.startsWith(folder)))
    .sort((a, b) => a.length - b.length);
  const texts = await Promise.all(folders.map((folder) => snapshot.read(`${folder}.gitattributes`)));
  const rules = folders.flatMap((folder, index) =>
    (texts[index] ?? '').split('\n').flatMap((line) => ruleOf(folder, line)),
  );
  // Later lines and deeper files win.
  return (path) => rules.reduce<Attributes>((all, { covers, sets }) => (covers(path) ? { ...all, ...sets } : all), {});
}

function ruleOf(folder: string, line: string) {
  const [pattern = '', ...settings] = line.match(/"[^"]*"|\S+/g) ?? [];
  const sets: Attributes = {};
  for (const setting of settings) {
    const [, prefix, name, value] = ATTRIBUTE.exec(setting) ?? [];
    if (name === 'generated' || name === 'vendored')
      sets[name] = prefix === '!' ? undefined : !prefix && value !== 'false';
  }
  const bare = pattern.replace(/^"|"$/g, '');
  const glob = bare.includes('/') ? bare.replace(/^\//, '') : `**/${bare}`;
  if (!glob || pattern.startsWith('#') || Object.keys(sets).length === 0) return [];
  const matches = wildcardMatcher(glob);
  return [{ sets, covers: (path: string) => path.startsWith(folder) && matches(path.slice(folder.length)) }];
}
