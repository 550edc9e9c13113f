import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));

/**
 * A file that cannot be bundled, by its path from the project's root, such as `node_modules/axe-core/axe.min.js`.
 * The bundle reads the copy in `dist/vendor`; scripts/vendored.mjs lists what is copied.
 */
export function vendorPath(path: string): string {
  const copies = join(dirname(here), 'vendor');
  if (existsSync(copies)) return join(copies, path.replace(/^node_modules\//, ''));
  return join(dirname(dirname(here)), path);
}

export function readVendored(path: string): string {
  return readFileSync(vendorPath(path), 'utf8');
}

export function requireVendored(path: string): unknown {
  return createRequire(import.meta.url)(vendorPath(path));
}
