import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { SCOUT_RULES } from '../../src/findings/scout-rules.js';
import { parseConfig } from '../../src/settings/config-file.js';

const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '*.md']);
const PAGES = String(listed)
  .split('\0')
  .filter((path) => existsSync(path) && !/^(?:dist|evals\/[^/]+)\//.test(path));

const read = (path) => readFileSync(path, 'utf8');
const within = (node) => [node, ...(node.children ?? []).flatMap(within)];
const NODES = new Map(PAGES.map((path) => [path, within(fromMarkdown(read(path)))]));
const nodesOf = (path) => NODES.get(path) ?? [];

/** As GitHub makes them. */
function anchorsOf(path) {
  const anchors = new Set();
  for (const heading of nodesOf(path).filter(({ type }) => type === 'heading')) {
    const words = within(heading).map(({ value }) => value ?? '');
    const slug = words
      .join('')
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let copy = 1; anchors.has(anchor); copy++) anchor = `${slug}-${copy}`;
    anchors.add(anchor);
  }
  return anchors;
}

function linksOf(page) {
  return nodesOf(page)
    .filter(({ url }) => url !== undefined && !URL.canParse(url))
    .map(({ url }) => {
      const [path, anchor] = decodeURI(url).split('#');
      return { page, url, anchor, target: path ? posix.join(posix.dirname(page), path) : page };
    });
}

const LINKS = PAGES.flatMap(linksOf);

test('every relative link and anchor resolves', () => {
  const resolves = ({ target, anchor }) =>
    existsSync(target) && (!anchor || !target.endsWith('.md') || anchorsOf(target).has(anchor));
  expect(LINKS.length).toBeGreaterThan(100);
  expect(LINKS.filter((link) => !resolves(link)).map(({ page, url }) => `${page}: ${url}`)).toEqual([]);
});

test.each(['docs', 'examples/workflows'])('something links to each file in %s', (folder) => {
  const linked = new Set(LINKS.filter(({ page, target }) => page !== target).map(({ target }) => target));
  const files = readdirSync(folder).map((name) => `${folder}/${name}`);
  expect(files.filter((file) => !linked.has(file))).toEqual([]);
});

test('the table of rules has each rule with its meaning, and no rule that is gone', () => {
  const rows = [...read('docs/rules.md').matchAll(/^\| `([a-z/-]+)` \| [^|]+ \| ([^|]+) \|/gm)];
  expect(Object.fromEntries(rows.map(([, rule, meaning]) => [rule, meaning]))).toEqual(SCOUT_RULES);
});

test('every config file that the docs show is valid', () => {
  const configs = PAGES.flatMap(nodesOf).filter(
    ({ type, value }) => type === 'code' && value.startsWith('# .github/outrider.yml'),
  );
  expect(configs).not.toEqual([]);
  for (const { value } of configs) parseConfig(value, 'the example');
});
