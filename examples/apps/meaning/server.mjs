import { readdirSync } from 'node:fs';
import { asset, html, json, serve } from '../shared/serve.mjs';
import { bookings } from './data.mjs';
import { layout } from './layout.mjs';

const folder = new URL('./', import.meta.url);
const names = readdirSync(new URL('pages/', folder)).sort();
const pages = await Promise.all(names.map((name) => import(`./pages/${name}`)));
const requested = [];

serve(folder, (request) => {
  const { method, path, fields } = request;
  if (method === 'POST' && path === '/api/requests') return json({ id: bookings.length + requested.push(fields) }, 201);
  const page = pages.find((one) => one.path === path || one.matches?.(path));
  if (page) return html(layout(page.titleOf?.(request) ?? page.title, page.render(request)));
  return asset(new URL('public/', folder), path) ?? html(layout('Page not found', '<p>It may have moved.</p>'), 404);
});
