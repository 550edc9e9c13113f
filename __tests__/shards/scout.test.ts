import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReport, runCli } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';
import { BROKEN_IMAGE, page } from '../support/site.js';
import { idsOf, routesOf } from './scene.js';

test('four shards merged find what one run finds, and each page is inspected once', async () => {
  const [[one, hidden], [two], [three], [four]] = [1, 2, 3, 4].map((index) => routesOf(index, 4));
  const link = (route) => `<p><a href="${route}">Go to ${route}</a></p>`;
  const cwd = tempFolder({
    'site/index.html': page('Home', link(one) + link(two)),
    'site/about.html': page('About'),
    [`site${one}`]: page('One', BROKEN_IMAGE + link(three)),
    // The page behind this button would be the first shard's, which never sees the button pressed.
    [`site${two}`]: page('Two', `${BROKEN_IMAGE}<button onclick="location.href='${hidden}'">Open the archive</button>`),
    [`site${three}`]: page('Three', link(four) + link('/manual.pdf')),
    [`site${four}`]: page('Four', '<button type="button">Export</button>'),
    [`site${hidden}`]: page('Archive', '<p>Price: undefined</p>'),
  });
  const scout = (out, ...more) => runCli(cwd, ['scout', '--serve', 'site', '--out', out, ...more]);
  const runs = await Promise.all([
    scout('whole'),
    ...[1, 2, 3, 4].map((index) => scout(`shards/${index}`, '--shard', `${index}/4`, '--fail-on', 'low')),
  ]);
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0]);
  expect(readReport(cwd, 'shards/3')).toMatchObject({ status: 'complete', shard: { index: 3, count: 4 } });

  const merging = await runCli(cwd, ['merge', 'shards', '--fail-on', 'low']);
  expect([merging.code, merging.stderr]).toEqual([1, expect.stringContaining('The gate failed')]);
  const [merged, whole] = [readReport(cwd), readReport(cwd, 'whole')];
  expect(whole.findings.map(({ rule }) => rule).sort()).toEqual([
    'broken-image',
    'broken-link',
    'dead-control',
    'junk-text',
  ]);
  expect(idsOf(merged)).toEqual(idsOf(whole));
  expect(merged.findings.find(({ rule }) => rule === 'broken-image').routes.sort()).toEqual([one, two].sort());
  expect(merged).toMatchObject({
    status: 'complete',
    coverage: { routes: whole.coverage.routes, gaps: whole.coverage.gaps },
  });
  expect(merged.coverage.examined.every(({ exhaustive }) => exhaustive)).toBe(true);
  for (const file of merged.findings.flatMap((finding) => [finding.screenshot, finding.test])) {
    expect(existsSync(join(cwd, 'outrider-out', file))).toBe(true);
  }

  const events = readFileSync(join(cwd, 'outrider-out/journal.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const inspected = events.filter(({ data }) => data.inspectionMs !== undefined).map(({ data }) => data.route);
  expect(inspected).toHaveLength(7);
  expect(new Set(inspected)).toEqual(new Set(['/', '/about.html', one, two, three, four, hidden]));
  expect(JSON.parse((await runCli(cwd, ['replay', 'outrider-out', '--json'])).stdout).runs).toHaveLength(5);
});
