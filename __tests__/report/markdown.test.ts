import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { inlineComment } from '../../src/report/inline-comment.js';
import { code, link, text } from '../../src/report/markdown.js';
import { runSummary } from '../../src/report/summary.js';
import { aFinding, aReport } from '../support/findings.js';

const FRAGMENTS = [
  ...'`\\*_~[]()<>&#|!@$:-+=./ \n\r\t\0\u202e\u2028a1'.split(''),
  ...['``', '```', '~~~', '    ', '1. ', '---', '@octocat', '#12', 'GH-12', 'acme/shop#1', ':tada:', '&#64;', '&lt;'],
  ...['https://example.invalid', 'www.example.invalid', 'a@example.invalid', '![a](b)', '[a]: b', '[^1]', '[ ]'],
  ...['<img src=x>', '</details>', '<!-- outrider:summary outrider ', '-->', '::error::', '##[error]', 'deadbeef12'],
];
const hostile = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 12 }).map((parts) => parts.join(''));

function nodesOf(markdown) {
  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  return flatten(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));
}

/** Everything but text and inline code. */
function structureOf(markdown) {
  return nodesOf(markdown)
    .filter(({ type }) => type !== 'text' && type !== 'inlineCode')
    .map(({ type, url, value }) => (type === 'html' ? value : (url ?? type)));
}

function expectInert(markdown) {
  const prose = nodesOf(markdown).flatMap(({ type, value }) => (type === 'text' ? [value] : []));
  for (const value of prose) expect(value).not.toMatch(/@|#\d|GH-\d|:\/\/|www\.|:tada:|\$|deadbeef/);
  expect(markdown).not.toMatch(/^\s*::|##\[|<!--/m);
}

test('text is only ever text, wherever it is put', () => {
  const places = [
    (line) => line,
    (line) => `- ${line}`,
    (line) => `**${line}**`,
    (line) => link(line, 'https://a.invalid/'),
  ];
  fc.assert(
    fc.property(
      hostile,
      fc.constantFrom(text, code),
      fc.constantFrom(...places),
      fc.integer({ min: 2, max: 80 }),
      (plain, render, place, limit) => {
        const line = render(plain, limit);
        fc.pre(line !== '');
        expect(structureOf(place(line))).toEqual(structureOf(place('word')));
        expectInert(place(line));
      },
    ),
    { seed: 1, numRuns: 600 },
  );
});

test('no field of a finding changes the structure of a comment or a summary', () => {
  const render = (value) => {
    const steps = [
      { action: 'open', route: value },
      { action: 'click', selector: value, label: value },
    ];
    const location = { path: value.replace(/[\\\0/:]/g, ''), line: 1 };
    const fields = {
      title: value,
      message: value,
      rule: value,
      evidence: value,
      routes: [`/${value}`],
      steps,
      location,
    };
    const report = aReport({ findings: [aFinding(fields)], notes: [value], coverage: { routes: [], gaps: [value] } });
    return `${inlineComment(report.findings[0])}\n\n${runSummary(report)}`;
  };
  const expected = structureOf(render('word'));
  const property = fc.property(hostile, hostile, (before, after) => {
    const markdown = render(`${before}x${after}`);
    expect(structureOf(markdown)).toEqual(expected);
    expectInert(markdown);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a reader sees what was written', () => {
  const plain = 'Ask @octocat about `<img>` & *stars* in a_b (see #12), or a ` alone.';
  const shown = nodesOf(text(plain)).flatMap(({ type, value }) =>
    type === 'inlineCode' ? `{${value}}` : (value ?? []),
  );
  expect(shown.join('')).toBe('Ask {@octocat} about {<img>} & *stars* in a_b (see {#12}), or a ` alone.');
});

test("a link's address cannot end early", () => {
  expect(structureOf(link('a', 'https://a.invalid/x) [b](c "d"'))).toHaveLength(3);
});

test.for(['partial', 'failed'])('a %s run does not read as clean', (status) => {
  const sources = [{ source: 'scout', status, stop: 'time', error: 'The browser closed.' }];
  const summary = runSummary(aReport({ status, stop: 'time', sources }));
  expect(summary).not.toMatch(/no problems/i);
  expect(summary).toContain('The browser closed.');
});
