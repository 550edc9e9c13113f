import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { z } from 'zod';
import { decodeText } from '../../base/decode.js';
import { jsonIn } from '../../base/lenient.js';
import { SetupError } from '../../base/setup-error.js';

const MOST_BYTES = 1_000_000;

const table = z.record(z.string(), z.string()).catch({});
const word = z.string().optional().catch(undefined);
const manifestSchema = z.object({
  description: word,
  packageManager: word,
  workspaces: z.unknown().optional(),
  scripts: table,
  dependencies: table,
  devDependencies: table,
});
export type Manifest = z.infer<typeof manifestSchema>;

/** A folder of the repository, to read from. */
export class Folder {
  constructor(
    readonly root: string,
    /** From the root, with forward slashes; `.` for the root itself. */
    readonly path = '.',
  ) {}

  pathOf(name: string): string {
    return posix.join(this.path, name);
  }

  has(name: string): boolean {
    return this.#stat(name) !== undefined;
  }

  /** Empty for what is missing, unreadable or huge. */
  text(name: string): string {
    const file = this.#stat(name);
    if (!file?.isFile() || file.size > MOST_BYTES) return '';
    return attempt(() => decodeText(readFileSync(join(this.root, this.path, name)))) ?? '';
  }

  /** The text of the first file whose name matches. */
  textLike(pattern: RegExp): string {
    const file = this.#entries().find(({ name }) => pattern.test(name));
    return file ? this.text(file.name) : '';
  }

  manifest(): Manifest | undefined {
    if (!this.has('package.json')) return undefined;
    const { data } = manifestSchema.safeParse(jsonIn(this.text('package.json')));
    if (!data) throw new SetupError(`${this.pathOf('package.json')} is not a valid JSON object. Correct it first.`);
    return data;
  }

  children(): Folder[] {
    return this.#entries()
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => new Folder(this.root, this.pathOf(name)));
  }

  /** This folder and those above it, up to the root. */
  lineage(): Folder[] {
    return this.path === '.' ? [this] : [this, ...new Folder(this.root, posix.dirname(this.path)).lineage()];
  }

  /** The path from the root of the first of these files, here or above. */
  nearest(...names: string[]): string | undefined {
    return this.lineage().flatMap((at) => names.filter((name) => at.has(name)).map((name) => at.pathOf(name)))[0];
  }

  #stat(name: string) {
    return attempt(() => statSync(join(this.root, this.path, name)));
  }

  #entries() {
    const entries = attempt(() => readdirSync(join(this.root, this.path), { withFileTypes: true })) ?? [];
    return entries.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }
}

export function dependsOn(manifest: Manifest | undefined, name: string): boolean {
  return manifest !== undefined && (name in manifest.dependencies || name in manifest.devDependencies);
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
