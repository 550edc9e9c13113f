// Fails unless dist/ is exactly what the source builds.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root } from './compile.mjs';
import { filesUnder, freshBundle } from './fresh-bundle.mjs';

const folders = [join(root, 'dist'), join(freshBundle(), 'dist')];
const names = new Set(folders.flatMap((folder) => filesUnder(folder).map((file) => relative(folder, file))));
const different = [...names].filter((name) => {
  const [committed, built] = folders.map((folder) => join(folder, name));
  return !existsSync(committed) || !existsSync(built) || !readFileSync(committed).equals(readFileSync(built));
});

if (different.length > 0) {
  console.error(
    `dist/ does not match the source (${different.slice(0, 5).join(', ')}). Run "npm run bundle" and commit it.`,
  );
  process.exitCode = 1;
} else console.log(`dist/ matches the source (${names.size} files).`);
