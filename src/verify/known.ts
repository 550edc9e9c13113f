import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../base/decode.js';
import { codeOf, messageOf, SetupError } from '../base/setup-error.js';
import type { VerifyLane } from '../settings/verify-lanes.js';
import type { TestCase } from './reports/evidence.js';

export type IsKnown = (test: Pick<TestCase, 'id' | 'name'>) => boolean;

/** The lane's list of tests that are known to fail. Throws if it names one that cannot be read. */
export function readKnown({ name, known }: VerifyLane, root: string): IsKnown {
  if (known === undefined) return () => false;
  try {
    return knownIn(decodeText(readFileSync(join(root, known))));
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new SetupError(`Lane "${name}" cannot read ${known}: ${cause}. Create it, or take "known" out.`);
  }
}

/** One test a line: its name, with as much of its suite in front as it takes. `*` stands for any text. */
export function knownIn(text: string): IsKnown {
  const entries = text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map(plain);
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
