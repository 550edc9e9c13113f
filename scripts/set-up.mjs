// Gets a fresh clone ready for the tests: the dependencies, a browser, and a bundle of the current source.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile, root } from './compile.mjs';
import { freshBundle } from './fresh-bundle.mjs';

const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --no-audit --no-fund', { cwd: root, stdio: 'inherit' });
}

freshBundle();

await compile(async (build) => {
  const { ensureBrowser } = await import(pathToFileURL(join(build, 'src/browser/find-browser.js')).href);
  const log = { debug() {}, info: console.log, warning: console.warn };
  await ensureBrowser({ log, signal: new AbortController().signal }).catch((error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
});
