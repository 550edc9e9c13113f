import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';

const TYPES = { '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml', '.html': 'text/html' };

export const html = (body, status = 200) => ({ status, headers: { 'content-type': 'text/html; charset=utf-8' }, body });
export const json = (value, status = 200) => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(value),
});
export const redirect = (location, headers) => ({ status: 303, headers: { location, ...headers } });

/** A file of `folder`, or of the folder that both apps share. */
export function asset(folder, path) {
  const type = TYPES[extname(path)];
  if (!type || !/^[\w/-]+\.\w+$/.test(path)) return undefined;
  const file = [folder, new URL('public/', import.meta.url)].map((base) => new URL(`.${path}`, base)).find(existsSync);
  return file && { status: 200, headers: { 'content-type': `${type}; charset=utf-8` }, body: readFileSync(file) };
}

/** Cookies are shared between ports, so the name holds the port and the twins can run side by side. */
function sessionsOf(accounts, port) {
  const name = `session${port}`;
  const users = new Map();
  return {
    userOf: (cookies = '') => users.get(cookies.split('; ').find((cookie) => cookie.startsWith(`${name}=`))),
    signIn({ username, password }) {
      const user = accounts.find((account) => account.username === username && account.password === password);
      if (!user) return undefined;
      const cookie = `${name}=${randomUUID()}`;
      users.set(cookie, user);
      return { 'set-cookie': `${cookie}; Path=/; HttpOnly; SameSite=Lax` };
    },
    signOut: () => ({ 'set-cookie': `${name}=; Path=/; Max-Age=0` }),
  };
}

async function fieldsOf(request) {
  const body = await text(request);
  const isJson = request.headers['content-type']?.includes('json');
  return isJson ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(body));
}

/** Starts the app in `folder`. `answer` is given `defect(id)`, which is true except in the healthy twin. */
export function serve(folder, answer) {
  const { values } = parseArgs({ options: { port: { type: 'string', default: '0' }, healthy: { type: 'boolean' } } });
  const { roles, defects } = JSON.parse(readFileSync(new URL('key.json', folder), 'utf8'));
  const planted = values.healthy ? [] : defects.map(({ id }) => id);
  const defect = (id) => planted.includes(id);
  let sessions;

  async function replyTo(request) {
    const { pathname: path, searchParams: query } = new URL(request.url, 'http://127.0.0.1');
    const [fields, user] = [await fieldsOf(request), sessions.userOf(request.headers.cookie)];
    return answer({ method: request.method, path, query, fields, user, sessions, defect, planted });
  }

  const server = createServer((request, response) => {
    void replyTo(request)
      .catch(() => html('<!doctype html><html lang="en"><title>Error</title><h1>Internal Server Error</h1>', 500))
      .then(({ status, headers, body }) => response.writeHead(status, headers).end(body));
  });
  server.listen(Number(values.port), '127.0.0.1', () => {
    const { port } = server.address();
    sessions = sessionsOf(roles, port);
    console.log(`http://127.0.0.1:${port}`);
  });
}
