import { count, listSome, oneLine, quote } from '../../base/text.js';
import type { Expectation } from '../../findings/finding.js';
import type { Driver } from '../driving/driver.js';
import { isIdentifier } from '../frontier/template.js';
import type { ExpectationOf } from '../proof/checker.js';
import { isSameValue, readField } from './checks/field-holds.js';
import { isWorkedOut } from './checks/page-says.js';
import { isCall, isMeant } from './checks/request-sent.js';
import type { ModelClaim } from './claim.js';
import { isPhrase, occurrences, patternOf, phraseKey } from './phrase.js';
import { figuresOf } from './screen.js';
import type { Shown } from './shown.js';

const LONGEST_PHRASE = 300;
const MOST_GUESSED_WORDS = 10;
const NAMED_CONTROL = /\b(?:button|link|tab|menuitem|option|checkbox|radio|switch|textbox|combobox|img) "([^"]*)"/g;
const HELD =
  'Outrider held back a write, so the page shows that refusal and not what the app would do. Only what is sent can be judged: use `request`.';

/** What a claim asks code to check. Throws, in words for the model, unless the live page fails it. */
export async function expectationOf(driver: Driver, claim: ModelClaim, shown: Shown): Promise<Expectation | undefined> {
  if (claim.request?.trim()) return sentRequest(driver, claim.request, phraseIn(claim, 'expected'));
  if (driver.trail.latest?.hindrance === 'held') throw new Error(HELD);
  if (claim.field?.trim()) return heldValue(driver, claim.field, claim.expected);
  const [wrong, expected] = [phraseIn(claim, 'wrong'), phraseIn(claim, 'expected')];
  if (wrong === undefined && expected === undefined) return undefined;
  const said = saidText(wrong, expected, shown);
  const against = phraseIn(claim, 'against');
  if (against !== undefined) {
    if (said.wrong === undefined || driver.trail.visits.length < 2)
      throw new Error('For `against`, navigate from the page that shows it to the one that shows `wrong`.');
    return { ...said, against: withoutNotation(against) };
  }
  if (isGuess(said, claim.promise)) return undefined;
  if (isBareNumber(said, shown.text))
    throw new Error('Any other number would pass for a fix. Give `expected`, or `against`.');
  return isWorkedOut(said) ? { ...said, figures: figuresOf(shown.screen) } : said;
}

function phraseIn(claim: ModelClaim, name: 'wrong' | 'expected' | 'against'): string | undefined {
  const phrase = oneLine(claim[name] ?? '');
  if (phrase.length > LONGEST_PHRASE) throw new Error(`\`${name}\` is too long. Give the few words that matter.`);
  return isPhrase(phrase) ? phrase : undefined;
}

export function saidText(
  quoted: string | undefined,
  wanted: string | undefined,
  { text, names }: Pick<Shown, 'text' | 'names'>,
): ExpectationOf<'page-says'> {
  const isShown = quoted === undefined || patternOf(quoted).test(text);
  const wrong = isShown ? quoted : withoutNotation(quoted);
  const expected = wanted && withoutNotation(wanted);
  // No page will ever show a description, so such a claim would be proved at once and never fixed.
  if (wrong === undefined && expected && expected.split(' ').length > MOST_GUESSED_WORDS)
    throw new Error('`expected` is looked for word for word. Give only the few words that any fix would show.');
  const times = wrong === undefined ? 1 : occurrences(patternOf(wrong), text).length;
  if (times === 0)
    throw new Error(
      "The page does not show `wrong` now. Copy a run of the page's own words, without roles, refs or quotation marks. For a field's value, use `field`.",
    );
  if (times > 1)
    throw new Error(
      `\`wrong\` is on the page ${count(times, 'time')}. Add the words next to it, so that it stands there once.`,
    );
  if (expected === undefined) return { kind: 'page-says', wrong };
  if (patternOf(expected).test(wrong === undefined ? `${text}\n${names}` : text))
    throw new Error('The page already shows `expected`. If it is missing from one place, add the words next to it.');
  // The same words with another number are what is wrong, and tell this defect from others on the base branch.
  const [other, ...more] = /\p{L}/u.test(expected) ? occurrences(patternOf(expected, 'any'), text) : [];
  return { kind: 'page-says', wrong: wrong ?? (other && more.length === 0 ? oneLine(other) : undefined), expected };
}

/** An app may call a promised feature anything, unless the promise itself has the words. */
export function isGuess({ wrong, expected = '' }: ExpectationOf<'page-says'>, promise: string | undefined): boolean {
  if (wrong !== undefined || !promise?.trim()) return false;
  const promised = phraseKey(promise).split(' ');
  return phraseKey(expected)
    .split(' ')
    .some((word) => !promised.includes(word));
}

/** A figure that stands alone on the page, as opposed to one of many rows that should not be among them. */
export function isBareNumber({ wrong = '', expected }: ExpectationOf<'page-says'>, text: string): boolean {
  if (expected !== undefined || !/\d/.test(wrong)) return false;
  return !/\p{L}/u.test(wrong) || occurrences(patternOf(wrong, 'any'), text).length === 1;
}

/** A model copies from its snapshot, whose roles, refs and marks are not on the page. */
function withoutNotation(phrase: string): string {
  const bare = oneLine(phrase.replace(/\[ref=e\d+\]|^#+ /g, '').replace(NAMED_CONTROL, '$1'));
  const unquoted = bare.replace(/^"([^"]+)"$/, '$1');
  return isPhrase(unquoted) ? unquoted : phrase;
}

async function heldValue(driver: Driver, ref: string, expected: string | undefined): Promise<Expectation> {
  if (expected === undefined) throw new Error('Give the value that the field should hold as `expected`.');
  const { tab } = driver.page;
  const element = await driver.observer.elementOf(tab, ref);
  const field = await readField(tab, element.selector);
  if (!field || field.kind === 'none') throw new Error('`field` is not a field. For text, use `wrong` and `expected`.');
  if (field.kind === 'password') throw new Error("A password field's value is never read.");
  if (field.value.length > LONGEST_PHRASE) throw new Error("The field's value is too long to compare.");
  const value = field.kind === 'tick' ? tickOf(expected) : oneLine(expected);
  if (isSameValue(field.value, value)) throw new Error('The field already holds `expected`.');
  return { kind: 'field-holds', ...element, value, wrong: oneLine(field.value) };
}

function tickOf(expected: string): string {
  if (/^(?:checked|true|on)$/i.test(expected.trim())) return 'checked';
  if (/^(?:unchecked|false|off|)$/i.test(expected.trim())) return 'unchecked';
  throw new Error('For this field, `expected` is "checked" or "unchecked".');
}

async function sentRequest(driver: Driver, written: string, containing: string | undefined): Promise<Expectation> {
  const { site } = driver.expedition.bounds;
  const [, verb, address = ''] = /^(GET|POST|PUT|PATCH|DELETE)\s+((?:\/|https?:)\S*)$/i.exec(written.trim()) ?? [];
  const url = URL.parse(address, site.origin);
  if (!verb || !url || !site.isApp(url.href))
    throw new Error('`request` is a method and a path of the app, such as "POST /api/orders".');
  const isVarying = (segment: string) => isIdentifier(segment) || segment.startsWith(':');
  const path = url.pathname.replace(/[^/]+/g, (segment) => (isVarying(segment) ? '*' : segment));
  const query = [...url.searchParams].map((pair) => pair.join('='));
  if (containing === undefined && query.length > 1)
    throw new Error('Give `request` without its query, and the one parameter that matters as `expected`.');
  const sent = { kind: 'request-sent', method: verb.toUpperCase(), path, containing: containing ?? query[0] } as const;

  const calls = (await driver.page.events()).requests.filter((request) => isCall(request, site));
  if (calls.some((call) => isMeant(sent, call))) return sent.containing ? { ...sent, incomplete: true } : sent;
  const others = calls.filter(({ method, type }) =>
    method === 'GET' ? sent.method === 'GET' && type !== 'document' : true,
  );
  if (others.length === 0) return sent;
  const named = [...new Set(others.map(({ method, url: to }) => quote(`${method} ${new URL(to).pathname}`)))];
  throw new Error(`The page sent ${listSome(named)}. Name one of those, or claim what the page shows.`);
}
