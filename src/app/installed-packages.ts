import { constants, existsSync, lstatSync, readlinkSync, statSync } from 'node:fs';
import { cp, realpath, symlink } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { tryGit } from '../git/git.js';
import { within } from '../system/paths.js';
import { readFileIfSmall } from '../system/read-file.js';

const INSTALLS = /\b(?:npm|pnpm|yarn|bun)\b[^&|;\n]*\s(?:ci|i|install)(?![\w:-])|\byarn(?: +--\S+)* *(?:$|[&|;\n])/;
const LOCKFILE = /(?:^|\/)(?:package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$/;
const MANIFEST = /(?:^|\/)package\.json$/;
const LARGEST_LOCKFILE_MB = 50;
/** What tools keep among the packages that is made from the app's own source. */
const CACHE = /[\\/]node_modules[\\/]\.(?:cache|vite[\w-]*|astro|tmp)$/;

export function installsPackages(command: string): boolean {
  return INSTALLS.test(command);
}

/**
 * Gives a fresh checkout the Node packages that are installed in another, if both ask for the same ones. Tells whether it did.
 * They are copied, because bundlers refuse a link that leaves the project, and builds write among them.
 */
export async function copyInstalledPackages(from: string, to: string, signal: AbortSignal): Promise<boolean> {
  const [ours, theirs] = await Promise.all([trackedIn(from), trackedIn(to)]);
  const asking = [...ours, ...theirs].some((path) => LOCKFILE.test(path)) ? LOCKFILE : MANIFEST;
  const deciding = new Set([...ours, ...theirs].filter((path) => asking.test(path) || path.endsWith('.patch')));
  for (const path of deciding) if (!isSameFile(join(from, path), join(to, path))) return false;

  let hasCopied = false;
  for (const manifest of theirs.filter((path) => MANIFEST.test(path))) {
    const packages = join(dirname(manifest), 'node_modules');
    if (!existsSync(join(from, packages)) || existsSync(join(to, packages))) continue;
    const pinned = new Map<string, string>();
    await cp(await realpath(join(from, packages)), join(to, packages), {
      recursive: true,
      // A workspace's link to its sibling must lead to the sibling in the new checkout.
      verbatimSymlinks: true,
      mode: constants.COPYFILE_FICLONE,
      filter(path, copy) {
        if (signal.aborted || CACHE.test(path)) return false;
        const way = pinnedTo(from, path);
        if (way !== undefined) pinned.set(copy, join(to, way));
        return way === undefined;
      },
    });
    for (const [link, target] of pinned) await symlink(target, link, 'junction');
    hasCopied = true;
  }
  return hasCopied;
}

/** For a link that names a folder of the checkout by its absolute path, as Windows's junctions do: the way to that folder. */
function pinnedTo(checkout: string, path: string): string | undefined {
  const target = lstatSync(path).isSymbolicLink() ? readlinkSync(path) : '';
  const isFolder = isAbsolute(target) && statSync(target, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? within(checkout, target) : undefined;
}

async function trackedIn(folder: string): Promise<string[]> {
  return (await tryGit(folder, ['ls-files', '-z']))?.split('\0').filter(Boolean) ?? [];
}

/** Line endings aside: a Windows runner checks out with CRLF, and the fresh checkout converts nothing. */
function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => readFileIfSmall(path, LARGEST_LOCKFILE_MB)?.toString('latin1'));
  return a !== undefined && a.replaceAll('\r\n', '\n') === b?.replaceAll('\r\n', '\n');
}
