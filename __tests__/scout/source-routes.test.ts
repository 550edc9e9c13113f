import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Atlas } from '../../src/scout/source-routes/atlas.js';
import { patternOf } from '../../src/scout/source-routes/pattern.js';
import { readSourceRoutes } from '../../src/scout/source-routes/read-source.js';
import { tempFolder, tempRepository } from '../support/folders.js';
import { answer, bare, links, page, scoutApp } from './app.js';

const using = (name) => ({ 'package.json': JSON.stringify({ dependencies: { [name]: '1' } }) });
const empty = (paths) => Object.fromEntries(paths.split(/\s+/).map((path) => [path, '']));
const changes = (...paths) => new Map(paths.map((path) => [path, new Set([1])]));

async function read(framework, files, changed = new Map()) {
  const folder = tempFolder({ ...using(framework), ...files });
  const declared = await readSourceRoutes(folder, folder, changed);
  return { ...declared, patterns: [...new Set(declared.routes.map(patternOf))].sort().join(' ') };
}

test.each([
  [
    'next',
    `app/page.tsx app/(shop)/cart/page.tsx app/@modal/(.)photo/page.tsx app/@side/stats/page.tsx app/_parts/page.tsx
     app/api/x/route.ts app/docs/[[...slug]]/page.mdx app/test/page.js pages/_app.tsx pages/api/y.ts
     pages/blog/[id].tsx pages/old/index.js pages/old/index.test.js`,
    '/ /blog/:id /cart /docs/:slug* /old /stats /test',
  ],
  ['nuxt', 'app/pages/index.vue app/pages/(a)/b.vue app/pages/u-[id]/edit.vue', '/ /:id/edit /b'],
  [
    '@sveltejs/kit',
    'src/routes/+page.svelte src/routes/(app)/[[lang]]/a/+page@.svelte src/routes/api/+server.ts',
    '/ /:lang?/a',
  ],
  ['astro', 'src/pages/index.astro src/pages/a.md src/pages/_b.astro src/pages/rss.xml.ts', '/ /a'],
  ['@remix-run/react', 'app/routes/_index.tsx app/routes/_in.a_.$id.tsx app/routes/b/route.tsx', '/ /a/:id /b'],
  ['express', 'app/page.tsx pages/a.tsx', ''],
])('reads the pages of %s from file names', async (framework, paths, patterns) => {
  expect((await read(framework, empty(paths))).patterns).toBe(patterns);
});

test('reads React Router elements, with nesting and the routes that a view holds', async () => {
  const { patterns, usesHash } = await read('react-router-dom', {
    'src/App.jsx': `import { HashRouter, Route } from 'react-router-dom'; import Admin from './Admin';
      export default () => <HashRouter><Routes><Route element={<Shell />}>
        <Route index element={<Home />} />
        <Route path="users" element={<Users />}><Route path=":id" element={<User />} /><Route path={'new'} element={<New />} /></Route>
        {/* <Route path="gone" element={<Gone />} /> */}
        <Route path={computed} element={<A />}><Route path="below" element={<B />} /></Route>
        <Route path="old" element={<Navigate to="/" />} /><Route path="admin/*" element={<Admin />} />
        <Route path="*" element={<NotFound />} /></Route></Routes></HashRouter>;`,
    'src/Admin.jsx': `import { Route } from 'react-router-dom';
      export default function Admin() { return <Routes><Route path="/logs" element={<Logs />} /></Routes>; }`,
  });
  expect(patterns).toBe('/ /admin/:rest* /admin/logs /users /users/:id /users/new');
  expect(usesHash).toBe(true);
});

test("reads React Router's route configuration", async () => {
  const { patterns } = await read('react-router', {
    'app/routes.ts': `import { index, layout, prefix, route } from '@react-router/dev/routes';
      export default [index('home.tsx'), route('feed', 'feed.ts'),
        layout('shell.tsx', [...prefix('shop', [index('shop.tsx'), route(':id', 'item.tsx')])])] satisfies RouteConfig;`,
  });
  expect(patterns).toBe('/ /shop /shop/:id');
});

test('reads Vue Router, and takes no menu for a table of routes', async () => {
  const { patterns } = await read('vue-router', {
    'src/router/index.ts': String.raw`import { more } from './more';
      const menu = [{ path: '/menu', label: 'Menu', children: [{ path: 'item' }] }];
      const routes = [{ path: '/a', component: A, children: [{ path: ':id(\\d+)', component: B }, { path: '/top', component: C }, ...more] },
        { path: '/old', redirect: '/a' }, { path: '/:all(.*)*', component: NotFound }];`,
    'src/router/more.ts': `export const more = [{ path: 'more', component: () => import('../More.vue') }];`,
  });
  expect(patterns).toBe('/a /a/:id /a/more /top');
});

test('reads Angular through lazy modules, and ties a template to its route', async () => {
  const files = {
    'src/app/app.routes.ts': `export const routes: Routes = [{ path: '', component: Home }, { path: '**', component: Lost },
      { path: 'admin', loadChildren: () => import('./admin.module').then((m) => m.AdminModule) }];`,
    'src/app/admin.module.ts': `import { AdminRouting } from './admin-routing.module';`,
    'src/app/admin-routing.module.ts': `import { Users } from './users.component';
      const routes: Routes = [{ path: '', children: [{ path: 'users', component: Users }] }];`,
    'src/app/users.component.ts': `@Component({ templateUrl: './users.component.html' }) export class Users {}`,
    'src/app/users.component.html': '',
  };
  const { patterns, touched } = await read('@angular/router', files, changes('src/app/users.component.html'));
  expect(patterns).toBe('/ /admin/users');
  expect(touched.map(patternOf)).toEqual(['/admin/users']);
});

test('finds the routes that a change touches in one package of a monorepo, nearest first', async () => {
  const root = tempRepository({
    'web/package.json': using('next')['package.json'],
    'web/tsconfig.json': '{ // aliases\n"compilerOptions": { "paths": { "#ui/*": ["./parts/*"] } } }',
    'web/app/a/page.tsx': `import { Card } from '#ui/card';`,
    'web/parts/card/index.tsx': `import { price } from '@/lib/price';`,
    ...empty(`web/lib/price.ts web/app/b/page.tsx web/app/c/layout.tsx web/app/c/d/page.tsx web/app/e/page.tsx
      web/app/demo/package.json web/app/demo/page.tsx other/app/e/page.tsx`),
  });
  const changed = changes('web/lib/price.ts', 'web/app/b/page.tsx', 'web/app/c/layout.tsx', 'other/app/e/page.tsx');
  const { routes, touched } = await readSourceRoutes(join(root, 'web'), root, changed);
  expect(routes.map(patternOf)).toEqual(['/a', '/b', '/c/d', '/e']);
  expect(touched.map(patternOf)).toEqual(['/b', '/a', '/c/d']);
});

test.each([
  ['/', false, '/users/new'],
  ['/shop/', false, '/shop/users/new'],
  ['/shop/about', false, '/shop/users/new'],
  ['/app.html', true, '/app.html#/users/new'],
])('places routes under the start %s', (start, usesHash, address) => {
  const routes = [['about'], ['users', 'new'], ['users', ':id']].map((segments) => ({ segments, files: [] }));
  const atlas = new Atlas({ routes, touched: [], usesHash }, start);
  expect(atlas.unlinked).toContain(address);
  atlas.meet(`${address}/`);
  expect(atlas.unlinked).not.toContain(address);
  expect(atlas.unmatched).toEqual([address.replace('new', ':id')]);
  atlas.meet(address.replace('new', '7'));
  expect(atlas.unmatched).toEqual([]);
});

test('visits touched routes first and unlinked ones last, and blames the app for no wrong guess', async () => {
  const folder = tempFolder({
    ...using('next'),
    ...empty(`pages/hidden.js pages/gone.js pages/unrouted.js pages/crash.js pages/blank.js pages/logout.js
      pages/items/[id].js pages/users/[id].js`),
  });
  const run = await scoutApp(
    {
      '/': page(links('/plain', '/blank', '/items/1')),
      '/plain': page(),
      '/items/1': page(),
      '/hidden': page('<script>throw new Error("Broken")</script>'),
      '/crash': answer(500),
      '/blank': bare(''),
      '/unrouted': page('<script>console.error("NG04002: Cannot match any routes")</script>'),
    },
    { workingDirectory: folder, workers: 1 },
    { workspace: folder, changedLines: changes('pages/blank.js', 'pages/items/[id].js') },
  );
  expect(run.findings.map(({ rule, routes }) => `${rule} ${routes.join()}`).sort()).toEqual([
    'blank-page /blank',
    'page-load-failed /crash',
    'uncaught-error /hidden',
  ]);
  const order = [...new Set(run.requests)].filter((request) => /blank|items|plain|hidden|logout/.test(request));
  expect(order).toEqual(['GET /blank', 'GET /items/1', 'GET /plain', 'GET /hidden']);
  expect(run.gaps).toContain('The source declares `/users/:id`, to which no link led.');
}, 120_000);
