import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeTemporary } from '../system/busy-files.js';
import { childEnvironment } from '../system/child-environment.js';
import { programPath } from '../system/program-path.js';
import type { Checkout } from './checkout.js';
import { MAX_FILE_BYTES } from './tree.js';
import type { Tree } from './tree.js';

const MAX_OUTPUT_BYTES = 500 * 1024 * 1024;

/**
 * A temporary bare repository that borrows a checkout's objects. What is fetched lands here, so the checkout stays as it
 * is, and no configuration or `.gitattributes`, the user's or the change's, has a say in how it is read.
 */
export class Store {
  private constructor(
    readonly folder: string,
    readonly signal: AbortSignal | undefined,
  ) {}

  static async open(lender: Checkout | undefined, signal?: AbortSignal): Promise<Store> {
    const store = new Store(await mkdtemp(join(tmpdir(), 'outrider-change-')), signal);
    try {
      await store.git(['init', '--quiet', '--bare', '--template=', `--object-format=${lender?.format ?? 'sha1'}`]);
      if (lender) await writeFile(join(store.folder, 'objects', 'info', 'alternates'), `${lender.objects}\n`);
      // Without it, a fetch would look for the parents that a shallow checkout lacks.
      if (lender && existsSync(lender.shallow)) await copyFile(lender.shallow, join(store.folder, 'shallow'));
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  git(args: readonly string[], input?: string): Promise<Buffer> {
    const inherited = Object.entries(childEnvironment()).filter(([name]) => !name.toUpperCase().startsWith('GIT_'));
    const nothing = join(this.folder, 'nothing');
    const isolation = { GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: nothing };
    const env = { ...Object.fromEntries(inherited), ...isolation, GIT_DIR: this.folder };
    // Without long paths, Windows checks out nothing that lies more than 260 characters deep.
    const settings = [
      `core.attributesFile=${nothing}`,
      `core.bigFileThreshold=${MAX_FILE_BYTES}`,
      'core.longpaths=true',
    ];
    const config = settings.flatMap((setting) => ['-c', setting]);
    const options = { cwd: this.folder, env, maxBuffer: MAX_OUTPUT_BYTES, signal: this.signal };
    return new Promise((resolve, reject) => {
      const child = execFile(
        programPath('git'),
        [...config, ...args],
        { ...options, encoding: 'buffer' },
        (error, out, err) =>
          error
            ? reject(new Error(`git ${args[0]}: ${String(err).trim() || error.message}`, { cause: error }))
            : resolve(out),
      );
      child.stdin?.on('error', () => {}).end(input);
    });
  }

  async missing(ids: readonly string[]): Promise<string[]> {
    const lines = String(await this.git(['cat-file', '--batch-check'], `${ids.join('\n')}\n`)).split('\n');
    return [...new Set(ids.filter((_, index) => lines[index]?.endsWith(' missing')))];
  }

  async tree(revision: string): Promise<Tree> {
    const tree: Tree = new Map();
    for (const record of String(await this.git(['ls-tree', '-r', '-z', '--long', revision])).split('\0')) {
      const tab = record.indexOf('\t');
      const [mode = '', , id = '', size] = record.slice(0, tab).split(/ +/);
      if (tab > 0) tree.set(record.slice(tab + 1), { mode, id, size: Number(size) || 0 });
    }
    return tree;
  }

  async blobs(ids: readonly string[]): Promise<Map<string, Buffer>> {
    const output = await this.git(['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`);
    const blobs = new Map<string, Buffer>();
    let offset = 0;
    for (const id of ids) {
      const start = output.indexOf('\n', offset) + 1;
      const [, , size] = output.toString('latin1', offset, start - 1).split(' ');
      offset = size === undefined ? start : start + Number(size) + 1;
      if (size !== undefined) blobs.set(id, output.subarray(start, offset - 1));
    }
    return blobs;
  }

  close(): Promise<void> {
    return removeTemporary(this.folder);
  }
}
