import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { silentLog as log } from '../../src/base/log.js';
import { SetupError } from '../../src/base/setup-error.js';
import { ensureBrowser } from '../../src/browser/find-browser.js';
import { launchBrowser } from '../../src/browser/launch.js';
import { PATIENTLY, policyFor, startSite } from '../guard/site.js';
import { tempFolder } from '../support/folders.js';

afterEach(() => vi.unstubAllEnvs());

function shellScript(text) {
  const path = join(tempFolder(), 'browser');
  writeFileSync(path, `#!/bin/sh\n${text}`, { mode: 0o755 });
  return path;
}

function processesMentioning(text) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(text);
    } catch {
      return false;
    }
  });
}

/** The real browser with a page open, started through a script that notes its process id and environment. */
async function watchedBrowser() {
  const [notes, temp] = [tempFolder(), tempFolder()];
  const browserPath = shellScript(
    `echo $$ > ${notes}/pid; env > ${notes}/env; exec "${await ensureBrowser({ log })}" "$@"`,
  );
  vi.stubEnv('TMPDIR', temp);
  const browser = await launchBrowser({ browserPath, log });
  onTestFinished(() => browser.close());
  const { origin } = await startSite();
  const guarded = await browser.newContext({ viewport: 'phone', policy: policyFor(origin) });
  const page = await guarded.newPage();
  await page.goto(origin);
  const noted = (name) => readFileSync(join(notes, name), 'utf8');
  return { browser, guarded, page, temp, pid: Number(noted('pid')), env: noted('env') };
}

describe.runIf(process.platform === 'linux')('the browser process', () => {
  test('gets no credentials and no signal handlers, and leaves nothing behind', async () => {
    vi.stubEnv('ANTHROPIC_API_KEY', 'not-for-the-browser');
    const handlers = () => ['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => process.listenerCount(signal));
    const before = handlers();
    const { browser, page, temp, env } = await watchedBrowser();
    expect(await page.evaluate('[innerWidth, outerWidth, screen.width, innerHeight]')).toEqual([390, 390, 390, 844]);
    expect(env).not.toContain('not-for-the-browser');
    expect(handlers()).toEqual(before);
    expect(browser.isAlive()).toBe(true);
    expect(processesMentioning(temp)).not.toEqual([]);
    await browser.close();
    expect(browser.isAlive()).toBe(false);
    await expect.poll(() => [...processesMentioning(temp), ...readdirSync(temp)], PATIENTLY).toEqual([]);
  });

  test.each(['SIGSTOP', 'SIGKILL'])('closes and leaves nothing behind after %s', async (signal) => {
    const { browser, guarded, temp, pid } = await watchedBrowser();
    process.kill(pid, signal);
    await expect.poll(() => browser.isAlive(), PATIENTLY).toBe(signal === 'SIGSTOP');
    await guarded.close();
    await browser.close();
    await expect.poll(() => [...processesMentioning(temp), ...readdirSync(temp)], PATIENTLY).toEqual([]);
  });

  test('gives up on a call that is still unanswered after it has died', async () => {
    const { browser, page, pid } = await watchedBrowser();
    expect(await browser.whileAlive(page.evaluate('1 + 1'))).toBe(2);
    const call = browser.whileAlive(new Promise(() => {}));
    process.kill(pid, 'SIGKILL');
    await expect(call).rejects.toThrow('the browser has stopped');
  });

  test.each([
    ['chrome: error while loading shared libraries: libnss3.so: cannot open', /libnss3\.so is missing.*install-deps/],
    ['Missing X server or \\$DISPLAY', /there is no display/],
    ['out of cheese', /did not start: out of cheese\. Set `browser-path`/],
  ])('that says "%s" gives a one-line error', async (complaint, expected) => {
    const browserPath = shellScript(`echo "${complaint}" >&2; exit 1`);
    const error = await launchBrowser({ browserPath, log }).catch((error) => error);
    expect(error).toBeInstanceOf(SetupError);
    expect(error.message).toMatch(expected);
    expect(error.message).not.toContain('\n');
  });
});
