import { MASK } from '../../base/secrets.js';
import type { Secrets } from '../../base/secrets.js';
import { cleanText } from './snapshot/clean.js';

/** The telling part of a credential's name, and the rest, which a form may close with `]` or `%5D`. */
const NAME = String.raw`(?:token|secret|passw|api[_-]?key|csrf|session|authorization|cookie)[\w%\]-]{0,30}`;
const ASSIGNED = String.raw`${NAME}"? ?[:=] ?`;
const SCHEME = '(?:(?:Bearer|Basic|Token) )?';

/** In each, the first group leads up to the value: quoted, bare, a part of a multipart form, or in markup. */
const NAMED_VALUES = [
  String.raw`(${ASSIGNED}"${SCHEME})(?!")[^"\\]*(?:\\.[^"\\]*)*`,
  String.raw`(${ASSIGNED}${SCHEME})[^"&\s,}]+`,
  String.raw`(form-data; name="[^"]{0,60}${NAME}" )(?!--).+?(?= --|$)`,
  String.raw`(name=["'][\w-]{0,30}(?:token|csrf|secret)[\w-]{0,30}["'][^>]{0,80}?(?:content|value)=["'])[^"']+`,
].map((source) => new RegExp(source, 'gi'));

/** A body on one line, without known secrets or the values that are named like credentials. */
export function maskedBody(body: string, secrets: Secrets): string {
  return NAMED_VALUES.reduce((text, value) => text.replace(value, `$1${MASK}`), cleanText(body, secrets).trim());
}
