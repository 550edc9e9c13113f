import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tempFolder, tempRepository, writeFiles } from '../support/folders.js';
import { locatorFor, page, text } from './app.js';

const IMAGE = '<img src="/img/team.png">';
const image = (route = '/') => text('/img/team.png', route);

describe('in a served folder', () => {
  const serving = (files, options = {}) => {
    const workspace = tempRepository(files);
    return locatorFor(workspace, { serveRoot: join(workspace, 'site'), ...options });
  };

  it.each([
    ['/', 'site/index.html:3'],
    ['/about', 'site/about.html:3'],
    ['/guide/?page=2#top', 'site/guide/index.html:3'],
    ['/caf%C3%A9%20menu.html', 'site/café menu.html:3'],
  ])('finds the file behind %s', async (route, expected) => {
    const names = ['index.html', 'about.html', 'guide/index.html', 'café menu.html'];
    const locate = serving(Object.fromEntries(names.map((name) => [`site/${name}`, page(name, IMAGE)])));
    expect(await locate(image(route))).toBe(expected);
  });

  it("takes a single-page app's shell only when that is the answer", async () => {
    const files = { 'site/index.html': page('Shop', '<p>NaN</p>') };
    const locate = serving(files, { answers: { '/orders/17': files['site/index.html'] } });
    expect(await locate(text('NaN', '/orders/17'))).toBe('site/index.html:3');
    expect(await locate(text('NaN', '/missing'))).toBeUndefined();
  });

  it('counts lines through CRLF and a byte order mark', async () => {
    const html = page('Home', '', IMAGE).replaceAll('\n', '\r\n');
    const locate = serving({ 'site/index.html': `\uFEFF${html}` }, { answers: { '/': html } });
    expect(await locate(image())).toBe('site/index.html:4');
  });

  it("prefers the page's own line to a changed line of another page, unless it was seen there too", async () => {
    const files = { 'site/index.html': page('Home', IMAGE), 'site/new.html': page('New', IMAGE) };
    const locate = serving(files, { changed: { 'site/new.html': [3] } });
    expect(await locate(image())).toBe('site/index.html:3');
    expect(await locate(image(), image('/new'))).toBe('site/new.html:3');
  });

  it('never blames another page for what a script added', async () => {
    const files = { 'site/index.html': page('Home'), 'site/new.html': page('New', IMAGE) };
    expect(await serving(files, { changed: { 'site/new.html': [3] } })(image())).toBeUndefined();
  });

  it('takes the changed one of two uses of an address, but not of two look-alike elements', async () => {
    const line = '<a class="nav item" href="gone.html">Gone</a>';
    const locate = serving({ 'site/index.html': page('Home', line, line) }, { changed: { 'site/index.html': [4] } });
    expect(await locate(text('gone.html'))).toBe('site/index.html:4');
    expect(await locate(text('class="nav item"'))).toBeUndefined();
  });

  it('does not let a weaker clue win by being on a changed line', async () => {
    const files = { 'site/index.html': page('Home', '<main id="content">', IMAGE) };
    const locate = serving(files, { changed: { 'site/index.html': [3] } });
    expect(await locate(image(), text('id="content"'))).toBe('site/index.html:4');
  });

  it('passes over build output for the source it came from', async () => {
    const html = page('Home', IMAGE);
    const locate = serving({ '.gitignore': 'site', 'site/index.html': html, 'src/team.njk': IMAGE });
    expect(await locate(image())).toBe('src/team.njk:1');
  });

  it('follows a link within the repository, and none out of it', async () => {
    const workspace = tempRepository({ 'shared/index.html': page('Home', IMAGE), 'site/robots.txt': '' });
    symlinkSync(join(workspace, 'shared'), join(workspace, 'site/in'), 'junction');
    symlinkSync(
      tempFolder({ 'index.html': page('Out', '<img src="a.png">') }),
      join(workspace, 'site/out'),
      'junction',
    );
    const locate = locatorFor(workspace, { serveRoot: join(workspace, 'site') });
    expect(await locate(image('/in/'))).toBe('shared/index.html:3');
    expect(await locate(text('a.png', '/out/'))).toBeUndefined();
  });

  it('knows only served files outside git', async () => {
    const workspace = tempFolder({ 'site/index.html': page('Home', IMAGE), 'secret.html': '<i id="outside">' });
    const locate = locatorFor(workspace, { serveRoot: join(workspace, 'site') });
    expect(await locate(image())).toBe('site/index.html:3');
    expect(await locate(text('id="outside"', '/..%2Fsecret.html'))).toBeUndefined();
  });
});

describe('in the repository', () => {
  const search = (files, clue, options = {}) => locatorFor(tempRepository(files), options)(clue);

  it('passes over locks, builds, dependencies, docs and tests', async () => {
    const noise = ['package-lock.json', 'dist/a.js', 'a.min.js', 'vendor/a.js', 'README.md', 'docs/a.js', 'a.test.js'];
    const files = { ...Object.fromEntries(noise.map((path) => [path, IMAGE])), 'src/Team.jsx': `\n${IMAGE}` };
    const changed = Object.fromEntries(noise.map((path) => [path, [1]]));
    expect(await search(files, image(), { changed })).toBe('src/Team.jsx:2');
  });

  it('never points at a test, and at prose only when it is the page', async () => {
    const files = { '__tests__/a.js': IMAGE, 'README.md': IMAGE, 'docs/team.md': '![Team](/img/team.png)' };
    expect(await search(files, image('/team/'))).toBe('docs/team.md:1');
    expect(await search(files, image('/pricing'))).toBeUndefined();
    expect(await search(files, image('/'))).toBeUndefined();
  });

  it.each([
    ['a.js', `// ${IMAGE}`],
    ['a.js', `load(); /* old:\n${IMAGE} */`],
    ['a.jsx', `{/* ${IMAGE} */}`],
    ['a.vue', `<!--\n${IMAGE}\n-->`],
    ['a.py', `x = 1  # ${IMAGE}`],
    ['a.py', `def team():\n    """Shows ${IMAGE}"""`],
    ['a.njk', `{# ${IMAGE} #}`],
    ['a.erb', `<%# ${IMAGE} %>`],
  ])('does not blame a comment in %s: %j', async (path, content) => {
    expect(await search({ [path]: content }, image(), { changed: { [path]: [1, 2] } })).toBeUndefined();
  });

  it('is not misled by what looks like a comment', async () => {
    const source = `glob('src/*'); get("https://example.com"); show('/img/team.png');`;
    expect(await search({ 'a.js': source }, image())).toBe('a.js:1');
  });

  it.each([
    ['/about', `go('/about/team'); go('/about-us'); go('/en/about');`],
    ['Save all', `label = 'Save all drafts';`],
    ['id="total"', '<p data-id="total">'],
    ['.card {', '.dark .card {'],
    ['color: #999', 'background-color: #999'],
    ['/orders', 'fetch(`/users/${id}/orders`)'],
    ['undefined', `if (typeof x === 'undefined') fail();`],
  ])('does not take %j for a part of something else', async (value, source) => {
    expect(await search({ 'a.jsx': source }, text(value), { changed: { 'a.jsx': [1] } })).toBeUndefined();
  });

  it.each([
    ['/find?a=1&b=2', '<a href="/find?a=1&amp;b=2">'],
    ['/img/caf%C3%A9.png', '<img src="/img/café.png" />'],
    ['class="price tag"', "<p className='price tag'>"],
    ['<img class="logo">', '<img className="logo" />'],
    ['.card {', 'css`a { top: 0 } .card { color: #999 }`'],
    ['color: #999', 'css`.card { color: #999 }`'],
    ['/js/app.js', '<script src="../js/app.js?v=2" />'],
    ['/api/orders', 'fetch(`${API}/api/orders`)'],
    ['Pay now', '<button>Pay now</button>'],
  ])('finds %j as source spells it', async (value, source) => {
    expect(await search({ 'a.jsx': source }, text(value))).toBe('a.jsx:1');
  });

  it('gives nothing for two matches, unless one is a changed use of an address', async () => {
    const source = '<img className="team photo" src="/img/team.png" />';
    const files = { 'src/Card.jsx': source, 'src/Hero.jsx': source };
    const changed = { 'src/Hero.jsx': [1] };
    expect(await search(files, image())).toBeUndefined();
    expect(await search(files, image(), { changed })).toBe('src/Hero.jsx:1');
    expect(await search(files, text('class="team photo"'), { changed })).toBeUndefined();
  });

  it.each([
    ['src/pages/AboutPage.jsx', 'src/pages/Careers.jsx'],
    ['app/about/page.tsx', 'app/careers/page.tsx'],
    ['templates/about.html', 'templates/careers.html'],
    ['src/components/Team.jsx', 'app/careers/page.tsx'],
  ])('takes %s for /about, and not the changed %s', async (own, other) => {
    const found = await search({ [own]: IMAGE, [other]: IMAGE }, image('/about'), { changed: { [other]: [1] } });
    expect(found).toBe(`${own}:1`);
  });

  it('recognises a document that some server sends unchanged', async () => {
    const files = { 'public/a.html': page('A', IMAGE), 'public/b.html': page('B', IMAGE) };
    expect(await search(files, image('/x'), { answers: { '/x': files['public/b.html'] } })).toBe('public/b.html:3');
  });

  it("reads files that are not yet committed, but not an earlier run's output", async () => {
    const workspace = tempRepository({ 'a.js': '' });
    writeFiles(workspace, { 'b.js': IMAGE, 'results/journal.jsonl': '', 'results/report.json': '"/img/team.png"' });
    expect(await locatorFor(workspace)(image())).toBe('b.js:1');
  });
});
