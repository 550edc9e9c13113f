import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Secrets } from '../../src/base/secrets.js';
import { changedPages } from '../../src/scout/frontier/changed-pages.js';
import { Frontier } from '../../src/scout/frontier/frontier.js';
import { runInOrder } from '../../src/scout/frontier/in-order.js';
import { hazardOf } from '../../src/scout/frontier/link-safety.js';
import { Site } from '../../src/scout/frontier/site.js';
import { readSitemaps } from '../../src/scout/frontier/sitemap.js';
import { resourceKey, templateOf } from '../../src/scout/frontier/template.js';
import { errorKey } from '../../src/scout/rules/errors.js';
import { tempFolder } from '../support/folders.js';

const site = new Site('http://localhost:3000/');

function walk(linksOf, limit = 2000) {
  const frontier = new Frontier();
  frontier.add('/', 'start');
  for (let stop; frontier.taken.length < limit && (stop = frontier.take());) {
    for (const route of linksOf(stop.route)) frontier.add(route, 'link', stop);
  }
  return frontier.taken;
}

test.each([
  ['http://localhost:3000/a?utm_medium=x&id=2#top', '/a?id=2'],
  ['http://127.0.0.1:3000/#/inbox', '/#/inbox'],
  ['http://localhost:3000//other.example/x', '//other.example/x'],
  ['http://localhost:3001/', undefined],
  ['mailto:someone@example.invalid', undefined],
])('the route of %s is %s', (address, route) => {
  expect(site.routeOf(address)).toBe(route);
});

test.each([
  ['/orders/17', '/orders/18', true],
  ['/view/4fGh7KpQzW2mXbN9cRtYvL', '/view/aZ3kLmQ8rTxVbNw5YcHdPe', true],
  ['/#/u/0b9e4c1a-1111-4222-8333-444455556666', '/#/u/1c9e4c1a-1111-4222-8333-444455556666', true],
  ['/events/2026/may', '/events/2027/june', true],
  ['/list?page=2&sort=name', '/list?sort=date&page=9', true],
  ['/index.php?page=about', '/index.php?page=contact', false],
  ['/whatsnew/3.10.html', '/whatsnew/3.11.html', false],
  ['/api/getElementById', '/api/getElementsByTagName', false],
  ['/library/base64.html', '/library/sha256.html', false],
])('%s and %s share a template: %s', (a, b, same) => {
  expect(templateOf(a) === templateOf(b)).toBe(same);
});

test.each([
  ['/assets/index-B3xK9_aQ.js', '/assets/index-Dz-1mmPe.js', true],
  ['/js/main.3f9a1c07.chunk.js?v=1', '/js/main.77aa01bc.chunk.js?v=2', true],
  ['/img/team-portrait.png', '/img/team-building.png', false],
  ['/img/hero-banner01.png', '/img/hero-banner02.png', false],
  ['/img/photo-20240101.png', '/img/photo.png', false],
  ['/_next/image?url=%2Fa.png', '/_next/image?url=%2Fb.png', false],
])('%s and %s are one resource: %s', (a, b, same) => {
  expect(resourceKey(a) === resourceKey(b)).toBe(same);
});

test.each([
  ['TypeError: t.map is not a function', 'TypeError: Ke.map is not a function', true],
  ['Timed out after 31 ms at http://localhost:3000/a/7', 'Timed out after 290 ms at http://localhost:3000/a/8', true],
  ['Minified React error #418', 'Minified React error #310', false],
  ["Cannot read properties of null (reading 'a')", "Cannot read properties of null (reading 'b')", false],
])('"%s" and "%s" are one error: %s', (a, b, same) => {
  const keyOf = (text) => errorKey({ channel: 'exception', text, stack: [] }, site);
  expect(keyOf(a) === keyOf(b)).toBe(same);
});

test.each([
  ['/accounts/logout/', '', 'sign-out'],
  ['/users/sign_out', '', 'sign-out'],
  ['/logout.html', 'Bye', 'sign-out'],
  ['/index.php?action=logout', '', 'sign-out'],
  ['/session/end', 'Log out', 'sign-out'],
  ['/posts/3/delete', '', 'destructive'],
  ['/deleteUser.php?id=3', '', 'destructive'],
  ['/cart?remove=3', '', 'destructive'],
  ['/x/3', 'Delete this order', 'destructive'],
  ['/docs/17/delete', 'Delete', 'destructive'],
  ['/docs/plan/delete', 'Delete', 'destructive'],
  ['/blog/hello/delete', '', 'destructive'],
  ['/help/logout', 'Log out', 'sign-out'],
  ['/docs/delete-a-project', 'Delete a project', undefined],
  ['/docs/api/delete.html', 'delete', undefined],
  ['/guides/logout', 'Adding logout to your app', undefined],
  ['/how-to-delete-your-account', 'How to delete your account', undefined],
  ['/deleted-items', 'Deleted items', undefined],
  ['/reset-password', 'Reset password', undefined],
  ['/users/?o=', 'Remove from sorting', undefined],
  ['/orders', 'Cancel', undefined],
  ['/blog-outline', 'Catalog outlet', undefined],
  ['/shops/del-mar', 'Del Mar', undefined],
])('%s named "%s" is %s', (route, text, hazard) => {
  expect(hazardOf(route, { text, acts: false })).toBe(hazard);
});

describe('the frontier', () => {
  const numbered = (pattern) => (route) => [pattern.replace('N', Number(/\d+/.exec(route)?.[0] ?? 0) + 1)];

  test.each([
    ['pagination', numbered('/list?page=N')],
    ['a numbered series', numbered('/week-N')],
    ['a relative link on every page', (route) => [`${route}more/`]],
    ['facets', (route) => 'abcdef'.split('').map((name) => `${route}${route.includes('?') ? '&' : '?'}${name}=on`)],
  ])('comes to the end of %s', (_name, linksOf) => {
    expect(walk(linksOf).length).toBeLessThan(30);
  });

  const manual = Array.from({ length: 500 }, (_, n) => `/docs/topic-${n}.html`);

  test('keeps 500 distinct pages', () => {
    expect(walk(() => manual)).toHaveLength(501);
  });

  test('does not let one section use up the visits', () => {
    const taken = walk((route) => (route === '/shop' ? ['/shop/cart'] : [...manual, '/shop']), 10);
    expect(taken).toContain('/shop/cart');
  });
});

test('jobs are chosen in the same order whatever the workers and delays', async () => {
  async function chosen(workers, delays) {
    const waiting = [1];
    const order: number[] = [];
    await runInOrder({
      workers,
      next: () => (order.length < 40 ? waiting.pop() : undefined),
      async run(job: number) {
        order.push(job);
        for (let left = delays[job % delays.length]; left > 0; left--) await tick();
        return [job * 2, job * 2 + 1];
      },
      takeIn: (_job, found) => void waiting.push(...found),
    });
    return order;
  }
  const alone = await chosen(1, [0]);
  const timing = [fc.integer({ min: 1, max: 12 }), fc.array(fc.nat(6), { minLength: 1 })] as const;
  const holds = fc.asyncProperty(...timing, async (workers, delays) => {
    expect(await chosen(workers, delays)).toEqual(alone);
  });
  await fc.assert(holds, { seed: 1, numRuns: 30 });
});

test('a sitemap that lists itself, other sites and broken XML gives what it can', async () => {
  const files = {
    '/sitemap.xml':
      '<sitemapindex><sitemap><loc>/sitemap.xml</loc></sitemap><sitemap><loc>/b.xml</loc></sitemap></sitemapindex>',
    '/b.xml': `<urlset><url><loc>https://shop.example/a?x=1&amp;y=2</loc></url><url><loc><![CDATA[https://shop.example/b]]></loc></url>
      <url><loc>https://blog.example/c</loc></url><url><loc>http://localhost:3000/d</loc></url><url><lo`,
  };
  expect(await readSitemaps(site, async (route) => Buffer.from(files[route] ?? ''))).toEqual([
    { route: '/a?x=1&y=2', borrowed: true },
    { route: '/b', borrowed: true },
    { route: '/d', borrowed: false },
  ]);
});

test("an error that quotes each run's own secret keeps its key, also once the secret is masked", () => {
  const keyWith = (secret, shown = secret) => {
    const secrets = new Secrets();
    secrets.add(secret);
    return errorKey({ text: `Error: no cart for ${shown}` }, new Site(site.origin, [], secrets));
  };
  expect(keyWith('s:plum.Tree')).toBe(keyWith('s:pear.Bush'));
  expect(keyWith('s:plum.Tree')).toBe(keyWith('s:plum.Tree', '***'));
  expect(keyWith('s:plum.Tree')).not.toBe(keyWith('s:plum.Tree', 'guests'));
});

test('changed pages are found when the workspace is reached through a link', async () => {
  const files = { 'site/shop/index.html': '<title>Shop</title>', 'other.html': '<title>Other</title>' };
  const [folder, workspace] = [tempFolder(files), join(tempFolder(), 'link')];
  symlinkSync(folder, workspace, 'junction');
  expect(await changedPages(Object.keys(files), workspace, join(folder, 'site'))).toEqual(['/shop/']);
});
