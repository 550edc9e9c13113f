import { realpath } from 'node:fs/promises';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import type { ChangedLines } from '../git/changed-lines.js';
import { tryGit } from '../git/git.js';
import { canHoldSource, isDependency, isInBuildFolder, isMinified } from './file-kinds.js';
import { memo } from '../base/memo.js';
import { readText } from './source-file.js';
import type { SourceFile } from './source-file.js';

const MAX_FILES = 30_000;
const MAX_CHARACTERS = 64 * 1024 * 1024;
const READS_AT_ONCE = 32;

export interface Sources {
  files: SourceFile[];
  /** False when the repository is too big to hold, so that a string's only match here may have others. */
  complete: boolean;
}

/** The files that a finding may point at: the project's own, not its dependencies or ignored build output. */
export interface Repository {
  /** The file behind a path on disk, with links followed. */
  fileAt(diskPath: string): Promise<SourceFile | undefined>;
  filesNamed(name: string): Promise<SourceFile[]>;
  /** Every file that can hold source. Empty outside git. */
  sources(): Promise<Sources>;
}

export async function openRepository(workspace: string, changedLines: ChangedLines): Promise<Repository> {
  const root = await realpath(workspace).catch(() => workspace);
  const listed = await listFiles(root);
  const paths = [...(listed ?? [])];
  const read = memo(async (path: string): Promise<SourceFile | undefined> => {
    const text = await readText(join(root, path));
    return text === undefined || isMinified({ path, text }) ? undefined : { path, text };
  });
  const readAll = async (some: string[]) => (await Promise.all(some.map(read))).filter((file) => file !== undefined);

  async function readSources(): Promise<Sources> {
    const wanted = paths.filter(canHoldSource);
    wanted.sort((a, b) => Number(changedLines.has(b)) - Number(changedLines.has(a)));
    const files: SourceFile[] = [];
    let characters = 0;
    for (let next = 0; next < wanted.length; next += READS_AT_ONCE) {
      if (next >= MAX_FILES || characters >= MAX_CHARACTERS) return { files, complete: false };
      for (const file of await readAll(wanted.slice(next, next + READS_AT_ONCE))) {
        files.push(file);
        characters += file.text.length;
      }
    }
    return { files, complete: true };
  }

  let sources: Promise<Sources> | undefined;
  return {
    async fileAt(diskPath) {
      const real = await realpath(diskPath).catch(() => undefined);
      if (real === undefined) return undefined;
      const path = relative(root, real).split(sep).join('/');
      const isOwn = listed ? listed.has(path) : !path.startsWith('../') && !isAbsolute(path) && !isDependency(path);
      return isOwn && isPortable(path) ? read(path) : undefined;
    },
    filesNamed: memo((name) => readAll(paths.filter((path) => path === name || path.endsWith(`/${name}`)))),
    sources: () => (sources ??= readSources()),
  };
}

async function listFiles(root: string): Promise<Set<string> | undefined> {
  const list = async (...options: string[]) => (await tryGit(root, ['ls-files', '-z', ...options]))?.split('\0');
  const [tracked, untracked = []] = await Promise.all([list(), list('--others', '--exclude-standard')]);
  if (!tracked) return undefined;
  // An earlier run's report quotes the very strings that are searched for.
  const outputs = untracked.filter((path) => path.endsWith('/journal.jsonl')).map((path) => `${posix.dirname(path)}/`);
  const written = untracked.filter((path) => !isInBuildFolder(path) && !outputs.some((out) => path.startsWith(out)));
  return new Set([...tracked, ...written].filter((path) => isPortable(path) && !isDependency(path)));
}

/** A report cannot hold a path that Windows would read as a drive or as another folder. */
function isPortable(path: string): boolean {
  return path !== '' && !/^[a-z]:|\\/i.test(path);
}
