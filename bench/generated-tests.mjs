// Runs the tests that a scout run wrote, under the real Playwright test runner.
import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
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
  ...specs.flatMap(({ tests }) => tests),
  ...suites.flatMap(resultsIn),
];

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
    projects: findings.map(({ id, test, role }) => ({
      name: id,
      testMatch: basename(test),
      use: { storageState: states.get(role) },
    })),
  };
  writeFileSync(join(folder, 'playwright.config.mjs'), `export default ${JSON.stringify(config)};`);
  const runner = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const { stdout, stderr } = await runNode([runner, 'test'], { cwd: folder, env: passwordsOf(key) });
  const report = stdout.startsWith('{') ? JSON.parse(stdout) : { errors: [{ message: stdout + stderr }] };
  if (report.errors.length > 0) throw new Error(report.errors.map(({ message }) => message).join('\n'));
  const results = resultsIn(report);
  const statusesOf = (id) => results.filter(({ projectName }) => projectName === id).map(({ status }) => status);
  const outcome = (statuses) =>
    statuses.includes('unexpected') ? 'fails' : statuses.includes('expected') ? 'passes' : 'does not run';
  return new Map(findings.map(({ id }) => [id, outcome(statusesOf(id))]));
}
