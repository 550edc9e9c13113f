import RandExp from 'randexp';
import { wordsOf } from '../frontier/link-safety.js';
import type { Field } from './form.js';

export const SAMPLE_PASSWORD = 'Sample-Pass-7391!';
const SAMPLE_TEXT = 'Sample text';
const LONGEST = 2000;

/** By what a field is called, most specific first. The numbers are those set aside for examples and tests. */
const BY_NAME: [name: RegExp, value: string][] = [
  [/\be ?mail\b/, 'sample@example.com'],
  [/\b(?:tel|(?:tele)?phone|mobile|fax)\b/, '2025550123'],
  [/\b(?:url|website|homepage|link)\b/, 'https://example.com/sample'],
  [/\b(?:cvc|cvv|csc|security code)\b/, '123'],
  [/\b(?:cc exp|expiry|expiration|mm yy)\b/, '12/39'],
  [/\b(?:cc|card) ?(?:number|no|num)\b/, '4242424242424242'],
  [/\biban\b/, 'GB82WEST12345698765432'],
  [/\b(?:zip|post(?:al)? ?code)\b/, '12345'],
  [/\b(?:one time code|otp|verification code|pin)\b/, '123456'],
  [/\b(?:user ?name|login|handle|nickname|slug|subdomain)\b/, 'sampleuser'],
  [/\b(?:bday|birth\w*|dob)\b/, '1990-06-15'],
  [/\bdate\b/, '2039-06-15'],
  [/\byear\b/, '2020'],
  [/\bage\b/, '30'],
  [/\b(?:quantity|qty|amount|price|cost|count|guests|number of)\b/, '2'],
  [/\b(?:first|given) ?name\b/, 'Sample'],
  [/\b(?:(?:last|family) ?name|surname)\b/, 'Visitor'],
  [/\b(?:city|town|address level ?2)\b/, 'Sampletown'],
  [/\b(?:street|address)\b/, '1 Sample Street'],
  [/\bcountry\b/, 'United States'],
  [/\bname\b/, 'Sample Name'],
];
const BY_TYPE: Record<string, string> = {
  email: 'sample@example.com',
  tel: '2025550123',
  url: 'https://example.com/sample',
  password: SAMPLE_PASSWORD,
  textarea: 'Sample text, typed by an automated check of this form.',
};
/** For the start of something, and for its end. */
const MOMENTS: Record<string, [string, string]> = {
  date: ['2039-06-15', '2039-06-17'],
  'datetime-local': ['2039-06-15T10:00', '2039-06-17T11:00'],
  month: ['2039-06', '2039-07'],
  week: ['2039-W24', '2039-W25'],
  time: ['10:00', '11:00'],
};
const FILE_KINDS = ['png', 'jpg', 'pdf', 'csv', 'json', 'txt'];

export function namesOf({ autocomplete, label, name, placeholder }: Field): string {
  return [autocomplete, label, name, label ? '' : placeholder].map(wordsOf).join(' ');
}

/** Values to type, best first. Only the browser can tell which of them match the field's pattern. */
export function fittingValues(field: Field): string[] {
  if (field.type === 'number' || field.type === 'range') return [numberFor(field)];
  const moments = MOMENTS[field.type];
  if (moments) return [momentFor(field, moments)];
  const usual = textFor(field);
  if (field.pattern === '') return [sized(usual, field)];
  const variants = [usual, usual.replace(/\W/g, ''), usual.replace(/\W/g, '').toLowerCase(), field.placeholder];
  return [...variants.filter(Boolean).map((value) => sized(value, field)), ...spelledOut(field)];
}

/** Values that the field's own type or limits forbid, if it has any. */
export function unfittingValue(field: Field): string | undefined {
  const { type, min, max, minLength } = field;
  if (type === 'email' || (type === 'text' && /\be ?mail\b/.test(namesOf(field)))) return 'not-an-address';
  if (type === 'url') return 'not an address';
  if (type === 'number' && min !== '') return String(Number(min) - 1);
  if (type === 'number' && max !== '') return String(Number(max) + 1);
  if (minLength > 1) return 'x';
  return field.pattern === '' ? undefined : '?';
}

export function takesAnyText(field: Field): boolean {
  return (
    /^(?:text|search|textarea)$/.test(field.type) &&
    field.pattern === '' &&
    /^Sample|Street$|^sampleuser$/.test(textFor(field))
  );
}

export function fileFor({ accept }: Field): string {
  const wanted = accept.toLowerCase().replace('image/*', 'png').replace('jpeg', 'jpg');
  return `sample.${FILE_KINDS.find((kind) => wanted.includes(kind)) ?? /\.(\w{1,8})/.exec(wanted)?.[1] ?? 'txt'}`;
}

function textFor(field: Field): string {
  const { type, inputMode, autocomplete, placeholder } = field;
  if (/^(?:mm\/dd|dd\/mm)\/yyyy$/i.test(placeholder)) return isBirth(field) ? '06/06/1990' : '06/06/2039';
  const named = (words: string) => BY_NAME.find(([name]) => name.test(words))?.[1];
  const known = BY_TYPE[type] ?? named(wordsOf(autocomplete)) ?? named(namesOf(field));
  if (/^(?:numeric|decimal)$/.test(inputMode)) return known && /^\d/.test(known) ? known : '12';
  return known ?? BY_TYPE[inputMode] ?? SAMPLE_TEXT;
}

function sized(value: string, { minLength, maxLength }: Field): string {
  const padded = value.padStart(Math.min(minLength, LONGEST), /^\d+$/.test(value) ? '1' : 'sample');
  return maxLength > 0 ? padded.slice(0, maxLength).trim() : padded;
}

function numberFor(field: Field): string {
  const bound = (text: string, otherwise: number) => (Number.isFinite(parseFloat(text)) ? parseFloat(text) : otherwise);
  const [min, max] = [bound(field.min, -Infinity), bound(field.max, Infinity)];
  const step = bound(field.step, 1) > 0 ? bound(field.step, 1) : 1;
  const base = bound(field.min, 0);
  const wish = Math.min(Math.max(Number(textFor(field)) || 2, min), max);
  const onStep = base + Math.ceil((wish - base) / step - 1e-9) * step;
  return String(Number((onStep > max ? Math.max(onStep - step, min) : onStep).toFixed(8)));
}

/** These formats sort as text. */
function momentFor(field: Field, [start, end]: [string, string]): string {
  const isEnd = /\b(?:end|ends|to|until|out|return|departure)\b/.test(namesOf(field));
  const wish = isBirth(field) ? start.replace('2039', '1990') : isEnd ? end : start;
  if (field.min !== '' && (wish < field.min || field.step !== '')) return field.min;
  return field.max !== '' && wish > field.max ? (isEnd ? '' : field.min) || field.max : wish;
}

function isBirth(field: Field): boolean {
  return /\b(?:bday|birth\w*|dob)\b/.test(namesOf(field));
}

/** Texts made from the pattern itself, with few repeats and with more. */
function spelledOut({ pattern, minLength, maxLength }: Field): string[] {
  const repeats = [...pattern.matchAll(/\{(\d{1,12})|[+*]/g)].map(([, count = '8']) => Number(count) || 1);
  const isNested = /\)[{+*]/.test(pattern);
  const size = repeats.reduce((total, count) => (isNested ? total * count : total + count), 1);
  if (pattern.length > 300 || size > 50 * LONGEST) return [];
  try {
    const maker = new RandExp(pattern);
    return [1, 4, 7]
      .map((pick) => Object.assign(maker, { randInt: (from: number, to: number) => Math.min(from + pick, to) }).gen())
      .filter((value) => value.length >= minLength && value.length <= (maxLength > 0 ? maxLength : LONGEST));
  } catch {
    return [];
  }
}
