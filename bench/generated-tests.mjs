// Runs the tests that a scout run wrote, under the real Playwright test runner.
import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { chromium } from 'playwright-core';
import { root } from '../scripts/compile.mjs';
import { passwordsOf } from './example-apps.mjs';
import { runNode, scratchFolder } from './outrider.mjs';

async function signedInStates(url, { loginRoute, roles }, executablePath) {
  const browser = await chromium.launch({ executablePath });
  const states = new Map();
  try {
    for (const { role, username, password } of roles) {
      const page = await browser.newPage();
      await page.goto(url + loginRoute);
      await page.getByLabel('Username').fill(username);
      await page.getByLabel('Password').fill(password);
      await page.getByRole('button', { name: 'Sign in' }).click();
      await page.getByRole('button', { name: 'Sign out' }).waitFor();
      states.set(role, await page.context().storageState());
    }
  } finally {
    await browser.close();
  }
  return states;
}

const resultsIn = ({ specs = [], suites = [] }) => [
  ...specs.flatMap(({ tests, file }) => tests.map((test) => ({ ...test, file }))),
  ...suites.flatMap(resultsIn),
];

/** A test that breaks before its assertion, say on a locator that finds nothing, has not shown the defect. */
function outcomeOf(tests) {
  const failed = tests.find(({ status }) => status === 'unexpected');
  if (!failed) return { state: tests.some(({ status }) => status === 'expected') ? 'passes' : 'does not run' };
  const why = stripVTControlCharacters(failed.results.at(-1).error?.message ?? '');
  return {
    state: /\bexpect\(|intercepts pointer events/.test(why) ? 'fails' : 'breaks',
    why: why.replaceAll(/\s+/g, ' ').slice(0, 300),
  };
}

/** Maps each finding's id to how its test does on the app at `url`, signed in as the finding's role. */
export async function runGeneratedTests({ findings, out, url, key, browser }) {
  const folder = scratchFolder();
  const states = await signedInStates(url, key, browser);
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  for (const { test } of findings) copyFileSync(join(out, test), join(folder, basename(test)));
  const config = {
    reporter: 'json',
    workers: 2,
    use: { baseURL: url, launchOptions: { executablePath: browser } },
    // Each project starts a browser of its own.
    projects: [...new Set(findings.map(({ role }) => role))].map((role) => ({
      name: role ?? 'visitor',
      testMatch: findings.filter((finding) => finding.role === role).map(({ test }) => basename(test)),
      use: { storageState: states.get(role) },
    })),
  };
  writeFileSync(join(folder, 'playwright.config.mjs'), `export default ${JSON.stringify(config)};`);
  const runner = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const { stdout, stderr } = await runNode([runner, 'test'], { cwd: folder, env: passwordsOf(key) });
  const report = stdout.startsWith('{') ? JSON.parse(stdout) : { errors: [{ message: stdout + stderr }] };
  if (report.errors.length > 0) throw new Error(report.errors.map(({ message }) => message).join('\n'));
  const results = resultsIn(report);
  const resultsOf = (test) => results.filter(({ file }) => file === basename(test));
  return new Map(findings.map(({ id, test }) => [id, outcomeOf(resultsOf(test))]));
}
