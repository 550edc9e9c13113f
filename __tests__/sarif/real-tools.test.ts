// The samples are what ESLint 10.17 and ruff 0.16 wrote for these files, less their help texts and fixes.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { byImportance } from '../../src/findings/finding.js';
import { tuneFindings } from '../../src/findings/tuning.js';
import { findingLine } from '../../src/report/summary-parts.js';
import { FIRST_ROUND } from '../../src/rounds/earlier.js';
import { importSarif } from '../../src/sarif/import.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { tempFolder } from '../support/folders.js';

const CODE = {
  'src/mes pages/crème brûlée.js': `export function total(prix) {
  const unused = 1;
  if (prix == 0) return quantité;
  // eslint-disable-next-line no-debugger
  debugger;
  // eslint-disable-next-line no-undef
  return prix;
}
`,
  'src/100% #1 [id].js': 'export const a = b;\n',
  'src/cassé.js': 'export const = ;\n',
  'outils café/résumé final.py':
    'import os\n\n\ndef total(prix):\n    try:\n        return prix * quantité\n    except:\n        pass\n',
  'outils café/cassé.py': 'def (:\n',
};

const sample = (tool) => readFileSync(new URL(`samples/${tool}.sarif`, import.meta.url), 'utf8');
const listed = (findings) =>
  findings.toSorted(byImportance).map(({ rule, location }) => `${location?.path}:${location?.line} ${rule}`);

function importing(log, name = 'lint.sarif') {
  return importSarif({
    settings: { ...DEFAULT_SETTINGS, sarif: ['reports'] },
    workspace: tempFolder({ ...CODE, [`reports/${name}`]: log }),
    changedLines: new Map(Object.keys(CODE).map((path) => [path, new Set([1])])),
    earlier: FIRST_ROUND,
    journal: { begin: () => ({ record() {}, end() {} }) },
    log: silentLog,
  });
}

test("ESLint's results are placed and named, and a file that it could not parse is explained", async () => {
  const { findings, coverage } = await importing(sample('eslint'));
  expect(listed(findings)).toEqual([
    'src/100% #1 [id].js:1 eslint/no-undef',
    'src/mes pages/crème brûlée.js:3 eslint/no-undef',
    'src/mes pages/crème brûlée.js:2 eslint/no-unused-vars',
    'src/mes pages/crème brûlée.js:3 eslint/eqeqeq',
  ]);
  expect(findingLine(findings[0])).toContain('`eslint/no-undef`');
  expect(coverage.gaps).toEqual([
    'eslint could not process `src/cassé.js` (`line 1: Parsing error: Unexpected token =`).',
  ]);
});

test('ruff reports a syntax error as a result, and nothing closes in that file', async () => {
  const { findings, coverage, status } = await importing(sample('ruff'));
  expect(listed(findings).slice(2)).toEqual([
    'outils café/cassé.py:2 ruff/invalid-syntax',
    'outils café/résumé final.py:1 ruff/F401',
    'outils café/résumé final.py:6 ruff/F821',
    'outils café/résumé final.py:7 ruff/E722',
  ]);
  expect(status).toBe('complete');
  expect(coverage.examined[0].places).not.toContain('outils café/cassé.py');
  expect(coverage.examined[1]).toMatchObject({ rules: [], places: ['outils café/cassé.py'] });
});

test('settings name a rule in any letter case', async () => {
  const { findings } = await importing(sample('ruff'));
  const settings = { rules: { 'Ruff/*': 'low', 'ruff/f821': 'medium' }, ignore: ['RUFF/invalid-syntax'] };
  expect(tuneFindings(findings, settings).findings.map(({ severity }) => severity)).toEqual(['low', 'medium', 'low']);
});

test.each([
  ['decomposed accents', (log) => log.replaceAll('%C3%A9', 'e%CC%81')],
  ['paths in other letter case', (log) => log.replaceAll('/src/mes%20pages', '/SRC/Mes%20Pages')],
  ['keywords in other letter case', (log) => log.replaceAll('"error"', '"Error "')],
  ['empty values', (log) => log.replaceAll('"ruleId":', '"kind": "", "baselineState": null, "ruleId":')],
  ['a BOM and CRLF', (log) => `\uFEFF${log.replaceAll('\n', '\r\n')}`],
])('%s change nothing', async (_, change) => {
  expect(await importing(change(sample('eslint')), 'LINT.SARIF')).toEqual(await importing(sample('eslint')));
});
