import { type ChangedFile, parseDiff } from './diff.js';
import { plainGit } from './plain-git.js';

export interface Commit {
  sha: string;
  tree: string;
  parents: string[];
  author: string;
  date: string;
  message: string;
}

export interface TreeEntry {
  path: string;
  mode: string;
  type: string;
  sha: string;
  size?: number;
}

/** Reads a git repository. Whatever is asked by object name is kept, because it cannot change. */
export class History {
  private readonly answers = new Map<string, string | undefined>();
  private readonly diffs = new Map<string, Map<string, ChangedFile>>();

  constructor(readonly folder: string) {}

  /** The object that a branch, ref or (abbreviated) SHA names. */
  find(name: string, type: 'commit' | 'tree' | 'blob' = 'commit'): string | undefined {
    const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{${type}}`];
    return (/^[0-9a-f]{40}$/.test(name) ? this.recall(args) : this.ask(args))?.trim();
  }

  sha(name: string): string {
    const sha = this.find(name);
    if (!sha) throw new Error(`The stand-in's repository has no commit or branch "${name}".`);
    return sha;
  }

  mergeBase(one: string, other: string): string | undefined {
    return this.recall(['merge-base', one, other])?.trim();
  }

  /** The commits in `head` that are not in `base`, oldest first. */
  between(base: string, head: string): Commit[] {
    return this.log(['--reverse', `${base}..${head}`]);
  }

  describe(sha: string): Commit | undefined {
    return this.log(['-1', sha])[0];
  }

  /** The changed files by path, as GitHub shows them. */
  diff(from: string, to: string): Map<string, ChangedFile> {
    return this.changes(['--find-renames', '-l0', from, to]);
  }

  /** Only the lines that differ, with renames read as a removal and an addition. */
  edits(from: string, to: string): Map<string, ChangedFile> {
    return this.changes(['--no-renames', '--unified=0', from, to]);
  }

  /** The same, with a renamed file followed to its new path. */
  moves(from: string, to: string): Map<string, ChangedFile> {
    return this.changes(['--find-renames=30%', '--unified=0', from, to]);
  }

  /** Every file and folder below a commit or tree. */
  tree(sha: string): TreeEntry[] {
    const rows = this.recall(['ls-tree', '-r', '-t', '-l', '-z', sha])?.split('\0').slice(0, -1) ?? [];
    return rows.map((row) => {
      const tab = row.indexOf('\t');
      const [mode = '', type = '', object = '', size] = row.slice(0, tab).split(/ +/);
      return { path: row.slice(tab + 1), mode, type, sha: object, size: type === 'blob' ? Number(size) : undefined };
    });
  }

  /** The content of a blob, named by SHA or as `commit:path`. */
  blob(name: string): Buffer {
    return plainGit(this.folder, ['cat-file', 'blob', name]);
  }

  protected forgetAnswers(): void {
    this.answers.clear();
    this.diffs.clear();
  }

  private changes(args: string[]) {
    const key = args.join(' ');
    let files = this.diffs.get(key);
    if (!files) {
      // Unlike `git diff`, it ignores the colours and diff drivers that a user's repository may configure.
      const command = ['diff-tree', '-r', '--raw', '-z', '--no-abbrev', '--patch', ...args];
      const output = plainGit(this.folder, command).toString();
      files = new Map(parseDiff(output).map((file) => [file.path, file]));
      this.diffs.set(key, files);
    }
    return files;
  }

  private log(range: string[]): Commit[] {
    const records = this.recall(['log', '-z', '--format=%H%n%T%n%P%n%an%n%ct%n%B', ...range]) ?? '';
    return records
      .split('\0')
      .slice(0, -1)
      .map((record) => {
        const [sha = '', tree = '', parents = '', author = '', seconds, ...message] = record.split('\n');
        const date = new Date(Number(seconds) * 1000).toISOString().replace('.000', '');
        const parentList = parents.split(' ').filter(Boolean);
        return { sha, tree, parents: parentList, author, date, message: message.join('\n').trim() };
      });
  }

  private recall(args: string[]) {
    const key = args.join(' ');
    const answer = this.answers.get(key) ?? this.ask(args);
    this.answers.set(key, answer);
    return answer;
  }

  private ask(args: string[]) {
    try {
      return plainGit(this.folder, args).toString();
    } catch {
      return undefined;
    }
  }
}
