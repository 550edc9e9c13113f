import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SetupError } from '../../src/base/setup-error.js';
import { readStorageState, secretsOf } from '../../src/browser/launch.js';
import { tempFolder } from '../support/folders.js';

const storageStateSecrets = async (path) => secretsOf(await readStorageState(path));

const fileWith = (text) => join(tempFolder({ 'state.json': text }), 'state.json');

test('credentials are picked out, and preferences are not', async () => {
  const cookies = Object.entries({ sid: 's%3Aabcdefgh', _x: 'a1b2c3d4e5f6a7b8', theme: 'light-contrast' });
  const user = { author: 'maintainer', seen: '2026-01-01T00:00:00Z', auth: { accessToken: 'opaquevalue' } };
  const state = {
    cookies: cookies.map(([name, value]) => ({ name, value, domain: 'app.invalid' })),
    origins: [
      {
        origin: 'https://app.invalid',
        localStorage: [{ name: 'user', value: JSON.stringify(user) }],
        indexedDB: [{ name: 'db', stores: [{ records: [{ value: { refreshToken: 'storedvalue' } }] }] }],
      },
    ],
  };
  const secrets = await storageStateSecrets(fileWith(JSON.stringify(state)));
  expect(secrets).toEqual(['s%3Aabcdefgh', 's:abcdefgh', 'a1b2c3d4e5f6a7b8', 'opaquevalue', 'storedvalue']);
});

test.each([
  ['does not exist', () => join(tempFolder(), 'state.json')],
  ['is not JSON', () => fileWith('hunter2hunter2')],
  ['cookies.0.name', () => fileWith('{"cookies":[{"value":"hunter2"}]}')],
  ['neither `cookies` nor `origins`', () => fileWith('{"token":"hunter2"}')],
  ['not its content', () => '{"cookies":[{"value":"hunter2"}]}'],
])('a bad file is refused without being quoted: %s', async (words, path) => {
  const error = await storageStateSecrets(path()).catch((error) => error);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toContain(words);
  expect(error.message).not.toContain('hunter2');
});

test('an empty state, as Playwright saves for a visitor who is signed out, is accepted', async () => {
  expect(await storageStateSecrets(fileWith('{"cookies":[],"origins":[]}'))).toEqual([]);
});
