import { join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { groupBy } from '../base/group.js';
import { isTestPath } from '../base/test-paths.js';
import type { Location } from '../findings/finding.js';
import { tryGit } from '../git/git.js';
import { passesLink } from '../system/paths.js';
import { readFileUpTo } from '../system/read-file.js';
import type { TestCase } from './reports/evidence.js';

/** `path:12`, Python's `"path", line 12`, Perl's `path line 12` and .NET's `path:line 12`. */
const FRAME_END = /(\.\w{1,10})(?::|", line | line |:line )(\d{1,7})\b/g;
/** A path may hold spaces and brackets, so it may start after any sign that is not usual in one. */
const PATH_START = /(?<![\p{L}\p{M}\w@%./\\-])\S/gu;
const LONGEST_PATH = 300;
const MOST_STARTS = 8;
const LARGEST_SOURCE_MB = 4;

/** Finds a failed test's own line among the repository's files. */
export class TestSources {
  readonly #root: string;
  readonly #byName: ReadonlyMap<string, string[]>;

  static async open(root: string): Promise<TestSources> {
    const listed = await tryGit(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
    return new TestSources(root, listed?.split('\0').filter((path) => !path.includes('node_modules/')) ?? []);
  }

  private constructor(root: string, paths: readonly string[]) {
    this.#root = root;
    this.#byName = groupBy(paths, (path) => posix.basename(path));
  }

  /** The line at which it failed, or else the one that declares it. `folder` is where the runner ran. */
  locate(test: TestCase, folder: string): Location | undefined {
    const frames = [...test.excerpt.matchAll(FRAME_END)].flatMap(({ 1: extension = '', 2: line, index }) => {
      const lead = test.excerpt.slice(Math.max(0, index - LONGEST_PATH), index);
      const path = this.#findEnding(`${lead.slice(lead.lastIndexOf('\n') + 1)}${extension}`, folder);
      return path === undefined || Number(line) < 1 ? [] : { path, line: Number(line) };
    });
    const named = [test.file ?? '', ...test.id.split(' › ')].map((written) => this.#find(written, folder));
    const path = named.find(Boolean) ?? frames.find((frame) => isTestPath(frame.path))?.path;
    if (path === undefined) return undefined;
    const stated = path === named[0] ? test.line : undefined;
    return frames.find((frame) => frame.path === path) ?? { path, line: stated ?? this.#declaration(path, test) };
  }

  /** The longest ending of a text that names a file. */
  #findEnding(text: string, folder: string): string | undefined {
    for (const { index } of [...text.matchAll(PATH_START)].slice(-MOST_STARTS)) {
      const written = text.slice(index);
      // A stack from an ES module holds addresses.
      const path = this.#find(written, folder) ?? this.#find(unescape(written), folder);
      if (path !== undefined) return path;
    }
    return undefined;
  }

  #find(written: string, folder: string): string | undefined {
    const path = posix.normalize(written.replaceAll('\\', '/'));
    const alike = this.#byName.get(posix.basename(path)) ?? [];
    const exact = [posix.join(folder, path), path].find((candidate) => alike.includes(candidate));
    if (exact !== undefined || path.includes('node_modules/')) return exact;
    // Runners also write a bare name, or the path on the machine that ran them.
    const fitting = alike.filter((other) => other.endsWith(`/${path}`) || path.endsWith(`/${other}`));
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  #declaration(path: string, { name }: TestCase): number {
    const leaf = (name.split(/ [>›] /).at(-1) ?? name).replace(/[[(].*/s, '').trim();
    try {
      const lines = passesLink(this.#root, path)
        ? []
        : readFileUpTo(join(this.#root, path), LARGEST_SOURCE_MB).toString().split('\n');
      return lines.findIndex((line) => line.includes(leaf)) + 1 || 1;
    } catch {
      return 1;
    }
  }
}
