import { expect, it } from 'vitest';
import { tempRepository } from '../support/folders.js';
import { frame, locatorFor } from './app.js';

const STACK = [frame('/api.js', 2), frame('/settings.js', 1)];

function locatorOver(request, changed = {}, before = '') {
  const workspace = tempRepository({
    'api.js': `export function api(path, url) { ${before}\n  return ${request};\n}`,
    'settings.js': "api('/settings');",
  });
  return locatorFor(workspace, { serveRoot: workspace, changed });
}

it.each([
  ['fetch(`/api${path}`, { method })', 'settings.js:1'],
  ['fetch(BASE + path)', 'settings.js:1'],
  ['axios.get(url)', 'settings.js:1'],
  ['fetch(`/api/orders/${id}`)', 'api.js:2'],
  ["fetch('/api/path')", 'api.js:2'],
])('a stack through %s leads to %s', async (request, place) => {
  expect(await locatorOver(request)(...STACK)).toBe(place);
});

it('keeps the helper when it changed, names the address itself, or is all there is', async () => {
  expect(await locatorOver('fetch(url)', { 'api.js': [2] })(...STACK)).toBe('api.js:2');
  expect(await locatorOver('fetch(url)', {}, "const url = '/api/orders';")(...STACK)).toBe('api.js:2');
  expect(await locatorOver('fetch(url)')(STACK[0])).toBe('api.js:2');
});
