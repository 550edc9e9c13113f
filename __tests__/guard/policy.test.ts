import fc from 'fast-check';
import { expect, test } from 'vitest';
import { creates } from '../../src/browser/guard/ownership.js';
import { readTest } from '../../src/browser/guard/reads.js';
import { renewalIn } from '../../src/browser/guard/renewal.js';
import { SocketHabits } from '../../src/browser/guard/socket-habits.js';
import { policyFor } from './site.js';

const APP = 'https://app.invalid';
const FORM = { 'content-type': 'application/x-www-form-urlencoded' };
const MULTIPART = { 'content-type': 'multipart/form-data; boundary=b' };
const POLLING = '/socket.io/?EIO=4&transport=polling';
const isRead = readTest(
  policyFor(APP, {
    origins: ['https://api.invalid'],
    readPosts: ['/search', '/rpc/get*', 'https://index.invalid/query'],
  }),
);

function request(line, body = '', headers = {}) {
  const [method, path] = line.split(' ');
  const bytes = Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
  return { method, url: new URL(path, APP), headers, body: bytes, bodyIsWhole: true };
}

test.each([
  ['GET /orders'],
  ['OPTIONS /orders'],
  ['GET /docs?query=mutation'],
  ['POST /search?page=2'],
  ['POST /rpc/getUser'],
  ['POST https://api.invalid/search'],
  ['POST https://index.invalid/query'],
  ['POST /graphql', { query: '{ orders { id } }' }],
  ['POST /graphql', { query: '# mutation\nquery A { log(kind: "mutation { x }") }', variables: {} }],
  ['POST /graphql', [{ query: '{ a }' }, { query: 'query B { ...F } fragment F on Query { b }' }]],
  ['POST /graphql', { query: 'query A { a } mutation B { b }', operationName: 'A' }],
  ['POST /graphql', '{ a }', { 'content-type': 'application/graphql' }],
  ['POST https://cms.invalid/graphql', { query: '{ a }' }],
  ['POST /api/graphql', { id: 'OrdersQuery', query: '{ a }' }],
  ['POST /hub/negotiate?negotiateVersion=1'],
  [`POST ${POLLING}`, '40{"token":"t"}\x1e3'],
])('a read: %s %j', (...parts) => {
  expect(isRead(request(...parts))).toBe(true);
});

test.each([
  ['POST /orders'],
  ['PURGE /orders'],
  ['DELETE /search'],
  ['POST /searches'],
  ['POST /query'],
  ['POST https://other.invalid/search'],
  ['GET /orders/1?_method=delete'],
  ['GET /orders/1', '', { 'x-http-method-override': 'DELETE' }],
  ['POST /orders', '', { 'x-http-method-override': 'GET' }],
  ['POST /search', '_method=PUT', FORM],
  ['POST /search', '--b\r\nContent-Disposition: form-data; name="_method"\r\n\r\nDELETE\r\n--b--', MULTIPART],
  ['POST /search', { query: 'mutation { wipe }' }],
  ['GET /graphql?query=mutation{wipe}'],
  ['POST /graphql', [{ query: '{ a }' }, { query: 'mutation { b }' }]],
  ['POST /graphql', [{ query: '{ a }' }, { id: 'persisted' }]],
  ['POST /graphql', []],
  ['POST /graphql', { query: 'query A { a } mutation B { b }', operationName: 'B' }],
  ['POST /graphql', { query: 'query A { a } mutation B { b }' }],
  ['POST /saved-queries', { query: '{ a }', title: 'Mine' }],
  ['POST /api/saved-queries', { id: 1, query: '{ a }' }],
  ['POST /ask', { query: 'red shoes' }],
  ['POST /offers/negotiate', { price: 1 }],
  [`POST ${POLLING}`, '3\x1e42["delete"]'],
])('a write: %s %j', (...parts) => {
  expect(isRead(request(...parts))).toBe(false);
});

test.each([
  [true, 'POST /api/v2/orders', { item: 'tea' }],
  [true, 'POST /notes/new', 'title=delete+me&id=', FORM],
  [true, 'POST /graphql', { query: 'mutation { createOrder { id } }' }],
  [false, 'PUT /orders'],
  [false, 'POST /orders/17'],
  [false, 'POST /orders', { id: 17 }],
  [false, 'POST /orders', '_method=delete', FORM],
  [false, 'POST /orders', 'action=delete_selected', FORM],
  [false, 'POST /api/deleteAll'],
  [false, 'POST /settings'],
  [false, 'POST /graphql', { query: 'mutation { createOrder: deleteOrder { id } }' }],
  [false, 'POST /graphql', { extensions: { persistedQuery: {} } }],
  [false, 'POST /', '[]', { 'next-action': 'abc' }],
])('creates is %s: %s %j', (expected, ...parts) => {
  expect(creates(request(...parts))).toBe(expected);
});

const COOKIE = { cookie: 'refresh_token=abcdefgh1234' };

test.each([
  ['certain', 'POST /4f1c2b9e/oauth2/v2.0/token', 'grant_type=refresh_token', FORM],
  ['certain', 'POST /api/v1/auth/refresh'],
  ['certain', 'POST /api/token/refresh/', { refresh: 'abcdefgh1234' }],
  ['certain', 'POST /api/refresh', { refreshToken: 'abcdefgh1234' }],
  ['named', 'POST /api/users/refresh-token'],
  ['named', 'POST /api/refresh', '', COOKIE],
  ['named', 'POST /graphql', { query: 'mutation { refreshToken { token } }' }],
  [undefined, 'POST /api/refresh'],
  [undefined, 'POST /api/feeds/3/refresh', '', COOKIE],
  [undefined, 'POST /api/feeds/refresh?refresh=1', '', COOKIE],
  [undefined, 'POST /api/user/token', '', COOKIE],
  [undefined, 'POST /api/webhooks/5/refresh-token'],
  [undefined, 'POST /api/webhooks/slack/refresh-token'],
  [undefined, 'POST /api/integrations/5/oauth/refresh'],
])('a renewal is %s: %s %j', (expected, ...parts) => {
  expect(renewalIn(request(...parts))).toBe(expected);
});

test("in a socket's routine, only those numbers may vary that did, and never the verb", () => {
  const habits = new SocketHabits();
  for (const message of ['{"op":1,"id":7}', '{"op":2,"id":8}', 'tick 3 at 100', 'tick 3 at 200']) habits.learn(message);
  const routine = ['{"op":4,"id":7}', 'tick 4 at 300', 'tick 3 at 300'].filter((message) => habits.isRoutine(message));
  expect(routine).toEqual(['tick 3 at 300']);
});

test('no batch with a mutation in it is a read, whatever else it holds', () => {
  const others = fc.array(fc.oneof(fc.jsonValue(), fc.constant({ query: '{ a }' })), { maxLength: 4 });
  const property = fc.property(others, others, (before, after) => {
    expect(isRead(request('POST /search', [...before, { query: 'mutation { b }' }, ...after]))).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});
