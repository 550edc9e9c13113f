import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { plainText } from '../../src/eval/demo/plain-text.js';
import { readReport, runCli } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';

it('plays two pushes from the bundle alone, and finds exactly the defects that the example lists', async () => {
  const folder = tempFolder();
  const { code, stdout, stderr } = await runCli(folder, ['demo']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });

  const [, first, second] = stdout.split('━━ Push');
  expect(first).toMatch(/Comment on site\/index\.html:\d+\n.*<img src="\/img\/latern\.svg"/);
  expect(first).toContain('Comment on site/js/offer.js:3');
  expect(first).toContain('2 new problems');
  expect(first).toContain('6 alerts open and 0 fixed');
  expect(second).toContain('no new inline comment');
  expect(second).toContain('Summary comment, edited in place');
  expect(second).toContain('5 alerts open and 1 fixed');

  const report = join(folder, 'outrider-demo/push-2/report.html');
  expect(existsSync(report)).toBe(true);
  expect(stdout.trimEnd().split('\n').at(-1)).toContain(pathToFileURL(report).href);
  const readme = readFileSync(new URL('../../examples/shop/README.md', import.meta.url), 'utf8');
  const planted = [...readme.matchAll(/^\| `(.+?)`/gm)].map(([, rule]) => rule);
  const found = readReport(folder, 'outrider-demo/push-2')
    .findings.map(({ rule }) => rule)
    .filter((rule) => rule !== 'visual-change');
  expect(new Set(found)).toEqual(new Set([...planted, 'uncaught-error']));
}, 600_000);

it('says why when its folder cannot be written', async () => {
  const { code, stderr } = await runCli(tempFolder({ taken: '' }), ['demo', '--out', 'taken']);
  expect(code).toBe(2);
  expect(stderr).toContain('part of its path is a file');
});

it('shows a comment as plain, wrapped text', () => {
  const comment = [
    '**Broken** \\#1 &amp; [more](https://example.invalid)',
    '<details><summary>Old</summary>',
    '- one two three four `five`<br>six',
    '</details>',
    '<!-- hidden -->',
  ];
  expect(plainText(comment.join('\n\n'), 20)).toEqual([
    'Broken #1 & more',
    '',
    '▾ Old',
    '  - one two three',
    '    four five',
    '    six',
  ]);
});
