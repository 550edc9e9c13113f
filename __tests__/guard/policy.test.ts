import fc from 'fast-check';
import { expect, test } from 'vitest';
import { creates } from '../../src/browser/guard/ownership.js';
import { readTest } from '../../src/browser/guard/reads.js';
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
  ['POST /hub/negotiate?negotiateVersion=1'],
  [`POST ${POLLING}`, '40{"token":"t"}\x1e3'],
])('a read: %s %j', async (...parts) => {
  expect(await isRead(request(...parts))).toBe(true);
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
  ['POST /ask', { query: 'red shoes' }],
  ['POST /offers/negotiate', { price: 1 }],
  [`POST ${POLLING}`, '3\x1e42["delete"]'],
])('a write: %s %j', async (...parts) => {
  expect(await isRead(request(...parts))).toBe(false);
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
])('creates is %s: %s %j', async (expected, ...parts) => {
  expect(await creates(request(...parts))).toBe(expected);
});

test('no batch with a mutation in it is a read, whatever else it holds', async () => {
  const others = fc.array(fc.oneof(fc.jsonValue(), fc.constant({ query: '{ a }' })), { maxLength: 4 });
  const property = fc.asyncProperty(others, others, async (before, after) => {
    expect(await isRead(request('POST /search', [...before, { query: 'mutation { b }' }, ...after]))).toBe(false);
  });
  await fc.assert(property, { seed: 1 });
});
