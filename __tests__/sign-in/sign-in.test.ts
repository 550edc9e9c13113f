import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { Secrets } from '../../src/base/secrets.js';
import { answer, bare, json, links, page, redirect, runScout, scoutApp, startApp } from '../scout/app.js';
import { tempFolder } from '../support/folders.js';
import { fieldsOf, form, html, members, PASSWORD, QUIET } from './members.js';

const ACCOUNT = { username: 'author@example.com', password: PASSWORD, rules: QUIET };
const writesIn = (requests) => requests.filter((request) => !request.startsWith('GET'));

function stateFile(state) {
  const path = join(tempFolder(), 'state.json');
  writeFileSync(path, JSON.stringify(state));
  return path;
}

test('signs in where the start page leads, lets no other write out, and signs in again when the session ends', async () => {
  const { sessions, only, login } = members();
  const secrets = new Secrets();
  const tokens = new Set<string>();
  let isEnded = false;
  const result = await scoutApp(
    {
      '/login': login,
      '/': only((user, token) => {
        tokens.add(token);
        return `${links('/first')}<script>fetch('/seen', { method: 'POST', body: '${user}' })</script>`;
      }),
      '/first': only(() => {
        if (!isEnded) sessions.clear();
        isEnded = true;
        return links('/second');
      }),
      '/second': only(() => 'Behind the form'),
    },
    ACCOUNT,
    { secrets },
  );
  expect(result.status).toBe('complete');
  expect(result.findings).toEqual([]);
  expect(result.rulesAt('/second')).toContain('uncaught-error');
  expect(writesIn(result.requests)).toEqual(['POST /login?next=/', 'POST /login?next=/']);
  expect([...tokens, PASSWORD].map((secret) => secrets.redact(secret))).toEqual(['***', '***', '***']);
});

test('a wrong password is tried once, and the page is quoted', async () => {
  const { only, login } = members();
  const app = await startApp({ '/login': login, '/': only(() => '') });
  const error = await runScout(app.url, { ...ACCOUNT, password: 'a wrong one' }).catch((thrown) => thrown);
  app.close();
  expect(error).toMatchObject({
    name: 'SetupError',
    message: expect.stringContaining('`Those details are not ours.`'),
  });
  expect(writesIn(app.requests)).toHaveLength(1);
});

test('goes through the steps of a sign-in service, but only of one in `origins`', async () => {
  const { admit, sessions } = members();
  const key = new TOTP();
  const step = (fields, isRight, next) => async (request, response) => {
    const passes = request.method === 'POST' && isRight(await fieldsOf(request));
    (passes ? redirect(next()) : html(form(fields)))(request, response);
  };
  const digits = '<input name="d" maxlength="1" oninput="form.code.value += value">'.repeat(6);
  const service = await startApp({
    '/': step(
      '<input name="email" type="email">',
      ({ email }) => email === ACCOUNT.username,
      () => '/two',
    ),
    '/two': step(
      '<input name="p" type="password">',
      ({ p }) => p === PASSWORD,
      () => '/three',
    ),
    '/three': step(
      `${digits}<input name="code" type="hidden">`,
      ({ code }) => key.validate({ token: code }) !== null,
      () => `${app.url}/callback`,
    ),
  });
  const app = await startApp({
    '/': (request, response) =>
      html(page(sessions.size > 0 ? links('/orders') : '<a href="/enter">Log in</a>'))(request, response),
    '/enter': redirect(service.url),
    '/callback': (request, response) => admit(response, 'author') && redirect('/')(request, response),
    '/orders': page('Orders'),
  });
  const settings = { ...ACCOUNT, totpSecret: key.secret.base32 };
  await expect(runScout(app.url, settings)).rejects.toThrow('add it to `origins`');
  expect(service.requests).toEqual([]);
  const result = await runScout(app.url, { ...settings, origins: [service.url] });
  for (const server of [app, service]) server.close();
  expect(result.visited).toEqual(['/', '/orders']);
});

test('a token in session storage reaches every page, and may be refreshed', async () => {
  const shell = (link) =>
    bare(`<main></main><script type="module">
      const body = JSON.stringify({ refreshToken: sessionStorage.refreshToken });
      const { ok } = await fetch('/api/refresh', { method: 'POST', body });
      document.querySelector('main').innerHTML = ok ? '<h1>Orders</h1>${links(link)}' : '<h1>Sign in</h1><button>Go</button>';
    </script>`);
  const refresh = (request, response) =>
    request.once('data', (body) => (String(body).includes('r3fr3sh-m3') ? json({}) : answer(401))(request, response));
  const origins = [{ origin: 'http://localhost:1', sessionStorage: [{ name: 'refreshToken', value: 'r3fr3sh-m3' }] }];
  const result = await scoutApp(
    { '/': shell('/a'), '/a': shell('/b'), '/b': shell('/'), '/api/refresh': refresh },
    { storageState: stateFile({ origins }), rules: QUIET },
  );
  expect([result.visited, result.gaps]).toEqual([['/', '/a', '/b'], '']);
});

test('follows a cookie that each page replaces, and says so when the session is gone for good', async () => {
  const { sessions, admit, only, login } = members();
  sessions.set('first0token', 'author');
  const rotating = (body) =>
    only((user, token, response) => {
      sessions.delete(token);
      if (body !== 'last') admit(response, user);
      return body === 'last' ? links('/late') : body;
    });
  const result = await scoutApp(
    {
      '/login': login,
      '/': rotating(links('/a', '/b', '/c')),
      '/a': rotating('A'),
      '/b': rotating('B'),
      '/c': rotating(links('/last')),
      '/last': rotating('last'),
      '/late': rotating('Late'),
    },
    {
      storageState: stateFile({ cookies: [{ name: 'sid', value: 'first0token', domain: '127.0.0.1' }] }),
      rules: QUIET,
    },
  );
  expect(result.visited).toEqual(expect.arrayContaining(['/a', '/b', '/c', '/last']));
  expect(result.status).toBe('partial');
  expect(result.gaps).toMatch(/needs signing in: `\/late`[^]*The session was lost/);
});

test('a picture is the same whatever token the page shows', async () => {
  const { only, login } = members();
  const show = only((_user, token) => `<p>Key ${token}</p><input aria-label="Key" value="${token}"><p>Total: NaN</p>`);
  const pictureOf = async () => {
    const { files, findings } = await scoutApp({ '/login': login, '/': show }, ACCOUNT);
    return files.get(findings[0].screenshot);
  };
  expect(Buffer.compare(await pictureOf(), await pictureOf())).toBe(0);
});
