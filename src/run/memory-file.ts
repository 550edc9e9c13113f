import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { decodeText } from '../base/decode.js';
import { TO_FIRST_MISTAKE } from '../base/first-mistake.js';
import { jsonIn } from '../base/lenient.js';
import type { Log } from '../base/log.js';
import { codeOf, messageOf } from '../base/setup-error.js';
import { MEMORY_MARK, MEMORY_VERSION, memorySchema } from '../scout/claims/memory.js';
import type { MemoryData } from '../scout/claims/memory.js';
import { replaceFile } from '../system/busy-files.js';
import { readFileUpTo } from '../system/read-file.js';

const LARGEST_MB = 50;

/** `foreign`: not ours to write over. */
type Reading = { data: MemoryData } | { trouble: 'damaged' | 'foreign'; why: string } | undefined;

export function parseMemory(text: string): Reading {
  if (text.trim() === '') return undefined;
  if (!new RegExp(`"kind"\\s*:\\s*"${MEMORY_MARK}"`).test(text))
    return { trouble: 'foreign', why: 'it is not a memory file' };
  if (Number(/"version"\s*:\s*(\d+)/.exec(text)?.[1]) > MEMORY_VERSION)
    return { trouble: 'foreign', why: 'a newer Outrider wrote it' };
  const json = jsonIn(text);
  if (json === undefined) return { trouble: 'damaged', why: 'it is not valid JSON' };
  const { data, error } = memorySchema.safeParse(json, TO_FIRST_MISTAKE);
  return data
    ? { data }
    : { trouble: 'damaged', why: `${error.issues[0]?.path.join('.') || 'its content'} is not valid` };
}

export function readMemoryFile(path: string, log: Log): MemoryData | undefined {
  const reading = read(path);
  if (!reading || 'data' in reading) return reading?.data;
  const next =
    reading.trouble === 'damaged' ? 'It will be written anew.' : 'It is left alone. Set `memory` to another file.';
  log.warning(`The memory in ${path} was not used, because ${reading.why}. ${next}`);
  return undefined;
}

export async function writeMemoryFile(path: string, data: MemoryData, log: Log): Promise<void> {
  const present = read(path);
  if (present && 'trouble' in present && present.trouble === 'foreign') return;
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, `${JSON.stringify(data, undefined, 2)}\n`, { flag: 'wx' });
    replaceFile(draft, path);
  } catch (error) {
    log.warning(
      `The memory was not saved in ${path}: ${messageOf(error)}. Set \`memory\` to a file that can be written.`,
    );
    await rm(draft, { force: true }).catch(() => {});
  }
}

function read(path: string): Reading {
  try {
    return parseMemory(decodeText(readFileUpTo(path, LARGEST_MB)));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    return {
      trouble: 'foreign',
      why: codeOf(error) ? `it cannot be read (${codeOf(error)})` : messageOf(error),
    };
  }
}
