import { expect, test } from 'vitest';
import { parseCommand } from '../../src/rounds/command.js';

test.each([
  ['/outrider review', { kind: 'review', full: false }],
  ['Thanks!\r\n\r\n  /Outrider REVIEW Full \r\n', { kind: 'review', full: true }],
  ['/outrider scout the /Cart page', { kind: 'scout', focus: 'the /Cart page' }],
  ['/outrider show the Checkout  button', { kind: 'show', what: 'the Checkout button' }],
  ['/outrider fix `3f9a1c07` push', { kind: 'fix', subject: '3f9a1c07', push: true }],
  ['/outrider pause while I rebase', { kind: 'pause' }],
  ['```\ncode\n```\n/outrider retry', { kind: 'retry' }],
  ['```inline```\n/outrider resume', { kind: 'resume' }],
  [
    '/outrider dismiss `3F9A1C07`, 0000aaaa,0000bbbb On purpose',
    { kind: 'dismiss', ids: ['3f9a1c07', '0000aaaa', '0000bbbb'], why: 'On purpose' },
  ],
  ['/outrider dismiss 3f9a1c07\n/outrider dismiss 0000aaaa', { kind: 'dismiss', ids: ['3f9a1c07', '0000aaaa'] }],
])('%j is a command', (body, command) => {
  expect(parseCommand(body)).toEqual(command);
});

test.each([
  'Try /outrider review',
  '`/outrider review`',
  '> /outrider review',
  '    /outrider review',
  '\t/outrider review',
  '```\n/outrider review\n```',
  '````\n```\n/outrider review\n````',
  '~~~sh\n/outrider review',
  '<!--\n/outrider review\n-->',
  '/outriders review',
  '/outrider pause\n\n<!-- outrider:finding outrider 3f9a1c07 -->',
])('%j is not', (body) => {
  expect(parseCommand(body)).toBeUndefined();
});

test.each([
  ['/outrider', 'one of these'],
  ['/outrider @everyone', 'no such command'],
  ['/outrider review everything', 'Only `full`'],
  ['/outrider dismiss 3f9a', "needs a finding's id"],
  ['/outrider show', '`show` needs'],
  ['/outrider fix', "a finding's id"],
  ['/outrider pause\n/outrider review', 'one command'],
])('%j is a mistake', (body, problem) => {
  expect(parseCommand(body)).toEqual({
    kind: 'mistake',
    problem: expect.stringContaining(problem),
    usage: expect.stringMatching(/^\/outrider /),
  });
});

test('in a thread, a dismissal needs no id', () => {
  expect(parseCommand('/outrider dismiss as agreed', 'thread')).toEqual({ kind: 'dismiss', ids: [], why: 'as agreed' });
});
