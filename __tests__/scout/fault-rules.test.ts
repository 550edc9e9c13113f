import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { operationOf } from '../../src/browser/guard/graphql-calls.js';
import { carries, looksAside } from '../../src/scout/faults/aside.js';
import { writesOnce } from '../../src/scout/faults/checks/failed-write.js';
import { isSentTwice, mayDuplicate } from '../../src/scout/faults/rules/double-submit.js';
import { successClaimed } from '../../src/scout/faults/rules/false-success.js';
import { editsRecord, isComposer } from '../../src/scout/forms/purpose.js';

const TYPED = 'Sample text';

const request = (method, address, body: unknown = '', headers = {}) =>
  ({
    method,
    url: new URL(address, 'http://app'),
    headers,
    body: Buffer.from(typeof body === 'string' ? body : JSON.stringify(body)),
    bodyIsWhole: true,
    isWrite: method !== 'GET',
  }) as never;
const sent = (path, more = {}) =>
  ({ endpoint: { method: 'POST', path }, url: `http://app${path}`, body: '', headers: {}, ...more }) as never;
const plain = (text) => ({ text, isNotice: false, isHeading: false, isWarning: false });
const heading = (text) => ({ ...plain(text), isHeading: true });
const notice = (text) => ({ ...plain(text), isNotice: true });

function claimAfter(lines, { isLone = false, url = '/', hints = [] as string[], path = '/api/things' } = {}) {
  const before = { url: '/', lines: [], passed: [], hints: [], values: [], storage: 0 };
  return successClaimed({
    inputs: isLone ? [] : [{ action: 'fill', value: TYPED }],
    submit: { action: 'click', label: 'Go' },
    before,
    after: { ...before, url, lines, hints: hints.map((text) => ({ text })) },
    reaction: { dialogs: [] },
    writes: [sent(path)],
  } as never);
}

test.for([
  ['a line after a form', [plain('Saved')], {}],
  ['a line after a lone button', [plain('Your seat is reserved.')], { isLone: true }],
  ['the heading of the next page', [heading('Order complete')], { url: '/thanks' }],
  ['an entry with its usual icons', [plain(TYPED)], { hints: ['Delete', 'icon-trash'] }],
] as const)('%s passes a failed write off as done', ([, lines, options]) => {
  expect(claimAfter(lines, options as never)).toBe(lines[0].text);
});

test.for([
  ['the next step of a wizard', [heading('Complete your profile')], {}],
  ['captions', [heading('Saved addresses'), plain('Last updated today'), plain('Posted by Ann')], {}],
  ['the name of a folder', [heading('Sent')], { url: '/sent' }],
  ['the subject of an opened mail', [heading('Order confirmed')], { isLone: true }],
  ['what shows after a read receipt', [notice('Thanks for shopping')], { isLone: true, path: '/api/mail/*/read' }],
  ['an entry with a tooltip', [plain(TYPED)], { hints: ['Not delivered'] }],
  ['an entry with a warning icon', [plain(TYPED)], { hints: ['fa fa-exclamation'] }],
] as const)('%s is no claim of success', ([, lines, options]) => {
  expect(claimAfter(lines, options as never)).toBeUndefined();
});

test('only a write that may create something can be sent once too often', () => {
  const mutation = (operation) => sent('', { endpoint: { method: 'POST', path: '/graphql', operation } });
  expect(mayDuplicate(sent('/api/orders'), 'Check out')).toBe(true);
  expect(mayDuplicate(sent('/api/settings/keys'), 'Save and add another')).toBe(true);
  expect(mayDuplicate(mutation('createAlbum'), 'Save')).toBe(true);
  expect(mayDuplicate(mutation('UpdateAlbum'), 'Save')).toBe(false);
  expect(mayDuplicate(sent('/trpc/user.setName'), 'Save')).toBe(false);
  for (const label of ['Calculate', 'Check availability', 'Add to cart'])
    expect(mayDuplicate(sent('/api/x'), label)).toBe(false);
});

test.for([
  [true, '{"a":1}', '{"a":1}', {}],
  [true, '{"at":"2031-01-01T10:00:00.100Z"}', '{"at":"2031-01-01T10:00:00.200Z"}', {}],
  [false, '{"a":1}', '{"a":2}', {}],
  [false, '{"uuid":"x"}', '{"uuid":"x"}', {}],
  [false, '{"client_id":"x"}', '{"client_id":"x"}', {}],
  [false, '{"a":1}', '{"a":1}', { 'idempotency-key': 'x' }],
] as const)('the rule and its generated test agree (twice: %s) on %s, %s and %o', ([isTwice, one, two, headers]) => {
  const code = writesOnce.write({ kind: 'writes-once' }, {} as never)?.after.slice(1) ?? [];
  const intercepted = [one, two].map((body) => ({ url: () => '/a', postData: () => body, headers: () => headers }));
  let repeats: number | undefined;
  runInNewContext(code.join('\n').replaceAll(': Request', ''), {
    intercepted,
    expect: (actual) => ({ toBe: () => (repeats = actual) }),
  });
  expect(repeats).toBe(Number(isTwice));
  expect(isSentTwice([one, two].map((body) => sent('/a', { body, headers })))).toBe(isTwice);
});

test('a chat box may ignore an empty submit, and a filled form only saves changes', () => {
  const form = (label, ...fields) =>
    ({ submit: { label }, fields: fields.map((field) => ({ type: 'text', label: 'Text', ...field })) }) as never;
  expect(isComposer(form('Send', {}))).toBe(true);
  expect(isComposer(form('Send', { isRequired: true }))).toBe(false);
  expect(isComposer(form('Send', {}, { type: 'email' }))).toBe(false);
  expect(isComposer(form('Redeem', {}))).toBe(false);
  expect(editsRecord(form('Save', { isFilled: true }))).toBe(true);
  expect(editsRecord(form('Save', {}))).toBe(false);
});

test.for([
  [false, 'POST', '/api/logs', { exercise: TYPED }],
  [false, 'POST', '/api/calendar', { eventName: TYPED }],
  [false, 'GET', '/api/health-records', ''],
  [false, 'GET', '/api/metrics', ''],
  [true, 'GET', '/api/health', ''],
  [true, 'POST', '/api/logs', { level: 'info' }],
  [true, 'POST', '/api/autosave', { text: TYPED }],
  [true, 'POST', '/api/e', { event: 'search', term: TYPED }],
] as const)('aside is %s for %s %s with %o', ([isAside, method, path, body]) => {
  expect(looksAside(request(method, path, body), { method, path }, [TYPED])).toBe(isAside);
});

test('a password is recognised however it is encoded', () => {
  const authorization = `Basic ${btoa('ann:pass word!')}`;
  expect(carries(request('GET', '/in?p=pass+word%21'), 'pass word!')).toBe(true);
  expect(carries(request('GET', '/in', '', { authorization }), 'pass word!')).toBe(true);
  expect(carries(request('GET', '/in?p=other'), 'pass word!')).toBe(false);
});

test.for([
  ['Albums', { query: '# all\nfragment A on Album { id } query Albums { albums { ...A } }' }],
  ['createAlbum', [{ query: 'mutation($a: In = { b: 1 }) { createAlbum(a: $a) { id } }' }]],
  ['Persisted', { operationName: 'Persisted', extensions: {} }],
  [undefined, { query: 'red {shoes' }],
] as const)('the GraphQL operation is %s', ([name, body]) => {
  expect(operationOf(request('POST', '/graphql', body))).toBe(name);
});
