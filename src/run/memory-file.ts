import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { decodeText } from '../base/decode.js';
import type { Log } from '../base/log.js';
import { codeOf, messageOf } from '../base/setup-error.js';
import { MEMORY_MARK, MEMORY_VERSION, memorySchema } from '../scout/claims/memory.js';
import type { MemoryData } from '../scout/claims/memory.js';
import { replaceFile } from '../system/busy-files.js';

/** `foreign`: not ours to write over. */
type Reading = { data: MemoryData } | { trouble: 'damaged' | 'foreign'; why: string } | undefined;

export function parseMemory(text: string): Reading {
  if (text.trim() === '') return undefined;
  if (!new RegExp(`"kind"\\s*:\\s*"${MEMORY_MARK}"`).test(text))
    return { trouble: 'foreign', why: 'it is not a memory file' };
  if (Number(/"version"\s*:\s*(\d+)/.exec(text)?.[1]) > MEMORY_VERSION)
    return { trouble: 'foreign', why: 'a newer Outrider wrote it' };
  try {
    const parsed = memorySchema.safeParse(JSON.parse(text));
    return parsed.success
      ? { data: parsed.data }
      : { trouble: 'damaged', why: `${parsed.error.issues[0]?.path.join('.') || 'its content'} is not valid` };
  } catch {
    return { trouble: 'damaged', why: 'it is not valid JSON' };
  }
}

export async function readMemoryFile(path: string, log: Log): Promise<MemoryData | undefined> {
  const reading = await read(path);
  if (!reading || 'data' in reading) return reading?.data;
  const next =
    reading.trouble === 'damaged' ? 'It will be written anew.' : 'It is left alone. Set `memory` to another file.';
  log.warning(`The memory in ${path} was not used, because ${reading.why}. ${next}`);
  return undefined;
}

export async function writeMemoryFile(path: string, data: MemoryData, log: Log): Promise<void> {
  const present = await read(path);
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

async function read(path: string): Promise<Reading> {
  try {
    return parseMemory(decodeText(await readFile(path)));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    return {
      trouble: 'foreign',
      why: codeOf(error) === 'EISDIR' ? 'it is a folder' : `it cannot be read (${codeOf(error)})`,
    };
  }
}
