import { readdirSync } from 'node:fs';
import { asset, html, json, redirect, serve } from '../shared/serve.mjs';
import { list } from '../shared/public/markup.js';
import { layout } from './layout.mjs';

const folder = new URL('./', import.meta.url);
const names = readdirSync(new URL('pages/', folder)).sort();
const pages = await Promise.all(names.map((name) => import(`./pages/${name}`)));
const inbox = [];

const notice = (request, title, text, status) => html(layout(request, title, `<p>${text}</p>`), status);

function write(request) {
  const { path, fields, sessions } = request;
  if (path === '/sign-out') return redirect('/', sessions.signOut());
  if (path === '/sign-in') {
    const cookie = sessions.signIn(fields);
    return cookie ? redirect('/staff', cookie) : redirect('/sign-in?failed');
  }
  inbox.push({ path, fields });
  return path.startsWith('/api/') ? json({ received: inbox.length }, 201) : redirect(`${path}?sent`);
}

function show(page, request) {
  const opensTo = (other) => !other.roles || other.roles.includes(request.user?.role);
  if (page.roles && !request.user) return redirect('/sign-in');
  if (!opensTo(page) && !page.unguarded?.(request)) {
    return notice(request, 'Not allowed', 'Your account may not open this page.', 403);
  }
  const children = pages.filter((child) => child.parent === page.path && opensTo(child));
  const links = children.length > 0 ? list(children.map(({ path, title }) => `<a href="${path}">${title}</a>`)) : '';
  return html(page.document?.(request) ?? layout(request, page.title, page.render(request) + links));
}

serve(folder, (request) => {
  if (request.method === 'POST') return write(request);
  const page = pages.find(({ path, matches }) => path === request.path || matches?.(request.path));
  if (page) return show(page, request);
  const endpoint = pages.find(({ api }) => api?.[request.path])?.api[request.path];
  if (endpoint) return json(endpoint(request));
  return (
    asset(new URL('public/', folder), request.path) ?? notice(request, 'Page not found', 'It may have moved.', 404)
  );
});
