/** Scripts that put no spaces between words, so that any character may begin or end one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const NUMBER = String.raw`\d+(?:[.,]\d+)*`;
/** Without the look-ahead, a list such as `1,2,3` could be shared among a phrase's numbers in every possible way. */
const WHOLE_NUMBER = String.raw`${NUMBER}(?![.,]?\d)`;
const TOKEN = new RegExp(String.raw`${NUMBER}|[\p{L}\p{M}]+|[^\s|]`, 'gu');
/** A snapshot puts `|` between the cells of a row. */
const GAP = String.raw`[\s|]`;
/** A model seldom copies the typographer's form. */
const ALIKE = ["'‘’", '"“”', '-‐‑–—−'];

/** Text as it is compared: in one Unicode form, and without characters that take no room. */
export function plain(text: string): string {
  return text.normalize('NFKC').replace(/\p{Cf}/gu, '');
}

function tokensOf(phrase: string): string[] {
  return plain(phrase).match(TOKEN) ?? [];
}

const isNumber = (token = '') => /^\d/.test(token);
const isWord = (token = '') => /^\p{L}/u.test(token) && !UNSPACED.test(token);
/** `45.00` and `45` are one amount. Three zeros may be thousands. */
const withoutCents = (number: string) => number.replace(/[.,]00?$/, '');

/** Whether there is anything to look for. */
export function isPhrase(phrase: string): boolean {
  return tokensOf(phrase).length > 0;
}

/**
 * Finds a phrase in `plain` text whatever its case and spacing, but only as whole words and numbers: `3` is not in
 * `30`, `3.5` or `-3`. Its source is safe to write into a test as a literal.
 */
export function patternOf(phrase: string, numbers: 'same' | 'any' = 'same'): RegExp {
  const tokens = tokensOf(phrase);
  const parts = tokens.map((token, index) => {
    const gap = index === 0 ? '' : `${GAP}${isNumber(token) && isNumber(tokens[index - 1]) ? '+' : '*'}`;
    if (!isNumber(token)) return gap + escaped(token);
    return gap + (numbers === 'any' ? WHOLE_NUMBER : `${escaped(withoutCents(token))}(?:[.,]00?)?`);
  });
  const [first, last] = [tokens[0], tokens.at(-1)];
  const start = isNumber(first) ? String.raw`(?<!\d[.,]?|(?<!\w)[-−])` : isWord(first) ? String.raw`(?<!\p{L})` : '';
  const end = isNumber(last) ? String.raw`(?![.,]?\d)` : isWord(last) ? String.raw`(?!\p{L})` : '';
  return new RegExp(tokens.length > 0 ? start + parts.join('') + end : '(?!)', 'iu');
}

export function occurrences(pattern: RegExp, text: string): string[] {
  return text.match(new RegExp(pattern, 'giu')) ?? [];
}

/** The same for all phrases that match the same text. */
export function phraseKey(phrase: string, numbers: 'same' | 'any' = 'same'): string {
  const keyOf = (token: string) => {
    if (isNumber(token)) return numbers === 'any' ? '0' : withoutCents(token);
    return ALIKE.find((forms) => forms.includes(token))?.[0] ?? token.toLowerCase();
  };
  return tokensOf(phrase).map(keyOf).join(' ');
}

/** Then the second was worked out, and is no guess at a wording. */
export function differOnlyInNumbers(a: string, b: string): boolean {
  return phraseKey(a, 'any') === phraseKey(b, 'any');
}

function escaped(token: string): string {
  const forms = ALIKE.find((group) => group.includes(token));
  const source = (forms ?? token).replace(/[^\p{L}\p{N}:,%#@!=;&~_<>€£¥]/gu, (character) =>
    /[$()*+./?[\\\]^{}]/.test(character) ? `\\${character}` : `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
  return forms ? `[${source}]` : source;
}
