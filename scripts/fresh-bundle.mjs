import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './compile.mjs';

const INPUTS = ['src', 'examples', 'scripts', 'action.yml', 'package-lock.json', 'tsconfig.json'];
const KEPT_MS = 60 * 60_000;

/** Every file at or below a path, sorted. */
export function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * A folder that holds action.yml and a bundle of the current source, with no node_modules above it.
 * It is built once for each state of the source.
 */
export function freshBundle() {
  const hash = createHash('sha256').update(root);
  for (const file of INPUTS.flatMap((input) => filesUnder(join(root, input))))
    hash.update(file).update(readFileSync(file));
  const cache = join(tmpdir(), `outrider-bundles-${process.getuid?.() ?? ''}`);
  const folder = join(cache, hash.digest('hex').slice(0, 16));
  if (existsSync(folder)) return folder;

  mkdirSync(cache, { recursive: true, mode: 0o700 });
  for (const old of readdirSync(cache).map((name) => join(cache, name))) {
    if (Date.now() - statSync(old).mtimeMs > KEPT_MS) rmSync(old, { recursive: true, force: true });
  }
  const draft = mkdtempSync(join(cache, 'draft-'));
  try {
    execFileSync(process.execPath, [join(root, 'scripts/bundle.mjs'), join(draft, 'dist')], { stdio: 'inherit' });
    cpSync(join(root, 'action.yml'), join(draft, 'action.yml'));
    // Another test file may have built the same bundle meanwhile.
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
