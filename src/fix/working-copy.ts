import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { App } from '../app/app.js';
import { Refusal } from '../base/refusal.js';
import type { Snapshot } from '../change/change.js';
import { snapshotOf } from '../change/snapshot.js';
import { MAX_FILE_BYTES } from '../change/tree.js';
import type { Tree } from '../change/tree.js';
import { confined } from '../scratch/confined.js';
import type { Scratch } from '../scratch/scratch.js';
import type { WriteScope } from './scope.js';

/** By path, the whole text of each file that differs from the original. */
export type Edits = ReadonlyMap<string, string>;

/**
 * The checkout in which a fix is made. The edits are kept apart from it, and each check starts from the original files
 * and those edits alone, so nothing that a check's own code writes can reach the patch or the next check.
 */
export class WorkingCopy {
  readonly scratch: Scratch;
  edits: Edits = new Map();
  readonly #scope: WriteScope;
  readonly #tracked: ReadonlySet<string>;
  readonly #originals = new Map<string, string | undefined>();

  static async open(scratch: Scratch, scope: WriteScope): Promise<WorkingCopy> {
    await scratch.seal();
    const tracked = String(await scratch.git(['ls-files', '-z'])).split('\0');
    return new WorkingCopy(scratch, scope, new Set(tracked.filter(Boolean)));
  }

  private constructor(scratch: Scratch, scope: WriteScope, tracked: ReadonlySet<string>) {
    this.scratch = scratch;
    this.#scope = scope;
    this.#tracked = tracked;
  }

  /** The files with the edits so far, for a model to read. */
  get snapshot(): Snapshot {
    const tree: Tree = new Map();
    for (const path of [...new Set([...this.#tracked, ...this.edits.keys()])].sort()) {
      const stats = lstatSync(join(this.scratch.folder, path), { throwIfNoEntry: false });
      if (this.edits.has(path) || stats?.isFile()) tree.set(path, { mode: '100644', id: path, size: stats?.size ?? 0 });
    }
    return snapshotOf(
      async () => tree,
      async ({ id }) => (this.edits.get(id) ?? this.#onDisk(id))?.replaceAll('\r\n', '\n'),
    );
  }

  /** The path in its plain form. Throws, in words for the model, if a fix may not write there. */
  writable(given: string): string {
    const path = confined(this.scratch.folder, given);
    const objection = this.#scope(path, this.#tracked.has(path));
    if (objection) throw new Refusal(objection);
    const above = [...this.#tracked, ...this.edits.keys()].find((other) => path.startsWith(`${other}/`));
    if (above) throw new Refusal(`${above} is a file or a submodule, so nothing can be written under it.`);
    if (!this.#tracked.has(path) && !this.edits.has(path) && existsSync(join(this.scratch.folder, path))) {
      throw new Refusal(`${path} is not a tracked file. If a build makes it, change its source.`);
    }
    return path;
  }

  /** Replaces the one place where `old` stands, in the file's own line endings. With no `old`, creates the file. */
  edit(given: string, old: string, replacement: string): void {
    const path = this.writable(given);
    const original = this.original(path);
    const text = this.edits.get(path) ?? original;
    if (text === undefined && this.#tracked.has(path)) throw new Error(`${path} is not UTF-8 text of at most 1 MB.`);
    if (text === undefined && old !== '') throw new Error(`There is no ${path}. To create it, leave "old" empty.`);
    if (text && old === '') throw new Error(`${path} exists. Give the text to replace as "old".`);
    const usesCrlf = text !== undefined && text.includes('\r\n') && (!old.includes('\n') || !text.includes(old));
    const ended = (part: string) => (usesCrlf ? part.replace(/\r?\n/g, '\r\n') : part);
    const parts = text ? text.split(ended(old)) : ['', ''];
    if (parts.length === 1)
      throw new Error(`"old" is not in ${path}. Read the file, and copy it without line numbers.`);
    if (parts.length > 2) throw new Error(`"old" stands ${parts.length - 1} times in ${path}. Add a line next to it.`);
    const edits = new Map(this.edits).set(path, parts.join(ended(replacement)));
    if (edits.get(path) === original) edits.delete(path);
    this.edits = edits;
  }

  original(path: string): string | undefined {
    if (!this.#originals.has(path)) this.#originals.set(path, this.#tracked.has(path) ? this.#onDisk(path) : undefined);
    return this.#originals.get(path);
  }

  /** Runs a check on the edited files. The app is not built until the check asks for it. */
  check<T>(work: (app: App) => Promise<T>): Promise<T> {
    const app = this.scratch.app();
    return this.#whileApplied(() => work(app).finally(() => app.stop()));
  }

  /** The edits as a patch for `git apply`. */
  patch(): Promise<string> {
    const paths = [...this.edits.keys()];
    const literally = (...args: string[]) => this.scratch.git(['--literal-pathspecs', ...args, '--', ...paths]);
    if (paths.length === 0) return Promise.resolve('');
    return this.#whileApplied(async () => {
      await literally('add', '--force', '--intent-to-add');
      const patch = String(await literally('diff', '--no-ext-diff', '--no-textconv', '--text', '--no-color'));
      const added = paths.filter((path) => !this.#tracked.has(path));
      if (added.length > 0) await this.scratch.git(['update-index', '--force-remove', '--', ...added]);
      return patch;
    });
  }

  async #whileApplied<T>(work: () => Promise<T>): Promise<T> {
    const { folder } = this.scratch;
    const { edits } = this;
    for (const [path, text] of edits) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    try {
      return await work();
    } finally {
      for (const path of edits.keys()) if (!this.#tracked.has(path)) rmSync(join(folder, path), { force: true });
      await this.scratch.reset();
    }
  }

  #onDisk(path: string): string | undefined {
    const file = join(this.scratch.folder, path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    const bytes = stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(file) : undefined;
    return bytes && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString('utf8') : undefined;
  }
}
