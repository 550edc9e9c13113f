import { symlinkSync, truncateSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../src/app/static-server.js';
import { tempFolder } from '../support/folders.js';

/** Sends paths exactly as written, which fetch would tidy. */
async function serve(folder) {
  const server = await serveFolder(folder);
  onTestFinished(() => server.close());
  return (path, accept = 'text/html') =>
    new Promise((resolve) => {
      get(server.url, { path, headers: { accept } }, (response) => {
        void text(response).then((body) => resolve(`${response.statusCode} ${response.headers.location ?? body}`));
      });
    });
}

const SITE = {
  'index.html': '<a href="about">x</a><script></script>',
  'about.html': 'about',
  'docs/index.html': 'docs',
  'é ü.html': 'accents',
};

test('clean URLs', async () => {
  const ask = await serve(tempFolder(SITE));
  expect(await ask('/about?x=1')).toBe('200 about');
  expect(await ask('/about/')).toBe('301 /about');
  expect(await ask('//docs?x=1')).toBe('301 /docs/?x=1');
  expect(await ask('/docs/')).toBe('200 docs');
  expect(await ask('/%C3%A9%20%C3%BC')).toBe('200 accents');
  expect(await ask('/%zz')).toBe('400 Bad request');
});

test('a site of several pages keeps its 404s', async () => {
  expect(await (await serve(tempFolder(SITE)))('/missing')).toBe('404 Not found');
  expect(await (await serve(tempFolder({ ...SITE, '404.html': 'lost' })))('/missing')).toBe('404 lost');
});

test('a single-page app gets its shell for pages, and not for assets or data', async () => {
  const ask = await serve(tempFolder({ 'index.html': '<script></script>', 'legal.html': '' }));
  expect(await ask('/users/j.doe')).toBe('200 <script></script>');
  expect(await ask('/logo.png')).toBe('404 Not found');
  expect(await ask('/api/users', 'application/json')).toBe('404 Not found');
});

test('an index that is too large to read is no shell, and the rest is served', async () => {
  const folder = tempFolder({ 'index.html': '<script></script>', 'about.html': 'about' });
  truncateSync(join(folder, 'index.html'), 600e6);
  const ask = await serve(folder);
  expect([await ask('/about'), await ask('/missing')]).toEqual(['200 about', '404 Not found']);
});

test.each([
  '/../secret.txt',
  '/%2e%2e/secret.txt',
  '/..%2fsecret.txt',
  '/..%5csecret.txt',
  '/a%00',
  '/.git/config',
  '/.env',
  '/leak.html',
])('%s gives nothing away', async (path) => {
  const folder = tempFolder({
    'secret.txt': 'secret',
    'site/index.html': '',
    'site/.git/config': 'secret',
    'site/.env': 'secret',
  });
  symlinkSync(join(folder, 'secret.txt'), join(folder, 'site/leak.html'));
  expect(await (await serve(join(folder, 'site')))(path)).toBe('404 Not found');
});

test('a link to a shared script outside the folder is followed', async () => {
  const folder = tempFolder({ 'shared/lib.js': 'lib', 'site/index.html': '' });
  symlinkSync(join(folder, 'shared/lib.js'), join(folder, 'site/lib.js'));
  expect(await (await serve(join(folder, 'site')))('/lib.js', '*/*')).toBe('200 lib');
});
