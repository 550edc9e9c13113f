import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Secrets } from '../../src/base/secrets.js';
import { disarmCommands, truncate } from '../../src/base/text.js';

test('no text survives as a workflow command', () => {
  const pieces = fc.constantFrom(
    ':',
    '::',
    '#',
    '[',
    '##[',
    ' ',
    '\t',
    '\n',
    '\r',
    '\u00a0',
    '\u0085',
    '\x1b[0m',
    '\0',
    'error',
  );
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      for (const line of disarmCommands(parts.join('')).split(/\r|\n/)) expect(line).not.toMatch(/^[\s\u0085]*::|##\[/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('cutting never splits a character', () => expect(truncate('ab😀cd', 4)).toBe('ab…'));

test('a secret is removed in its common encodings', () => {
  const secrets = new Secrets();
  secrets.add('p@ss "word"');
  expect(secrets.redact('p@ss "word" p%40ss%20%22word%22 p@ss \\"word\\" cEBzcyAid29yZCI')).toBe('*** *** *** ***');
});

test('credentials are known by their shape', () => {
  const text = `ghs_${'a.B-1_'.repeat(80)} postgres://app:hunter2@db/x /cb?page=2&access_token=abc`;
  expect(new Secrets().redact(text)).toBe('*** postgres://app:***@db/x /cb?page=2&access_token=***');
});

test('a secret that was cut short is removed too', () => {
  const secrets = new Secrets();
  secrets.add('k3y-0123456789');
  expect(secrets.redact(`${truncate('bad key k3y-0123456789', 20)} and more…`)).toBe('bad key ***… and more…');
});
