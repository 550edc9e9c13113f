import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noticesFor } from '../../scripts/notices.mjs';
import { VENDORED } from '../../scripts/vendored.mjs';
import { tempFolder } from '../support/folders.js';

const manifest = (name, version) => JSON.stringify({ name, version, license: 'MIT' });

test('vendored files get their licences, and MPL code the address of its source', () => {
  const notices = noticesFor([], VENDORED);
  expect(notices).toMatch(/axe-core [\d.]+ \(MPL-2.0\)\n=+\n\n.*dequelabs\/axe-core[^]*Mozilla Public License/);
  for (const grammar of ['typescript', 'javascript', 'python', 'go', 'java', 'ruby', 'rust'])
    expect(notices).toMatch(new RegExp(`tree-sitter-${grammar} .*\n=+\n[^=]*Copyright`));
});

test('each version of a package is listed once', () => {
  const folder = tempFolder({
    'node_modules/a/package.json': manifest('a', '1.0.0'),
    'node_modules/a/LICENSE': 'Old terms',
    'node_modules/b/node_modules/a/package.json': manifest('a', '2.0.0'),
    'node_modules/b/node_modules/a/licence.md': 'New terms',
  });
  const files = ['a/x.js', 'a/y.js', 'b/node_modules/a/x.js'].map((file) => join(folder, 'node_modules', file));
  expect(
    noticesFor(files, [])
      .match(/^a .*|\w+ terms$/gm)
      ?.slice(-4),
  ).toEqual(['a 1.0.0 (MIT)', 'Old terms', 'a 2.0.0 (MIT)', 'New terms']);
});

test('a package with no licence text of its own fails the bundle', () => {
  const folder = tempFolder({
    'node_modules/@x/bare/package.json': manifest('@x/bare', '1.0.0'),
    'node_modules/@x/bare/license.js': 'export {};',
    'node_modules/@x/bare/copied/LICENSE': "Someone else's terms",
  });
  expect(() => noticesFor([join(folder, 'node_modules/@x/bare/index.js')], [])).toThrow('No licence text for @x/bare');
});
