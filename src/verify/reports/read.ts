import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, isAbsolute, relative } from 'node:path';
import { messageOf } from '../../base/setup-error.js';
import { passesLink } from '../../system/paths.js';
import { Unreadable } from './evidence.js';
import type { ReportReader, TestEvidence } from './evidence.js';
import { JunitReader } from './junit.js';
import { Tally } from './tally.js';
import { TapReader } from './tap.js';

export const LARGEST_REPORT_MB = 256;

/** Reads JUnit XML and TAP files, told apart by content. What cannot be read makes the evidence incomplete. */
export async function readReports(root: string, paths: readonly string[], signal?: AbortSignal): Promise<TestEvidence> {
  const tally = new Tally(root);
  const problems: string[] = [];
  for (const path of paths) {
    const way = relative(root, path);
    const isInside = !way.startsWith('..') && !isAbsolute(way);
    try {
      if (isInside ? passesLink(root, way) : passesLink(dirname(path), basename(path))) {
        throw new Unreadable('is reached by a symbolic link, which is not followed');
      }
      await readFile(path, tally, signal);
    } catch (error) {
      problems.push(`\`${isInside ? way.replaceAll('\\', '/') : path}\` ${reasonOf(error)}.`);
    }
  }
  return tally.evidence(problems);
}

/** Reads the TAP among a command's output, as it comes. */
export class OutputReader {
  readonly #tally: Tally;
  readonly #reader: TapReader;
  readonly #problems: string[] = [];

  constructor(root: string) {
    this.#tally = new Tally(root);
    this.#reader = new TapReader(this.#tally);
  }

  read(line: string): void {
    this.#attempt(() => this.#reader.write(`${line}\n`));
  }

  /** Undefined if the output holds no TAP. */
  end(): TestEvidence | undefined {
    this.#attempt(() => this.#reader.end());
    return this.#reader.isTap ? this.#tally.evidence(this.#problems) : undefined;
  }

  #attempt(step: () => void): void {
    try {
      if (this.#problems.length === 0) step();
    } catch (error) {
      this.#problems.push(`The TAP in its output ${reasonOf(error)}.`);
    }
  }
}

async function readFile(path: string, tally: Tally, signal?: AbortSignal): Promise<void> {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw new Unreadable('is not a regular file');
    if (stats.size > LARGEST_REPORT_MB * 1e6) throw new Unreadable(`is larger than ${LARGEST_REPORT_MB} MB`);
    if (stats.size === 0) throw new Unreadable('is empty');
    let decoder: ReturnType<typeof decoderFor> | undefined;
    let reader: ReportReader | undefined;
    for await (const bytes of file.createReadStream({
      autoClose: false,
      end: stats.size - 1,
    }) as AsyncIterable<Buffer>) {
      if (signal?.aborted) throw new Unreadable('was not read to its end, because the run was cancelled');
      const text = (decoder ??= decoderFor(bytes)).decode(bytes, { stream: true });
      reader ??= /^\s*</.test(text) ? new JunitReader(tally) : new TapReader(tally);
      reader.write(text);
    }
    reader?.end();
  } finally {
    await file.close();
  }
}

function decoderFor(start: Buffer): InstanceType<typeof TextDecoder> {
  const [first, second] = start;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return new TextDecoder('utf-16le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return new TextDecoder('utf-16be');
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(start.toString('latin1', 0, 200))?.[1] ?? 'utf-8';
  try {
    // A declaration that could be read as single bytes is not in UTF-16, whatever it says.
    return new TextDecoder(/^utf/i.test(declared) ? 'utf-8' : declared);
  } catch {
    return new TextDecoder();
  }
}

function reasonOf(error: unknown): string {
  return error instanceof Unreadable ? error.message : `could not be read (${messageOf(error)})`;
}
