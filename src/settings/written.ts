import { z } from 'zod';
import { didYouMean } from '../base/did-you-mean.js';
import { truncate } from '../base/text.js';

/** A mapping whose keys may be spelt `known-issues`, `known_issues` or `knownIssues`. An empty value is left out. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape) {
  const keys = Object.keys(shape);
  const letters = (key: string) => key.toLowerCase().replace(/[-_ ]/g, '');
  const unknown = (key: string) =>
    `has the unknown key ${JSON.stringify(truncate(key, 40))}.${didYouMean(key, keys) || ` The keys are ${keys.join(', ')}.`}`;
  const strict = z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? unknown(issue.keys[0] ?? '') : `must be a mapping of ${keys.join(', ')}`,
  });
  return z.preprocess((given, check) => {
    if (!isMapping(given)) return given;
    const entries = Object.entries(given)
      .filter(([, value]) => value !== null && value !== '')
      .map(([key, value]) => [keys.find((known) => letters(known) === letters(key)) ?? key, value] as const);
    const twice = keys.find((known) => entries.filter(([key]) => key === known).length > 1);
    if (twice) check.addIssue({ code: 'custom', message: `has ${twice} twice. Keep one.` });
    return Object.fromEntries(entries);
  }, strict);
}

export function isMapping(given: unknown): given is Record<string, unknown> {
  return typeof given === 'object' && given !== null && !Array.isArray(given);
}

export function words(most: number) {
  return z
    .string({ error: 'must be text. Put it in quotes if it holds ": ".' })
    .trim()
    .min(1, 'must not be empty')
    .max(most, `must be at most ${most} characters`);
}

/** Each mistake as a sentence that starts with the path to it. */
export function mistakesIn({ issues }: z.ZodError, subject: string): string {
  const place = (path: readonly PropertyKey[]) =>
    path.map((part) => (typeof part === 'number' ? `item ${part + 1}` : truncate(String(part), 40))).join(' > ');
  return issues
    .slice(0, 5)
    .map(
      ({ path, message }) => `${path.length > 0 ? place(path) : subject} ${message}${/[.?]$/.test(message) ? '' : '.'}`,
    )
    .join(' ');
}
