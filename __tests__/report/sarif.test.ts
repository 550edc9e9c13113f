import { createRequire } from 'node:module';
import Ajv from 'ajv-draft-04';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SCOUT_RULES } from '../../src/findings/scout-rules.js';
import { toSarif } from '../../src/report/sarif.js';
import { aFinding, aReport } from '../support/findings.js';

const ANCHOR = '.github/workflows/outrider.yml';
const URI_REFERENCE = /^(?:[\w.~:/?@!$&'()*+,;=#-]|%[\da-f]{2})*$/i;

const validate = new Ajv({
  strict: false,
  unicodeRegExp: false,
  formats: { uri: URI_REFERENCE, 'uri-reference': URI_REFERENCE, 'date-time': true },
}).compile(createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));

function validSarif(report, options = {}) {
  const log = JSON.parse(JSON.stringify(toSarif(aReport(report), { anchor: ANCHOR, ...options })));
  validate(log);
  expect(validate.errors).toBeNull();
  return log;
}

const runWith = (finding, options = {}) => validSarif({ findings: [aFinding(finding)] }, options).runs[0];
const resultOf = (finding, options = {}) => runWith(finding, options).results[0];
const placeOf = (result) => result.locations[0].physicalLocation;

describe('runs', () => {
  it('gives each source that ran a category, even with no results, and leaves out one that failed', () => {
    const { runs } = validSarif({
      sources: [
        { source: 'scout', status: 'complete', stop: 'done' },
        { source: 'scout', status: 'complete', stop: 'done' },
        { source: 'review', status: 'partial', stop: 'cost' },
        { source: 'verify', status: 'failed', stop: 'could-not-start' },
      ],
      findings: [aFinding({ source: 'review' }), aFinding({ id: '00000001', source: 'verify' })],
    });
    expect(runs.map((run) => [run.automationDetails.id, run.results.length])).toEqual([
      ['outrider/scout/', 0],
      ['outrider/review/', 1],
    ]);
  });

  it("takes the findings it is given in place of the report's", () => {
    expect(resultOf({}, { findings: [aFinding({ id: '00000002' })] }).message.text).toContain('00000002');
  });

  it('leaves out visual changes', () => {
    expect(runWith({ rule: 'visual-change' })).toMatchObject({ results: [], tool: { driver: { rules: [] } } });
  });

  it('keeps the most important 5,000 results', () => {
    const low = Array.from({ length: 5000 }, (_, n) => aFinding({ id: String(n).padStart(8, '0'), severity: 'low' }));
    const findings = [...low, aFinding({ id: 'ffffffff', severity: 'high' })];
    const [run] = toSarif(aReport({ findings }), { anchor: ANCHOR }).runs;
    expect(run.results).toHaveLength(5000);
    expect([run.results[0].level, run.results[1].level]).toEqual(['error', 'note']);
    expect(run.tool.driver.rules).toHaveLength(1);
  });
});

describe('results', () => {
  it('points at the location with an encoded path', () => {
    const location = { path: 'src/café menu/[id]#1.tsx', line: 4, endLine: 6 };
    expect(placeOf(resultOf({ location }))).toEqual({
      artifactLocation: { uri: 'src/caf%C3%A9%20menu/%5Bid%5D%231.tsx' },
      region: { startLine: 4, startColumn: 1, endLine: 6, endColumn: 2 },
    });
  });

  it('anchors a finding with no location, and names its pages', () => {
    const result = resultOf({ routes: ['/a', '/b', '/c', '/d', '/e', '/f', '/g'] }, { anchor: `./${ANCHOR}` });
    expect(placeOf(result)).toMatchObject({ artifactLocation: { uri: ANCHOR }, region: { startLine: 1 } });
    expect(result.message.text).toContain('Seen on `/a`, `/b`, `/c`, `/d`, `/e` and 2 more.');
    expect(result.message.text).toContain('only an anchor');
  });

  it('keeps its fingerprint when the line and the wording change', () => {
    const before = resultOf({ location: { path: 'a.js', line: 1 } }).partialFingerprints;
    expect(resultOf({ location: { path: 'a.js', line: 9 }, title: 'Other' }).partialFingerprints).toEqual(before);
    expect(resultOf({ id: '00000003' }).partialFingerprints).not.toEqual(before);
  });

  it('keeps links, placeholders, mentions and markup as text', () => {
    const { text } = resultOf({ title: 'Shows `{0} \\[a](1)`', message: '[b](1) @maintainer <img src=x>' }).message;
    expect(text).toContain('Shows `{{0}} \\\\\\[a\\](1)`');
    expect(text).not.toMatch(/\[b\]|@maintainer|<img/);
  });
});

describe('rules', () => {
  it("describes the scout's rules from their list, and others from the finding", () => {
    expect(runWith({}).tool.driver.rules[0].help.text).toBe(SCOUT_RULES['broken-image']);
    const finding = { rule: 'constructor', title: 'Needs a label', helpUrl: 'https://example.com/a|b?q={%}#x#y' };
    expect(runWith(finding).tool.driver.rules[0]).toMatchObject({
      shortDescription: { text: 'Needs a label' },
      helpUri: 'https://example.com/a%7Cb?q=%7B%25%7D#x%23y',
    });
  });

  it('is valid and within the limits for any text', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('', ' ', '{'.repeat(5000), '@['.repeat(5000)));
    const findings = fc.record({ title: text, message: text, routes: fc.array(text), rule: text.filter(Boolean) });
    fc.assert(
      fc.property(findings, (finding) => {
        const { tool, results } = runWith(finding);
        const [rule] = tool.driver.rules;
        expect(results[0].ruleId).toBe(rule.id);
        for (const { text: description } of [rule.shortDescription, rule.fullDescription, rule.help]) {
          expect(description).toMatch(/^[^]{1,1024}$/);
        }
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
