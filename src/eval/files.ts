import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '../base/decode.js';
import { SetupError } from '../base/setup-error.js';
import { replaceFile } from '../system/busy-files.js';
import { readFileUpTo, whyUnread } from '../system/read-file.js';

/** A file that a person wrote or named. */
export function readText(file: string, megabytes: number): string {
  try {
    return decodeText(readFileUpTo(file, megabytes));
  } catch (error) {
    throw new SetupError(`Cannot read ${file}: ${whyUnread(error)}.`);
  }
}

/** An interruption leaves the old file or the new one. */
export function writeJson(file: string, data: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.tmp`, `${JSON.stringify(data, null, 2)}\n`);
  replaceFile(`${file}.tmp`, file);
}
