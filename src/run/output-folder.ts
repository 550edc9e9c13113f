import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { codeOf, messageOf, SetupError } from '../base/setup-error.js';
import { picturesOf } from '../findings/playtest.js';
import { reportSchema } from '../findings/report.js';
import type { Report } from '../findings/report.js';
import { JOURNAL_FILE } from '../journal/events.js';
import { replaceFile } from '../system/busy-files.js';
import { readJson } from '../system/read-file.js';

export const MOST_FILE_BYTES = 256 * 1024 * 1024;
const MANIFEST = '.outrider.json';
const MAIN_FILES = ['report.json', 'report.sarif', 'report.html', 'summary.md', JOURNAL_FILE];

/** The manifest could come with a checkout, so it can only name the kinds of file that Outrider writes. */
const OWN_FILE =
  /^(?:report\.(?:json|sarif|html)|summary\.md|journal\.jsonl|(?:screenshots|transcripts|videos|tests|logs|fixes)\/\w[\w.-]*)$/;

export function isOwnFile(path: string): boolean {
  return OWN_FILE.test(path);
}

/** From a folder that someone else filled. No link is followed, so nothing outside it can be read. */
export function readOwnFile(folder: string, file: string): Uint8Array | undefined {
  if (!isOwnFile(file)) return undefined;
  try {
    const path = join(realpathSync(folder), file);
    const stats = lstatSync(path);
    const isPlain = stats.isFile() && stats.size <= MOST_FILE_BYTES && realpathSync(path) === path;
    return isPlain ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

const manifestSchema = z.object({
  version: z.literal(1),
  /** The workflow job that wrote the files. */
  job: z.string().optional(),
  /** The process that last opened the folder. */
  pid: z.int().positive().optional(),
  name: z.string(),
  steps: z.int(),
  files: z.array(z.string()),
});
type Manifest = z.infer<typeof manifestSchema>;

/** The `out` folder. It keeps a list of what Outrider wrote there, and removes nothing else. */
export class OutputFolder {
  readonly path: string;
  /** What earlier steps of the same job and name found. */
  readonly earlier: Report | undefined;
  readonly #manifest: Manifest;

  /** A later step of a job adds to the first one's report, or gets a subfolder if it has another `name`. */
  static open(out: string, name: string, job: string | undefined): OutputFolder {
    const path = resolve(out);
    try {
      const found = readJson(join(path, MANIFEST), manifestSchema);
      const sameJob = job !== undefined && found?.job === job;
      if (sameJob && found.name !== name) return OutputFolder.open(join(path, name), name, job);
      mkdirSync(path, { recursive: true });
      if (sameJob) return new OutputFolder(path, { ...found, steps: found.steps + 1 });
      clean(path, found?.files ?? filesOfCopiedReport(path));
      return new OutputFolder(path, { version: 1, job, name, steps: 1, files: [JOURNAL_FILE] });
    } catch (error) {
      throw error instanceof SetupError ? error : unwritable(path, error);
    }
  }

  /** Adds to what is there, whichever run wrote it. */
  static reopen(out: string, name: string): OutputFolder {
    const path = resolve(out);
    const found = readJson(join(path, MANIFEST), manifestSchema);
    const files = found?.files ?? filesOfCopiedReport(path);
    if (files.length === 0) return OutputFolder.open(out, name, undefined);
    try {
      return new OutputFolder(path, { version: 1, name, steps: 1, ...found, files });
    } catch (error) {
      throw unwritable(path, error);
    }
  }

  /** The last report. In a workflow, only one that this job wrote: any other came with the checkout. */
  static reportIn(out: string, job: string | undefined): Report | undefined {
    const isOwn = job === undefined || readJson(join(out, MANIFEST), manifestSchema)?.job === job;
    return isOwn ? readJson(join(out, 'report.json'), reportSchema) : undefined;
  }

  static writerOf(out: string): number | undefined {
    return readJson(join(out, MANIFEST), manifestSchema)?.pid;
  }

  private constructor(path: string, manifest: Manifest) {
    this.path = path;
    this.#manifest = { ...manifest, pid: process.pid };
    this.earlier = manifest.steps > 1 ? readJson(join(path, 'report.json'), reportSchema) : undefined;
    this.#write(MANIFEST, JSON.stringify(this.#manifest));
  }

  /** 1 for the job's first step with this name. */
  get step(): number {
    return this.#manifest.steps;
  }

  get files(): string[] {
    return this.#manifest.files.filter((file) => OWN_FILE.test(file) && existsSync(join(this.path, file)));
  }

  save(file: string, content: Uint8Array | string): void {
    try {
      if (!this.#manifest.files.includes(file)) {
        this.#manifest.files.push(file);
        this.#write(MANIFEST, JSON.stringify(this.#manifest));
      }
      this.#write(file, content);
    } catch (error) {
      throw unwritable(this.path, error);
    }
  }

  read(file: string): Uint8Array | undefined {
    const path = join(this.path, file);
    return this.#manifest.files.includes(file) && isOwnFile(file) && existsSync(path) ? readFileSync(path) : undefined;
  }

  /** A reader never sees half a file, and a link in the file's place is replaced, not followed. */
  #write(file: string, content: Uint8Array | string): void {
    const path = join(this.path, file);
    const draft = `${path}.${process.pid}.tmp`;
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, content, { flag: 'wx' });
      replaceFile(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  }
}

function clean(folder: string, files: readonly string[]): void {
  for (const file of files.filter((name) => OWN_FILE.test(name))) {
    const parent = dirname(join(folder, file));
    const isInside = existsSync(parent) && realpathSync(parent) === dirname(join(realpathSync(folder), file));
    if (isInside) rmSync(join(folder, file), { force: true });
  }
  const foreign = MAIN_FILES.find((file) => existsSync(join(folder, file)));
  if (foreign) {
    throw new SetupError(
      `${join(folder, foreign)} was not written by Outrider and would be lost. Move it, or choose another "out".`,
    );
  }
  for (const subfolder of ['screenshots', 'transcripts', 'videos', 'tests', 'logs', 'fixes']) {
    try {
      if (files.some((file) => file.startsWith(`${subfolder}/`))) rmdirSync(join(folder, subfolder));
    } catch {
      // It holds someone else's files.
    }
  }
}

/** An unpacked artifact has no manifest, but its report names its files. */
function filesOfCopiedReport(folder: string): string[] {
  const report = readJson(join(folder, 'report.json'), reportSchema);
  return report ? [...MAIN_FILES, ...exhibitsOf(report)] : [];
}

/** The files in subfolders that a report names. */
export function exhibitsOf(report: Report): string[] {
  const exhibits = report.findings.flatMap(({ screenshot, test }) => [screenshot ?? '', test ?? '']);
  const recordings =
    report.playtest?.personas.flatMap(({ transcript, video }) => [transcript ?? '', video ?? '']) ?? [];
  return [
    ...exhibits,
    ...picturesOf(report.playtest),
    ...recordings,
    report.fix?.patch ?? '',
    ...(report.verify?.lanes.flatMap(({ logs }) => logs) ?? []),
    ...Object.values(report.shown?.pictures ?? {}),
  ].filter((file) => file.includes('/') && isOwnFile(file));
}

const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'it is read-only',
  ENOSPC: 'the disk is full',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'part of its path is a file',
};

function unwritable(path: string, error: unknown): SetupError {
  const cause = CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
  return new SetupError(`Cannot write to ${path}: ${cause}. Set "out" to a folder that can be written.`);
}
