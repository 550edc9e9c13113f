import { readFileSync, statSync } from 'node:fs';
import { decodeText, isUnicode, NOT_UTF8 } from '../base/decode.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import { NO_BRIEF, readBrief } from '../settings/brief.js';
import type { Brief } from '../settings/brief.js';
import type { Settings } from '../settings/settings.js';

const MOST_BYTES = 1_000_000;

/** The brief that the settings hold or name. */
export function loadBrief({ brief }: Pick<Settings, 'brief'>): Brief {
  if (typeof brief !== 'string') return brief ?? NO_BRIEF;
  const read = readBrief(readJson(brief));
  if ('mistakes' in read) throw new SetupError(`The brief ${brief} is not valid: ${read.mistakes}`);
  return read.brief;
}

function readJson(path: string): unknown {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) throw new SetupError(`The brief ${path} is not a file. Set "brief" to the path of a JSON file.`);
  if (file.size > MOST_BYTES) throw new SetupError(`The brief ${path} is larger than 1 MB. Is it the right file?`);
  const bytes = readFileSync(path);
  if (!isUnicode(bytes)) throw new SetupError(`The brief ${path} ${NOT_UTF8}.`);
  const text = decodeText(bytes);
  if (text.trim() === '') throw new SetupError(`The brief ${path} is empty. Fill it in, or leave "brief" out.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    // The rest of the parser's message quotes the file, which may not be a brief at all.
    const place = /at position \d+(?: \(line \d+ column \d+\))?/.exec(messageOf(error))?.[0];
    throw new SetupError(
      `The brief ${path} is not valid JSON${place ? ` ${place}` : ''}. Use straight double quotes, and no comments or trailing commas.`,
    );
  }
}
