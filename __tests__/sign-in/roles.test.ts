import { expect, test } from 'vitest';
import { verdictOn } from '../../src/scout/sign-in/roles/checker.js';
import { marksOf } from '../../src/scout/sign-in/roles/marks.js';
import { answer, json, links, page, redirect, scoutApp } from '../scout/app.js';
import { html, members, PASSWORD, QUIET } from './members.js';

const roles = ['member', 'admin'].map((name) => ({ name, username: name, password: PASSWORD }));
const asks = (...paths) =>
  `<script>${paths.map((path) => `fetch('${path}').then((got) => got.text());`).join('')}</script>`;

test('reports what only one role is meant to read, and none of its look-alikes', async () => {
  const { only, login } = members();
  const secret = '<p>Payroll of March</p><p>Total 81,250</p>';
  const forAdmin = (otherwise, content: unknown = secret) => only((user) => (user === 'admin' ? content : otherwise));
  const adminHome =
    links('/payroll', '/sent-away', '/forbidden', '/public', '/own') +
    asks('/api/salaries', '/api/closed', '/api/own', '/api/public', '/api/shell', '/api/countries');
  const result = await scoutApp(
    {
      '/login': login,
      '/': forAdmin(links('/tasks'), adminHome),
      '/tasks': only(() => '<p>Water the plants</p><p>Due: Invalid Date</p>'),
      '/payroll': only(() => `${secret}<p>Made at ${performance.now()}</p><p>Bonus: NaN</p>`),
      '/sent-away': forAdmin(redirect('/login')),
      '/forbidden': forAdmin('You may not see this.'),
      '/public': page('<p>Opening hours</p><p>Nine to five</p>'),
      '/own': only((user) => `<p>Your profile</p><p>Your name</p><p>${user}</p>`),
      '/api/salaries': only(() => json([{ post: 'Engineer', salary: 71_000 }])),
      '/api/countries': only(() => json(['Norway', 'Portugal'])),
      '/api/closed': forAdmin(answer(403), json(['one', 'two'])),
      '/api/own': only((user) => json({ user, theme: 'dark', language: 'English' })),
      '/api/public': json(['red', 'green']),
      '/api/shell': forAdmin(html(page()), json(['one', 'two'])),
    },
    { roles, rules: QUIET },
  );
  const told = result.findings.map(({ rule, role, proof, expectation, routes }) =>
    [rule, role, expectation.target ?? routes[0], proof].join(' '),
  );
  expect(told.toSorted()).toEqual([
    'junk-text admin /payroll reproduced',
    'junk-text member /tasks reproduced',
    'role-leak member /api/salaries reproduced',
    'role-leak member /payroll reproduced',
  ]);
  expect(result.rulesAt('/payroll')).toContain('role-leak');
  const leaks = JSON.stringify(result.findings.filter(({ rule }) => rule === 'role-leak'));
  expect(leaks).toContain('Fields: post, salary');
  expect(leaks).not.toMatch(/Engineer|81,250/);
});

test("the first role is tried on a later one's pages, once a refusal shows that it is not above it", async () => {
  const { only, login } = members();
  const result = await scoutApp(
    {
      '/login': login,
      '/': only((user) => (user === 'seller' ? links('/payouts', '/stock') : '<p>Nothing bought yet</p>')),
      '/payouts': only(() => '<p>Paid in March</p><p>Total 81,250</p>'),
      '/stock': only((user) => (user === 'seller' ? '<p>Teapots</p><p>Kettles</p>' : answer(403))),
    },
    { roles: ['buyer', 'seller'].map((name) => ({ name, username: name, password: PASSWORD })), rules: QUIET },
  );
  expect(result.findings).toMatchObject([{ rule: 'role-leak', role: 'buyer', routes: ['/payouts'] }]);
});

test('a leak is closed by a refusal, and not by other records', () => {
  const marks = marksOf(['Ann Lee', 'Bo Dahl']);
  const answers = [['Bo Dahl', 'Ann Lee'], ['Ann Lee', 'Cy Roth'], [], ['Access denied']];
  expect(answers.map((values) => verdictOn(marks, values))).toEqual(['fails', 'unknown', 'holds', 'holds']);
});
