import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tempFolder, tempRepository } from '../support/folders.js';
import { APP, frame, locatorFor, page, text } from './app.js';

const CART = 'export function total(cart) {\n  return cart.items.length;\n}\n';

/** Maps the start of the generated code to line 2, column 3 of its one source. */
const mapTo = (source, extra = {}) => ({ version: 3, names: [], sources: [source], mappings: 'AACE', ...extra });
const bundleWith = (map) => ({
  '/app.js': 'n.items.length\n//# sourceMappingURL=app.js.map\n',
  '/app.js.map': typeof map === 'string' ? map : JSON.stringify(map),
});
const locateIn = (files, answers, clue = frame('/app.js', 1)) => locatorFor(tempRepository(files), { answers })(clue);

describe('with no source map', () => {
  it('gives the line of a served script or document, outside git too', async () => {
    const workspace = tempFolder({ 'cart.js': CART, 'index.html': page('Home', '<script>boom()</script>') });
    const locate = locatorFor(workspace, { serveRoot: workspace });
    expect(await locate(frame('/cart.js?v=3', 2))).toBe('cart.js:2');
    expect(await locate(frame('/', 3))).toBe('index.html:3');
    expect(await locate(frame('/cart.js', 40), frame('/cart.js', 0))).toBeUndefined();
  });

  it('counts lines as git does', async () => {
    const workspace = tempFolder({ 'a.js': 'const gap = "\u2028";\nboom();\nafter();' });
    expect(await locatorFor(workspace, { serveRoot: workspace })(frame('/a.js', 3))).toBe('a.js:2');
  });

  it('recognises a script by its content, and tells copies apart by path or not at all', async () => {
    const answers = { '/app.js': CART, '/shop/cart.js': CART };
    const copies = { 'shop/cart.js': CART, 'admin/cart.js': CART };
    expect(await locateIn({ 'static/cart.js': CART }, answers, frame('/app.js', 2))).toBe('static/cart.js:2');
    expect(await locateIn(copies, answers, frame('/shop/cart.js', 2))).toBe('shop/cart.js:2');
    expect(await locateIn(copies, answers, frame('/app.js', 2))).toBeUndefined();
  });

  it('does not trust a served path whose answer is something else', async () => {
    const workspace = tempRepository({ 'site/app.js': CART });
    const locate = locatorFor(workspace, { serveRoot: join(workspace, 'site'), answers: { '/app.js': 'a();\nb();' } });
    expect(await locate(frame('/app.js', 2))).toBeUndefined();
  });

  it("finds a template's inline script", async () => {
    const script = '<script>startCheckout(cart)</script>';
    const files = { 'templates/cart.html': `{% extends "base.html" %}\n${script}` };
    const answers = { '/cart': page('Cart', '<h1>Cart</h1>', script) };
    expect(await locateIn(files, answers, frame('/cart', 4))).toBe('templates/cart.html:2');
  });

  it('finds a line of joined files only among the same neighbours', async () => {
    const answers = { '/app.js': `function size(cart) {\n  return cart.items.length;\n}\n${CART}` };
    expect(await locateIn({ 'cart.js': CART }, answers, frame('/app.js', 5))).toBe('cart.js:2');
    expect(await locateIn({ 'cart.js': CART }, answers, frame('/app.js', 2))).toBeUndefined();
  });
});

describe('through a source map', () => {
  it.each([
    '../../src/cart.js',
    'webpack:///./src/cart.js',
    'webpack://_N_E/./src/cart.js?4f2a',
    'turbopack:///[project]/apps/shop/src/cart.js',
    '/@fs/home/runner/work/apps/shop/src/cart.js',
    'file:///C:/work/apps/shop/src/cart.js',
    'C:\\work\\apps\\shop\\src\\cart.js',
  ])('resolves %s in a monorepo', async (source) => {
    const files = { 'apps/shop/src/cart.js': CART.replaceAll('\n', '\r\n'), 'apps/admin/src/cart.js': 'other();\n' };
    expect(await locateIn(files, bundleWith(mapTo(source, { sourcesContent: [CART] })))).toBe(
      'apps/shop/src/cart.js:2',
    );
  });

  it('reads inline, hidden and sectioned maps', async () => {
    const files = { 'src/cart.js': CART };
    const map = mapTo('src/cart.js');
    const inline = `x\n//# sourceMappingURL=data:application/json;charset=utf-8;base64,${btoa(JSON.stringify(map))}`;
    const sectioned = { version: 3, sections: [{ offset: { line: 0, column: 5 }, map }] };
    expect(await locateIn(files, { '/app.js': inline })).toBe('src/cart.js:2');
    expect(await locateIn(files, { ...bundleWith(map), '/app.js': 'x' })).toBe('src/cart.js:2');
    expect(await locateIn(files, bundleWith(sectioned), frame('/app.js', 1, 6))).toBe('src/cart.js:2');
    expect(await locateIn(files, bundleWith(sectioned), frame('/app.js', 1, 2))).toBeUndefined();
  });

  it.each([
    ['an older version', mapTo('src/cart.js', { sourcesContent: [`\n${CART}`] })],
    ['another folder', mapTo('lib/cart.js')],
    ['a line past the end', mapTo('src/cart.js', { mappings: 'AAUE' })],
    ['a dependency', mapTo('../node_modules/shop/src/cart.js', { sourcesContent: [CART] })],
    ['an ignored source', mapTo('src/cart.js', { ignoreList: [0] })],
    ['a page', '<!doctype html>'],
    ['wrong types', { version: 3, sources: 7, mappings: {} }],
    ['damaged segments', mapTo('src/cart.js', { mappings: [[null]] })],
  ])('gives nothing for a map of %s', async (_what, map) => {
    expect(await locateIn({ 'src/cart.js': CART }, bundleWith(map))).toBeUndefined();
  });

  it("reads the map of a module that webpack evaluates, from the page's scripts", async () => {
    const url = 'webpack-internal:///(app)/./src/cart.js';
    const map = btoa(JSON.stringify(mapTo('/home/runner/shop/src/cart.js', { sourcesContent: [CART] })));
    const module = `x\n//# sourceMappingURL=data:application/json;base64,${map}\n//# sourceURL=${url}\n`;
    const bare = `y\n//# sourceURL=${url}x\n`;
    const answers = {
      '/': page('Home', '<script src="/chunk.js?v=1&amp;a" async></script>'),
      '/chunk.js?v=1&a': [module, bare].map((code) => `eval(${JSON.stringify(code)});`).join('\n'),
    };
    const locate = locatorFor(tempRepository({ 'src/cart.js': CART }), { answers });
    expect(await locate({ ...frame('/', 1), url, page: `${APP}/` })).toBe('src/cart.js:2');
    expect(await locate({ ...frame('/', 1), url: `${url}x`, page: `${APP}/` })).toBeUndefined();
  });

  it('gives nothing far past the last mapping', async () => {
    const answers = bundleWith(mapTo('src/cart.js'));
    expect(await locateIn({ 'src/cart.js': CART }, answers, frame('/app.js', 1, 5000))).toBeUndefined();
  });
});

describe('a stack', () => {
  const files = { 'vendor/lib.js': 'lib();', 'cart.js': CART, 'main.js': "total(null);\nfail('No cart here');" };
  const stack = [frame('/vendor/lib.js', 1), frame('/cart.js', 2), frame('/main.js', 1)];
  const serving = (options = {}) => {
    const workspace = tempRepository(files);
    return locatorFor(workspace, { serveRoot: workspace, ...options });
  };

  it("leads to the app's first frame, or to the first on a changed line", async () => {
    expect(await serving()(...stack)).toBe('cart.js:2');
    expect(await serving({ changed: { 'main.js': [1] } })(...stack)).toBe('main.js:1');
  });

  it('falls back on text when no frame can be followed', async () => {
    const unknown = ['<anonymous>', 'webpack-internal:///./a.js'].map((url) => ({ ...frame('/', 1), url }));
    expect(await serving()(...unknown, text('No cart here'))).toBe('main.js:2');
  });

  it('asks only the app, and for each address once', async () => {
    const asked = [];
    const answers = { '/app.js': 'x\n//# sourceMappingURL=http://elsewhere.test/app.js.map' };
    const locate = serving({ asked, answers });
    await Promise.all([1, 2].map(() => locate(frame('http://elsewhere.test/cart.js', 2), frame('/app.js', 1))));
    expect(asked).toEqual([`${APP}/app.js`]);
  });
});
