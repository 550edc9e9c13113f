import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { answer, bare, page, redirect } from '../scout/app.js';

export const PASSWORD = 'correct horse & 9';
export const QUIET = { 'no-focus-indicator': 'off', 'keyboard-trap': 'off', 'dead-end': 'off' };
export const html = (body, status = 200) => answer(status, 'text/html', body);
export const fieldsOf = async (request) => Object.fromEntries(new URLSearchParams(await text(request)));

export const form = (fields, complaint = '') =>
  bare(`<h1>Sign in</h1><p role="alert">${complaint}</p><form method="post">${fields}<button>Continue</button></form>`);
const BOTH = '<label>Email <input name="user"></label><label>Password <input name="password" type="password"></label>';

/** Sessions in a cookie, and a form at `/login` for anyone who knows the password. */
export function members() {
  const sessions = new Map<string, string>();
  const tokenOf = (request) => /sid=(\w+)/.exec(request.headers.cookie ?? '')?.[1];
  function admit(response, user) {
    const token = randomBytes(16).toString('hex');
    sessions.set(token, user);
    response.setHeader('set-cookie', `sid=${token}; HttpOnly; Path=/`);
    return token;
  }
  /** `handle` is given the user and the token, and returns markup or a handler. */
  const only = (handle) => (request, response, url) => {
    const user = sessions.get(tokenOf(request));
    const result = user ? handle(user, tokenOf(request), response) : redirect(`/login?next=${url.pathname}`);
    (typeof result === 'string' ? html(page(result)) : result)(request, response);
  };
  async function login(request, response) {
    if (request.method === 'GET') return html(form(BOTH))(request, response);
    const { user, password } = await fieldsOf(request);
    if (password !== PASSWORD) return html(form(BOTH, 'Those details are not ours.'))(request, response);
    admit(response, user);
    return redirect('/')(request, response);
  }
  return { sessions, admit, only, login };
}
