import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { FIRST_ROUND } from '../../src/rounds/earlier.js';
import { importSarif } from '../../src/sarif/import.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { sarifLog } from '../support/sarif.js';

const CODE = { 'src/é a.js': 'one();\ntwo();\ntwo();\n', 'pkg/lib.js': 'three();\n' };
const journal = { begin: () => ({ record() {}, end() {} }) };

function importFrom(workspace, sarif = ['**/*.sarif']) {
  const changedLines = new Map([['src/é a.js', new Set([1, 2, 3])]]);
  const settings = { ...DEFAULT_SETTINGS, sarif };
  return importSarif({ settings, workspace, changedLines, earlier: FIRST_ROUND, journal, log: silentLog });
}
const importing = (files, sarif?) => importFrom(tempFolder({ ...CODE, ...files }), sarif);

test('every way of spelling a path leads to the same finding', async () => {
  const workspace = tempFolder(CODE);
  const spellings = [
    'src/%C3%A9%20a.js',
    './src/é a.js',
    'src\\é a.js',
    pathToFileURL(join(workspace, 'src/é a.js')).href,
    'file:///github/workspace/src/%C3%A9%20a.js',
    'file:///D:/a/shop/shop/src/é a.js',
  ];
  writeFiles(workspace, { 'lint.sarif': sarifLog(spellings.map((uri) => ['no-one', uri, 1])) });
  const { findings, status } = await importFrom(workspace);
  expect(status).toBe('complete');
  expect(findings).toMatchObject([
    { source: 'sarif', rule: 'my-lint/no-one', severity: 'medium', location: { path: 'src/é a.js', line: 1 } },
  ]);
});

test("a package's report may use paths relative to the package", async () => {
  const { findings } = await importing({ 'pkg/lint.sarif': sarifLog([['r', 'lib.js', 1]]) });
  expect(findings[0].location.path).toBe('pkg/lib.js');
});

test('a path that leaves the repository gives no location', async () => {
  const root = tempFolder({
    'key.txt': 'secret',
    'repo/lint.sarif': sarifLog([
      ['r', '../key.txt', 1],
      ['r', 'link.js', 1],
    ]),
  });
  symlinkSync(join(root, 'key.txt'), join(root, 'repo/link.js'));
  const { findings } = await importFrom(join(root, 'repo'));
  expect(findings.map(({ location }) => location)).toEqual([undefined, undefined]);
});

test('two identical lines are two findings', async () => {
  const { findings } = await importing({
    'a.sarif': sarifLog([
      ['r', 'src/é a.js', 2],
      ['r', 'src/é a.js', 3],
    ]),
  });
  expect(new Set(findings.map(({ id }) => id)).size).toBe(2);
});

test('rules, messages and files may be given by reference', async () => {
  const rules = [
    {
      id: 'sql',
      properties: { 'security-severity': '8.1' },
      messageStrings: { m: { text: '{0} reaches [a query](1). Escape it.' } },
    },
  ];
  const physicalLocation = { artifactLocation: { index: 0 }, region: { startLine: 1 } };
  const run = {
    tool: { driver: { name: 'Scan', rules } },
    originalUriBaseIds: { PKG: { uri: 'pkg/' } },
    artifacts: [{ location: { uri: 'lib.js', uriBaseId: 'PKG' } }],
    results: [{ ruleIndex: 0, message: { id: 'm', arguments: ['name'] }, locations: [{ physicalLocation }] }],
  };
  const { findings } = await importing({ 'a.sarif': sarifLog([], run) });
  expect(findings).toMatchObject([
    { rule: 'scan/sql', severity: 'high', title: 'name reaches a query.', location: { path: 'pkg/lib.js' } },
  ]);
});

test('what is suppressed, passing or absent is no finding', async () => {
  const kinds = [
    { suppressions: [{ kind: 'inSource' }] },
    { kind: 'pass' },
    { baselineState: 'absent' },
    { suppressions: [] },
  ];
  const { findings } = await importing({
    'a.sarif': sarifLog(kinds.map((more, index) => [`r${index}`, 'pkg/lib.js', 1, more])),
  });
  expect(findings.map(({ rule }) => rule)).toEqual(['my-lint/r3']);
});

test('UTF-16 from a PowerShell redirect is read', async () => {
  const { findings } = await importing({
    'a.sarif': Buffer.from(`\uFEFF${sarifLog([['r', 'src/é a.js', 1]])}`, 'utf16le'),
  });
  expect(findings[0].location.path).toBe('src/é a.js');
});

test.each([
  [{}, /No file matches/],
  [{ 'a.sarif': '' }, /is empty/],
  [{ 'a.sarif': '> lint\n{}' }, /not JSON/],
  [{ 'a.sarif': '[{"filePath":"a.js"}]' }, /not SARIF/],
  [{ 'a.sarif': sarifLog([], { invocations: [{ executionSuccessful: false }] }) }, /says that it failed/],
])('%j is no pass', async (files, error) => {
  expect(await importing(files)).toMatchObject({ status: 'failed', error: expect.stringMatching(error) });
});

test('while a file is missing, nothing counts as examined', async () => {
  const result = await importing({ 'a.sarif': sarifLog([]) }, ['a.sarif', 'b.sarif']);
  expect(result).toMatchObject({ status: 'partial', coverage: { examined: [] } });
});

test('a file that the tool could not parse is not examined', async () => {
  const locations = [{ physicalLocation: { artifactLocation: { uri: 'src/é a.js' } } }];
  const invocations = [{ executionSuccessful: false, toolConfigurationNotifications: [{ level: 'error', locations }] }];
  const { status, coverage } = await importing({ 'a.sarif': sarifLog([], { invocations }) });
  expect(status).toBe('partial');
  expect(coverage.examined).toMatchObject([
    { rules: ['my-lint/*'], places: [] },
    { rules: [], places: ['src/é a.js'] },
  ]);
});

test("a package's log speaks for no other package", async () => {
  const inPackage = (name) => importing({ [`${name}/package.json`]: '{}', [`${name}/lint.sarif`]: sarifLog([]) });
  expect((await inPackage('pkg')).coverage.examined).toMatchObject([{ places: [], exhaustive: false }]);
  expect((await inPackage('src')).coverage.examined).toMatchObject([{ places: ['src/é a.js'], exhaustive: false }]);
});
