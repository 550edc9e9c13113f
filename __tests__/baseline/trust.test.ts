import { expect, test } from 'vitest';
import { Counterpart } from '../../src/scout/baseline/counterpart.js';
import { isTrusted, withoutCredentials } from '../../src/scout/baseline/trust.js';
import { Site } from '../../src/scout/frontier/site.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';

test.each([
  [true, 'https://pr-1.example.com', 'http://localhost:3000'],
  [true, 'https://pr-1.preview.example.com', 'https://example.com'],
  [true, 'https://shop-git-fix.vercel.app', 'https://shop-git-main.vercel.app'],
  [false, 'https://shop-git-fix.vercel.app', 'https://example.com'],
  [false, 'http://localhost:3000', 'https://example.com'],
  [false, 'https://one.co.uk', 'https://other.co.uk'],
])('the base gets the secrets unasked: %s, from %s to %s', (expected, head, baselineUrl) => {
  const sides = new Counterpart(new Site(head), baselineUrl);
  expect(isTrusted({ ...DEFAULT_SETTINGS, baselineUrl }, sides)).toBe(expected);
  expect(isTrusted({ ...DEFAULT_SETTINGS, baselineUrl, baselineCredentials: true }, sides)).toBe(true);
});

test('another site is visited without the headers, and not at all if that takes signing in', () => {
  expect(withoutCredentials({ ...DEFAULT_SETTINGS, headers: { 'X-Bypass': 'open-sesame' } }).headers).toEqual({});
  expect(() => withoutCredentials({ ...DEFAULT_SETTINGS, username: 'ann' })).toThrow('`baseline-credentials: true`');
});
