import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { silentLog } from '../../src/base/log.js';
import { ensureBrowser } from '../../src/browser/find-browser.js';

/** Playwright starts a new worker and browser after each failure that it did not expect. The result keeps its error. */
const KEEPS_WORKER = `
test.afterEach(({}, info) => {
  if (info.status === 'failed') info.expectedStatus = 'failed';
});`;

/**
 * Runs generated tests under Playwright's own runner, once against each of the named apps.
 * Gives `outcomes[app][file]`: "passed", or the error.
 */
export async function runGenerated(files: Map<string, string>, apps: Record<string, string>) {
  // Inside the repository, where the tests find their imports.
  mkdirSync('build', { recursive: true });
  const folder = mkdtempSync(resolve('build', 'generated-'));
  try {
    mkdirSync(join(folder, 'tests'));
    for (const [path, source] of files)
      if (path.startsWith('tests/')) writeFileSync(join(folder, path), source + KEEPS_WORKER);
    const executablePath = await ensureBrowser({ log: silentLog });
    const config = {
      testDir: 'tests',
      outputDir: join(folder, 'results'),
      workers: 4,
      reporter: 'json',
      use: { launchOptions: { executablePath } },
      projects: Object.entries(apps).map(([name, baseURL]) => ({ name, use: { baseURL } })),
    };
    writeFileSync(join(folder, 'playwright.config.mjs'), `export default ${JSON.stringify(config)};`);
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    const output = await new Promise<string>((done) =>
      execFile(process.execPath, [cli, 'test'], { cwd: folder, maxBuffer: 1e8 }, (_error, stdout) => done(stdout)),
    );
    const { suites, errors } = JSON.parse(output);
    if (errors.length > 0) throw new Error(errors[0].message);
    const outcomes = Object.fromEntries(Object.keys(apps).map((name) => [name, {}]));
    for (const { file, specs } of suites) {
      for (const { projectName, results } of specs.flatMap(({ tests }) => tests)) {
        outcomes[projectName][file] = stripVTControlCharacters(results[0].error?.message ?? results[0].status);
      }
    }
    return outcomes;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
