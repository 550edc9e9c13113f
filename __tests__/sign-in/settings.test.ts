import { expect, test } from 'vitest';
import { parseConfig } from '../../src/settings/config-file.js';
import { checkSignIn, withCredentials } from '../../src/settings/credentials.js';
import { combineSettings } from '../../src/settings/resolve.js';
import { secretValues } from '../../src/settings/secret-values.js';
import { childEnvironment } from '../../src/system/child-environment.js';

const read = (yaml, env = {}) => withCredentials(combineSettings(parseConfig(yaml, 'the file')), env);

test("a role's password becomes a secret, and reaches no child process", () => {
  const env = { STAFF_WORD: 'opensesame', OUTRIDER_TOTP_SECRET: 'x', KEPT: 'yes' };
  const settings = read('roles: { staff: { username: staff, password-env: STAFF_WORD } }', env);
  expect(() => checkSignIn(settings)).not.toThrow();
  expect(secretValues(settings, {})).toEqual(['opensesame']);
  expect(childEnvironment(env)).toEqual({ KEPT: 'yes' });
});

test('OUTRIDER_PASSWORD goes with `username`', () => {
  expect(read('username: a', { OUTRIDER_PASSWORD: 'word' }).password).toBe('word');
  expect(read('depth: pages', { OUTRIDER_PASSWORD: 'word' }).password).toBeUndefined();
});

test.each([
  ['password: hunter22', 'can only be an input or a flag'],
  ['roles: { a: { username: a, password: hunter22 } }', 'is not valid'],
  ['username: a', '`username` needs `password`'],
  ['login-url: /login', '`login-url` needs `username`'],
  ['login-url: https://elsewhere.example/login', 'one of its `origins`'],
  ['roles: { a: {} }', '"a" needs `storage-state`'],
  ['roles: { a: { username: a } }', '"a" needs `password-env`'],
  ['roles: { a: { username: a, password-env: UNSET } }', 'UNSET, which is empty'],
  ['roles: { a: { username: a, password-env: WORD, totp-env: WORD } }', 'Base32'],
  ['roles: { a: { username: a, password-env: GITHUB_TOKEN } }', 'not a variable of your own'],
  ['storage-state: s.json\nroles: { a: { storage-state: a.json } }', 'Make that account the first role'],
])('refuses %j', (yaml, words) => {
  const attempt = () => checkSignIn(read(yaml, { WORD: 'hunter22' }));
  expect(attempt).toThrow(words);
  expect(attempt).not.toThrow('hunter22');
});
