import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importSarif } from '../../src/sarif/import.js';
import { lint } from '../rounds/project.js';
import { runGit, writeFiles } from '../support/folders.js';

/** Lints the workspace, and imports the results as a workflow's next step would. */
export async function linter(context) {
  const { workspace, settings } = context;
  const paths = runGit(workspace, 'ls-files', '*.js').split('\n').filter(Boolean);
  const results = lint(paths.map((path) => [path, readFileSync(join(workspace, path), 'utf8')])).map(
    ({ path, line }) => ({
      ruleId: 'bad',
      level: 'warning',
      message: { text: `Do not call bad (${path}:${line}).` },
      locations: [{ physicalLocation: { artifactLocation: { uri: path }, region: { startLine: line } } }],
    }),
  );
  const log = { version: '2.1.0', runs: [{ tool: { driver: { name: 'lint' } }, results }] };
  writeFiles(workspace, { 'lint.sarif': JSON.stringify(log) });
  const { findings, coverage, marks, ...outcome } = await importSarif({
    ...context,
    settings: { ...settings, sarif: [join(workspace, 'lint.sarif')] },
  });
  return { findings, coverage, sources: [outcome], marks: { sarif: marks } };
}
