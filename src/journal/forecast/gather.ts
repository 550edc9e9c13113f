import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../base/decode.js';
import { codeOf, messageOf } from '../../base/setup-error.js';
import { count } from '../../base/text.js';
import { readFileUpTo } from '../../system/read-file.js';
import { JOURNAL_FILE } from '../events.js';
import { parseHistory } from './history.js';
import { samplesInJournal } from './journal-samples.js';
import type { Sample } from './sample.js';

/** Reaches `runs/1234/outrider/second-step`. */
const DEEPEST = 3;
const LARGEST_HISTORY_MB = 50;
const NO_JOURNAL = `There is no ${JOURNAL_FILE} in it.`;

export interface Gathered {
  samples: Sample[];
  /** What was left out, wholly or in part. */
  skipped: { path: string; why: string }[];
}

/** The runs in output folders, folders of them, journals and history files. Never throws. */
export function gatherSamples(paths: readonly string[]): Gathered {
  const found = [...new Set(paths)].flatMap((path) => gatherAt(path, 0) ?? skip(path, NO_JOURNAL));
  return { samples: found.flatMap(({ samples }) => samples), skipped: found.flatMap(({ skipped }) => skipped) };
}

const skip = (path: string, why: string): Gathered[] => [{ samples: [], skipped: [{ path, why }] }];

/** Undefined for a folder with no run in it or below. */
function gatherAt(path: string, depth: number): Gathered[] | undefined {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return gatherInFolder(path, depth);
    if (!stats.isFile()) return skip(path, 'It is neither a folder nor a file.');
    if (/\.zip$/i.test(path)) return skip(path, 'Unpack it first.');
    return [/\.jsonl$/i.test(path) ? fromJournal(path) : fromHistory(path)];
  } catch (error) {
    return skip(path, codeOf(error) === 'ENOENT' ? 'It does not exist.' : `It cannot be read: ${messageOf(error)}.`);
  }
}

function gatherInFolder(path: string, depth: number): Gathered[] | undefined {
  const journal = join(path, JOURNAL_FILE);
  const isRun = existsSync(journal);
  const inside = (depth < DEEPEST ? readdirSync(path) : [])
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .map((name) => join(path, name))
    .filter((inner) => statSync(inner, { throwIfNoEntry: false })?.isDirectory())
    .sort()
    .map((inner) => ({ inner, found: gatherAt(inner, depth + 1) }));
  if (isRun) return [...(gatherAt(journal, depth) ?? []), ...inside.flatMap(({ found }) => found ?? [])];
  if (inside.every(({ found }) => !found)) return undefined;
  return inside.flatMap(({ inner, found }) => found ?? skip(inner, NO_JOURNAL));
}

function fromJournal(path: string): Gathered {
  const { samples, runs, skipped } = samplesInJournal(path);
  const idle = runs - samples.length;
  const reasons = [
    ...(runs === 0 ? ['It holds no run.'] : []),
    ...skipped,
    ...(idle > 0 ? [`${count(idle, 'run')} that did no work, or whose first line is lost.`] : []),
  ];
  return { samples, skipped: reasons.length > 0 ? [{ path, why: reasons.join(' ') }] : [] };
}

function fromHistory(path: string): Gathered {
  const reading = parseHistory(decodeText(readFileUpTo(path, LARGEST_HISTORY_MB)));
  if ('samples' in reading) {
    const { samples, damaged } = reading;
    return { samples, skipped: damaged > 0 ? [{ path, why: `${count(damaged, 'damaged sample')}.` }] : [] };
  }
  const why = reading.trouble === 'newer' ? 'A newer Outrider wrote it.' : 'It is not a history file, or is damaged.';
  return { samples: [], skipped: [{ path, why }] };
}
