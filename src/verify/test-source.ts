import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { groupBy } from '../base/group.js';
import { isTestPath } from '../base/test-paths.js';
import type { Location } from '../findings/finding.js';
import { tryGit } from '../git/git.js';
import { passesLink } from '../system/paths.js';
import type { TestCase } from './reports/evidence.js';

/** `path:12`, Python's `"path", line 12`, Perl's `path line 12` and .NET's `path:line 12`. */
const FRAME = /(?<![\w@./\\-])([\w@./\\-]{1,300}\.\w{1,10})(?::|", line | line |:line )(\d{1,7})\b/g;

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
    const frames = [...test.excerpt.matchAll(FRAME)].flatMap(([, written = '', line]) => {
      const path = this.#find(written, folder);
      return path === undefined || Number(line) < 1 ? [] : { path, line: Number(line) };
    });
    const named = [test.file ?? '', ...test.id.split(' › ')].map((written) => this.#find(written, folder));
    const path = named.find(Boolean) ?? frames.find((frame) => isTestPath(frame.path))?.path;
    if (path === undefined) return undefined;
    const stated = path === named[0] ? test.line : undefined;
    return frames.find((frame) => frame.path === path) ?? { path, line: stated ?? this.#declaration(path, test) };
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
    const leaf = (name.split(/ [>›] /).at(-1) ?? name).replace(/[[(].*$/, '').trim();
    try {
      const lines = passesLink(this.#root, path) ? [] : readFileSync(join(this.#root, path), 'utf8').split('\n');
      return lines.findIndex((line) => line.includes(leaf)) + 1 || 1;
    } catch {
      return 1;
    }
  }
}
