import { quote } from '../../../findings/steps.js';
import type { Sighting } from '../../sighting.js';
import type { Read } from './reads.js';
import type { Substance } from './substance.js';

const MARKS = 3;
/** One value may be a mere "ok". */
const LEAST_VALUES = 2;

export interface LeakEvidence {
  read: Read;
  owner: string;
  reader: string;
  /** Two readings by the role whose pages make the read. What differs between them, such as the time, is left out. */
  ownerGot: [Substance, Substance];
  readerGot: Substance;
  strangerGot: Substance;
  /** The text of each page that the role's links lead to. */
  ownerPages: readonly string[];
  readerPages: readonly string[];
}

/** The values that the reader got and should not have: none unless it got everything that the owner did. */
export function leakedValues(evidence: LeakEvidence): string[] {
  const { ownerGot, readerGot, strangerGot, ownerPages, readerPages } = evidence;
  const [first, second] = ownerGot;
  const stable = first.values.filter((value) => second.values.includes(value));
  const isChrome = (value: string) =>
    stable.indexOf(value) === stable.lastIndexOf(value) && ownerPages.every((text) => text.includes(value));
  const content = first.hasChrome ? stable.filter((value) => !isChrome(value)) : stable;
  if (!content.every((value) => readerGot.values.includes(value))) return [];
  const leaked = [...new Set(content)].filter(
    (value) =>
      value.length > 2 && !strangerGot.values.includes(value) && !readerPages.some((text) => text.includes(value)),
  );
  return leaked.length >= LEAST_VALUES ? leaked : [];
}

export function roleLeak({ read, owner, reader }: LeakEvidence, leaked: readonly string[]): Sighting {
  const { kind, target, template, from } = read;
  const what = kind === 'page' ? `the page ${quote(target)}` : quote(`GET ${target}`);
  const origin =
    kind === 'page'
      ? `Only the pages of ${quote(owner)} link to it`
      : `Only ${quote(owner)} asks for it, on ${quote(from)}`;
  const marks = leaked.toSorted((a, b) => Math.min(b.length, 40) - Math.min(a.length, 40)).slice(0, MARKS);
  return {
    rule: 'role-leak',
    key: `${reader} ${kind} ${template.replace(/^https?:\/\/[^/]*/, '')}`,
    severity: 'high',
    title: `${quote(reader)} can read ${what}, which is meant for ${quote(owner)}`,
    message: `${origin}, and a signed-out visitor is not given it. Yet ${quote(reader)} gets the same content by asking for the address. Check the role on the server.`,
    evidence: marks.join('\n'),
    viewport: 'desktop',
    expectation: { kind: 'read-refused', read: kind, target, marks },
    clues: [],
  };
}
