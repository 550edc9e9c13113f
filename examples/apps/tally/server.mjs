import { asset, redirect, serve } from '../shared/serve.mjs';
import { api } from './api.mjs';

const folder = new URL('./', import.meta.url);
const files = new URL('public/', folder);

serve(folder, (request) => {
  const { path, defect, planted } = request;
  if (path.startsWith('/api/')) return api(request);
  if (path === '/defects.js') {
    const body = `export const defect = (id) => ${JSON.stringify(planted)}.includes(id);`;
    return { status: 200, headers: { 'content-type': 'text/javascript' }, body };
  }
  if (path === '/changelog/') return redirect('/changelog');
  if (path === '/changelog' && defect('changelog-redirect-loop')) return redirect('/changelog/');
  return asset(files, path.includes('.') ? path : '/index.html') ?? { status: 404 };
});
