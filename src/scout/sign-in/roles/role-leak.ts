import { count, quote } from '../../../base/text.js';
import { wordsOf } from '../../frontier/link-safety.js';
import type { Sighting } from '../../sighting.js';
import { marksOf } from './marks.js';
import type { Read } from './reads.js';
import type { Substance } from './substance.js';

/** One value may be a mere "ok". */
const LEAST_VALUES = 2;
const GUARDED =
  /\b(?:admin|staff|manage|internal|audit|billing|payroll|salar|wage|invoice|payment|customer|user|member|employee|e ?mail|phone|address|birth|ssn|iban|card|balance|token|secret|password|hash|api key)/;
/** Lists that fill a form's choices. Only one role may have that form, yet they are meant for all. */
const REFERENCE =
  /\/(?:countries|currencies|languages|locales|time[-_]?zones|regions|states|cities|tags|labels|categories|units|colou?rs|icons|statuses)(?:\.json)?\/?(?:\?|$)/i;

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
  if (evidence.read.kind === 'data' && REFERENCE.test(evidence.read.target) && !looksGuarded(evidence)) return [];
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

function looksGuarded({ read, readerGot: { fields = [] } }: LeakEvidence): boolean {
  return [read.template.replace(/^https?:\/\/[^/]*/, ''), ...fields].some((name) => GUARDED.test(wordsOf(name)));
}

export function roleLeak(evidence: LeakEvidence, leaked: readonly string[]): Sighting {
  const { read, owner, reader, readerGot } = evidence;
  const { kind, target, template, from } = read;
  const what = kind === 'page' ? `the page ${quote(target)}` : quote(`GET ${target}`);
  const origin =
    kind === 'page'
      ? `Only the pages of ${quote(owner)} link to it`
      : `Only ${quote(owner)} asks for it, on ${quote(from)}`;
  const fields = readerGot.fields?.length ? ` Fields: ${readerGot.fields.join(', ')}.` : '';
  return {
    rule: 'role-leak',
    key: `${reader} ${kind} ${template.replace(/^https?:\/\/[^/]*/, '')}`,
    severity: kind === 'page' || looksGuarded(evidence) ? 'high' : 'medium',
    title: `${quote(reader)} can read ${what}, which is meant for ${quote(owner)}`,
    message: `${origin}, and a signed-out visitor is not given it. Yet ${quote(reader)} gets the same content by asking for the address. Check the role on the server.`,
    evidence: `Both roles got the same ${count(leaked.length, 'value')}.${fields}`,
    viewport: 'desktop',
    expectation: { kind: 'read-refused', read: kind, target, marks: marksOf(leaked) },
    clues: [],
  };
}
