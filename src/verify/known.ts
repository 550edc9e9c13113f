import { join } from 'node:path';
import { decodeText, isUnicode, LOST_LETTER, NOT_UTF8 } from '../base/decode.js';
import { codeOf, SetupError } from '../base/setup-error.js';
import { printable } from '../base/text.js';
import type { VerifyLane } from '../settings/verify-lanes.js';
import { readFileUpTo, whyUnread } from '../system/read-file.js';
import type { TestCase } from './reports/evidence.js';

const LARGEST_MB = 10;
/** Each is tried on every ending of every failure's name. */
const MOST_PATTERNS = 10_000;

export type IsKnown = (test: Pick<TestCase, 'id' | 'name'>) => boolean;

/** The lane's list of tests that are known to fail. Throws if it names one that cannot be read. */
export function readKnown({ name, known }: VerifyLane, root: string): IsKnown {
  if (known === undefined) return () => false;
  const refusal = (cause: string) => new SetupError(`Lane "${name}" cannot read ${known}: ${cause}.`);
  let bytes: Buffer;
  try {
    bytes = readFileUpTo(join(root, known), LARGEST_MB);
  } catch (error) {
    throw refusal(`${whyUnread(error)}. ${codeOf(error) === 'ENOENT' ? 'Create' : 'Correct'} it, or take "known" out`);
  }
  const text = decodeText(bytes);
  const entries = entriesIn(text);
  if (!isUnicode(bytes) && entries.some((entry) => entry.includes(LOST_LETTER))) throw refusal(`it ${NOT_UTF8}`);
  if (entries.filter((entry) => entry.includes('*')).length > MOST_PATTERNS)
    throw refusal(`more than ${MOST_PATTERNS} of its lines hold a \`*\`. Name those tests in full`);
  return knownIn(text);
}

function entriesIn(text: string): string[] {
  return printable(text)
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
}

/** One test a line: its name, with as much of its suite in front as it takes. `*` stands for any text. */
export function knownIn(text: string): IsKnown {
  const entries = entriesIn(text).map(plain);
  const exact = new Set(entries);
  const patterns = entries.filter((entry) => entry.includes('*')).map((entry) => entry.split('*'));
  return ({ id, name }) => {
    const [whole, leaf] = [plain(id), plain(name.split(' > ').at(-1) ?? name)];
    const starts = [0, ...[...whole.matchAll(/ /g)].map(({ index }) => index + 1)];
    const endings = starts.map((start) => whole.slice(start)).filter((ending) => ending.length >= leaf.length);
    return endings.some((ending) => exact.has(ending) || patterns.some((parts) => fits(parts, ending)));
  };
}

/** Each runner has its own way to join a suite and a name, and prints another than its report holds. */
function plain(name: string): string {
  return name
    .normalize()
    .replace(/\.py(?=::)/, '')
    .replace(/(?:[\s›>.#/\\]|::)+/g, ' ')
    .trim();
}

function fits([first = '', ...rest]: readonly string[], text: string): boolean {
  const last = rest.pop() ?? '';
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of rest) {
    const found = at < 0 ? -1 : text.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && text.length - last.length >= at && text.endsWith(last);
}
