import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { decodeText } from '../base/decode.js';
import { SetupError } from '../base/setup-error.js';
import { replaceFile } from '../system/busy-files.js';
import { readFileUpTo, whyUnread } from '../system/read-file.js';

const LARGEST_RESULT_MB = 100;

/** A file that a person wrote or named. */
export function readText(file: string, megabytes: number): string {
  try {
    return decodeText(readFileUpTo(file, megabytes));
  } catch (error) {
    throw new SetupError(`Cannot read ${file}: ${whyUnread(error)}.`);
  }
}

/** A file that Outrider wrote. Undefined if it is missing, too large or not as expected. */
export function readJson<T>(file: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileUpTo(file, LARGEST_RESULT_MB).toString()));
  } catch {
    return undefined;
  }
}

/** An interruption leaves the old file or the new one. */
export function writeJson(file: string, data: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.tmp`, `${JSON.stringify(data, null, 2)}\n`);
  replaceFile(`${file}.tmp`, file);
}
