import type { Direction } from '../probes/column.js';

export type ValueKind = 'number' | 'date' | 'text';

const NOTHING = /^(?:[-–—?]?|n\/?a|none|never|unknown)$/i;
const AMOUNT = /^([-−(]?)([^\d\s.,(−-]{0,4}) ?([-−]?)(\d[\d.,' ]{0,24})([^\d]{0,12})$/;
const NUMERIC_DATE = /^(\d{1,4})[/.-](\d{1,2})[/.-](\d{1,4})(?:$|[ ,T])/;
const WORDED_DATE = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\b.{0,8}\d{4}/i;
const MOST_GROUPS = 5;
const COLLATORS = [new Intl.Collator('en'), new Intl.Collator('en', { numeric: true, ignorePunctuation: true })];

/** The values that have a place in an order. */
export function filled(values: readonly string[]): string[] {
  return values.filter((value) => !NOTHING.test(value));
}

export function kindOf(values: readonly string[]): ValueKind {
  if (dateReadings(values).length > 0) return 'date';
  return numberReadings(values).length > 0 ? 'number' : 'text';
}

/** Whether the values are in order by any reasonable reading of what they are. */
export function isInOrder(values: readonly string[], direction?: Direction): boolean {
  const kind = kindOf(values);
  if (kind === 'text') return isInTextOrder(values, direction);
  const readings = kind === 'date' ? dateReadings(values) : numberReadings(values);
  return readings.some((reading) => runs(reading, (a, b) => a - b, direction));
}

/** Also true of a few runs that are each in order, as with a pinned row, folders first, or groups. */
export function keepsOrder(values: readonly string[], direction?: Direction): boolean {
  if (isInOrder(values, direction)) return true;
  const kind = kindOf(values);
  if (!direction || kind === 'text' || isInTextOrder(values) || isInOrder(values)) return false;
  const sign = direction === 'ascending' ? 1 : -1;
  const mostBreaks = Math.min(Math.max(Math.floor(values.length / 4) - 1, 1), MOST_GROUPS - 1);
  const breaksOf = (reading: number[]) =>
    reading.filter((value, at) => sign * (value - (reading[at - 1] ?? value)) < 0);
  const readings = kind === 'date' ? dateReadings(values) : numberReadings(values);
  return readings.some((reading) => breaksOf(reading).length <= mostBreaks);
}

export function isInTextOrder(values: readonly string[], direction?: Direction): boolean {
  const byCode = (a: string, b: string) => Number(a > b) - Number(a < b);
  const digits = values.map((value) => value.replace(/^\D{1,4}|,/g, ''));
  const comparisons = [byCode, ...COLLATORS.map((collator) => (a: string, b: string) => collator.compare(a, b))];
  return (
    comparisons.some((compare) => runs(values, compare, direction)) ||
    (kindOf(values) === 'number' && runs(digits, byCode, direction))
  );
}

function runs<T>(values: readonly T[], compare: (a: T, b: T) => number, direction?: Direction): boolean {
  const steps = values.slice(1).map((value, at) => compare(value, values[at] as T));
  return (
    (direction !== 'descending' && steps.every((step) => step >= 0)) ||
    (direction !== 'ascending' && steps.every((step) => step <= 0))
  );
}

/** With a decimal point, with a decimal comma, and as versions. None if the units differ. */
function numberReadings(values: readonly string[]): number[][] {
  const parts = values.map((value) => AMOUNT.exec(value));
  const units = new Set(parts.map((part) => `${part?.[2]} ${part?.[5]?.replace(/s?\)?$/, '').trim()}`));
  if (parts.includes(null) || units.size > 1) return [];
  const read = (toNumber: (digits: string) => number) =>
    parts.map((part) => (part?.[1] || part?.[3] ? -1 : 1) * toNumber(part?.[4]?.replace(/[' ]/g, '') ?? ''));
  const all = (pattern: RegExp) => parts.every((part) => pattern.test(part?.[4]?.replace(/[' ]/g, '') ?? ''));
  const asVersion = (digits: string) => digits.split('.').reduce((sum, part, at) => sum + Number(part) / 1e4 ** at, 0);
  return [
    all(/^\d+(?:,\d{2,3})*(?:\.\d+)?$/) && !all(/^\d+,\d\d$/) && read((digits) => Number(digits.replaceAll(',', ''))),
    all(/^\d+(?:\.\d{3})*(?:,\d+)?$/) && read((digits) => Number(digits.replaceAll('.', '').replace(',', '.'))),
    values.every((value) => /^v?\d+(?:\.(?:0|[1-9]\d*)){1,3}$/.test(value)) && read(asVersion),
  ].filter((reading) => reading !== false);
}

/** By day alone: the order within a day is not judged. */
function dateReadings(values: readonly string[]): number[][] {
  const worded = values.map((value) =>
    WORDED_DATE.test(value) ? Date.parse(value.replace(/(?<=\d)(?:st|nd|rd|th)\b/, '')) : NaN,
  );
  const numbers = values.map((value) => NUMERIC_DATE.exec(value)?.slice(1).map(Number) ?? []);
  const read = (yearAt: number, monthAt: number, dayAt: number) =>
    numbers.map((parts) => {
      const [year = NaN, month = NaN, day = NaN] = [parts[yearAt], parts[monthAt], parts[dayAt]];
      return month <= 12 && day <= 31 && year > 12 ? year * 10_000 + month * 100 + day : NaN;
    });
  return [worded, read(0, 1, 2), read(2, 0, 1), read(2, 1, 0)].filter((reading) => !reading.some(Number.isNaN));
}
