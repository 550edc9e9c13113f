// The two ways of checking pages that the scout's speed is compared with.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { runNode, scratchFolder } from './outrider.mjs';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];
const PA11Y = 'pa11y-ci@4.1';
const PAGE_LIMIT_MS = 300_000;

/** One tab, `goto` and stock axe. Maps each violated rule to a page that violates it. */
export async function axeLoop(urls, executablePath) {
  const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
  const began = performance.now();
  const browser = await chromium.launch({ executablePath });
  const violated = new Map();
  try {
    const page = await browser.newPage();
    for (const url of urls) {
      await page.goto(url, { timeout: PAGE_LIMIT_MS });
      await page.evaluate(source);
      const rules = await page.evaluate(
        async (tags) => (await window.axe.run({ runOnly: tags })).violations.map(({ id }) => id),
        TAGS,
      );
      for (const rule of rules) violated.set(rule, url);
    }
  } finally {
    await browser.close();
  }
  return { seconds: (performance.now() - began) / 1000, violated };
}

/** Without install scripts, so that Puppeteer downloads no browser. */
export function installPa11y() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  execSync(`npm install --ignore-scripts --no-audit --no-fund --loglevel error ${PA11Y}`, { cwd: folder });
  return folder;
}

export async function pa11y(folder, urls, executablePath) {
  // Playwright also runs Chromium without its sandbox by default.
  const chromeLaunchConfig = { executablePath, args: ['--no-sandbox'] };
  const defaults = { runners: ['axe'], concurrency: 4, timeout: PAGE_LIMIT_MS, chromeLaunchConfig };
  writeFileSync(join(folder, '.pa11yci'), JSON.stringify({ defaults, urls: urls.map((url) => ({ url })) }));
  const program = join(folder, 'node_modules/pa11y-ci/bin/pa11y-ci.js');
  const { stdout, stderr, seconds } = await runNode([program], { cwd: folder });
  const checked = (stdout + stderr).split('\n').filter((line) => / - \d+ errors/.test(line)).length;
  if (checked !== urls.length)
    throw new Error(`pa11y-ci checked ${checked} of ${urls.length} pages:\n${stdout}${stderr.slice(-2000)}`);
  return { seconds };
}
