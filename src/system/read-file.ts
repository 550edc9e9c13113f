import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import type { z } from 'zod';
import { codeOf, messageOf } from '../base/setup-error.js';

const CHUNK_BYTES = 1 << 16;
const LARGEST_JSON_MB = 200;

/** Reads a file that someone named, up to a size. It counts what it reads, because a pipe or a device states no size. */
export function readFileUpTo(path: string, megabytes: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const stats = fstatSync(file);
    if (stats.isDirectory()) throw new Error('it is a folder');
    const chunks: Buffer[] = [];
    for (let total = 0; Math.max(total, stats.size) <= megabytes * 1e6;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = readSync(file, chunk);
      if (size === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, size));
      total += size;
    }
    throw new Error(`it is larger than ${megabytes} MB`);
  } finally {
    closeSync(file);
  }
}

/** For a file that Outrider looks at unasked. Undefined if it is missing, too large, or a device or a pipe. */
export function readFileIfSmall(path: string, megabytes: number): Buffer | undefined {
  try {
    return statSync(path).isFile() ? readFileUpTo(path, megabytes) : undefined;
  } catch {
    return undefined;
  }
}

/** A file that Outrider wrote. Undefined if it is missing, too large or not as expected. */
export function readJson<T>(file: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileUpTo(file, LARGEST_JSON_MB).toString()));
  } catch {
    return undefined;
  }
}

/** Completes "Cannot read the file: ...". */
export function whyUnread(error: unknown): string {
  return codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
}
