import { expect, test } from 'vitest';
import { namedSecretsOf } from '../../src/browser/guard/storage-state.js';
import { Bounds } from '../../src/scout/frontier/bounds.js';
import { Site } from '../../src/scout/frontier/site.js';
import { OwnWrites } from '../../src/scout/sign-in/own-writes.js';

const APP = 'https://app.invalid';

function signingIn(username, password) {
  const writes = new OwnWrites(new Bounds(new Site(APP), { routes: [], exclude: [] }), password);
  writes.expect([username, password]);
  function passes(line, body = '', headers = {}) {
    const [method, path] = line.split(' ');
    const request = { method, url: new URL(path, APP), headers, body: Buffer.from(body), bodyIsWhole: true };
    return writes.decide({ ...request, isWrite: method !== 'GET' }) === undefined;
  }
  return { writes, passes };
}

test("with admin as name and password, the landing page's writes are not the sign-in", () => {
  const { writes, passes } = signingIn('admin', 'admin');
  expect(passes('POST /api/visits', '{"page":"/admin/login"}')).toBe(false);
  expect(passes('POST /enter', 'name=admin&word=admin')).toBe(true);
  expect(passes('PUT /api/presence', '{"user":"admin"}')).toBe(false);
  expect(passes('POST /api/chat/sessions')).toBe(false);
  expect(passes('POST /api/tokens')).toBe(false);
  expect(passes('POST /api/session')).toBe(true);
  writes.end();
  expect(passes('POST /api/session')).toBe(false);
});

test('where the page hashes the password, the name opens the way only until the next page', () => {
  const { passes } = signingIn('ann', 'correct horse');
  expect(passes('POST /rpc', '{"salt":"ann"}')).toBe(true);
  expect(passes('POST /rpc', '{"user":"ann","proof":"9f86d0"}')).toBe(true);
  expect(passes('PATCH /api/profile', '{"user":"ann"}')).toBe(false);
  passes('GET /home', '', { 'sec-fetch-dest': 'document' });
  expect(passes('POST /api/notes', '{"user":"ann"}')).toBe(false);
});

test('of what a later page stores, tokens are secrets and the ids of records are not', () => {
  const stored = { uploadToken: 'f81d4fae7dec11d0', lastOpened: 'a765b00a0c91e6bf', authState: 'authenticated' };
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  expect(namedSecretsOf({ cookies: [], origins: [{ origin: APP, localStorage }] })).toEqual([stored.uploadToken]);
});
