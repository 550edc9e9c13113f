import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { silentLog as log } from '../../src/base/log.js';
import { SetupError } from '../../src/base/setup-error.js';
import { ensureBrowser } from '../../src/browser/find-browser.js';
import { findInstalledBrowser, programsNamed } from '../../src/browser/find-installed.js';
import { runStep } from '../../src/browser/install-step.js';
import { PATIENTLY, startSite } from '../guard/site.js';
import { tempFolder } from '../support/folders.js';

const PROGRAM = '#!/bin/sh\n';

function folderOfPrograms(programs) {
  const folder = tempFolder(programs);
  for (const path of Object.keys(programs)) chmodSync(join(folder, path), 0o755);
  return folder;
}

afterEach(() => vi.unstubAllEnvs().restoreAllMocks());

describe('finding a browser', () => {
  test('CHROME_PATH comes before PATH, unless it is stale', () => {
    const root = folderOfPrograms({ chromium: PROGRAM, mine: PROGRAM });
    const env = { PATH: root, HOME: root };
    expect(findInstalledBrowser({ ...env, CHROME_PATH: join(root, 'mine') }, 'linux')).toBe(join(root, 'mine'));
    expect(findInstalledBrowser({ ...env, CHROME_BIN: join(root, 'gone') }, 'linux')).toBe(join(root, 'chromium'));
  });

  test("Ubuntu's snap stub is passed over for the newest finished download of Playwright's", () => {
    const build = (revision) => `.cache/ms-playwright/chromium-${revision}`;
    const root = folderOfPrograms({
      'chromium-browser': `${PROGRAM}exec /snap/bin/chromium "$@"`,
      ...Object.fromEntries([999, 1200, 1300].map((revision) => [`${build(revision)}/chrome-linux64/chrome`, PROGRAM])),
      ...Object.fromEntries([999, 1200].map((revision) => [`${build(revision)}/INSTALLATION_COMPLETE`, ''])),
    });
    expect(findInstalledBrowser({ PATH: root, HOME: root }, 'linux')).toBe(
      join(root, build(1200), 'chrome-linux64/chrome'),
    );
  });

  test('Edge is found in its usual place on Windows', () => {
    const root = folderOfPrograms({ 'Microsoft/Edge/Application/msedge.exe': '' });
    expect(findInstalledBrowser({ 'PROGRAMFILES(X86)': root, HOME: root }, 'win32')).toMatch(/msedge\.exe$/);
  });

  test('`browser-path` takes a path, a name on PATH or a macOS app, and refuses anything else', async () => {
    const root = folderOfPrograms({ mine: PROGRAM, 'My.app/Contents/MacOS/My': PROGRAM });
    vi.stubEnv('PATH', root);
    const chosen = (browserPath) => ensureBrowser({ browserPath, log });
    expect(await chosen('mine')).toBe(join(root, 'mine'));
    expect(await chosen(join(root, 'mine'))).toBe(join(root, 'mine'));
    expect(await chosen(join(root, 'My.app'))).toBe(join(root, 'My.app/Contents/MacOS/My'));
    await expect(chosen('chrmoe')).rejects.toThrow('browser-path: "chrmoe" was not found');
    await expect(chosen(root)).rejects.toThrow('is not a program');
  });
});

describe.runIf(process.platform === 'linux')('installing a browser', () => {
  const FAKE_SUDO = `${PROGRAM}echo sudo >> "$PATH/sudo-calls"; shift; exec "$@"`;
  const WORKING_APT = `${PROGRAM}echo "$DEBIAN_FRONTEND $*" >> "$PATH/calls"
    case "$*" in *install*) cp "$PATH/package" "$PATH/chromium";; esac`;

  /** A machine with no browser, whose PATH holds only these programs and whose download host is on loopback. */
  async function bareMachine(programs, download = (_request, response) => response.writeHead(404).end()) {
    const root = folderOfPrograms({ package: PROGRAM, sudo: FAKE_SUDO, ...programs });
    for (const name of ['env', 'cp', 'true', 'sleep']) symlinkSync(programsNamed(name)[0], join(root, name));
    const host = await startSite(new Proxy({}, { get: () => download }));
    const env = { PATH: root, CI: 'true', CHROME_PATH: '', CHROME_BIN: '', NO_PROXY: '*', no_proxy: '*', TMPDIR: root };
    const playwright = {
      PLAYWRIGHT_BROWSERS_PATH: join(root, 'cache'),
      PLAYWRIGHT_DOWNLOAD_HOST: host.origin,
      PLAYWRIGHT_CHROMIUM_DOWNLOAD_HOST: host.origin,
    };
    for (const [name, value] of Object.entries({ ...env, ...playwright })) vi.stubEnv(name, value);
    return { root, host };
  }

  test("Playwright's download comes first", async () => {
    const program = [Buffer.from(PROGRAM), { os: 3, attrs: 0o755 << 16 }];
    const zip = zipSync({
      'chrome-linux64/chrome': program,
      'chrome-linux-arm64/chrome': program,
      'ffmpeg-linux': program,
    });
    const { root } = await bareMachine({ 'apt-get': WORKING_APT }, (_request, response) => response.end(zip));
    expect(await ensureBrowser({ log })).toContain(join(root, 'cache', 'chromium-'));
    expect(existsSync(join(root, 'calls'))).toBe(false);
  });

  test('apt-get follows when the download host says nothing, without all of the retries', async () => {
    const { root, host } = await bareMachine({ 'apt-get': WORKING_APT }, () => {});
    vi.stubEnv('PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT', '500');
    expect(await ensureBrowser({ log })).toBe(join(root, 'chromium'));
    expect(readFileSync(join(root, 'calls'), 'utf8')).toMatch(
      /^noninteractive .* update\nnoninteractive .* install .*chromium/,
    );
    expect(host.seen.length).toBeLessThan(5);
  });

  test('when both fail, the error gives each cause and the command', async () => {
    await bareMachine({ 'apt-get': `${PROGRAM}echo 'E: Unable to locate package chromium'; exit 100` });
    const error = await ensureBrowser({ log }).catch((error) => error);
    expect(error).toBeInstanceOf(SetupError);
    expect(error.message).toMatch(
      /download: .*404.*\n {2}apt-get: E: Unable to locate.*\nInstall one with: sudo apt-get/,
    );
  });

  test('sudo is used in CI only', async () => {
    const { root } = await bareMachine({ 'apt-get': WORKING_APT });
    vi.spyOn(process, 'getuid').mockReturnValue(1000);
    vi.stubEnv('CI', '');
    await expect(ensureBrowser({ log })).rejects.toThrow('Install one with');
    expect(['sudo-calls', 'calls'].filter((name) => existsSync(join(root, name)))).toEqual([]);
    vi.stubEnv('CI', 'true');
    expect(await ensureBrowser({ log })).toBe(join(root, 'chromium'));
    expect(readFileSync(join(root, 'sudo-calls'), 'utf8')).toBe('sudo\n'.repeat(3));
  });

  test('cancelling stops the installer', async () => {
    const { root } = await bareMachine({ 'apt-get': `${PROGRAM}echo $$ > "$PATH/pid"; exec sleep 600` });
    const cancel = new AbortController();
    const outcome = ensureBrowser({ log, signal: cancel.signal }).catch(({ name }) => name);
    await expect.poll(() => readFileSync(join(root, 'pid'), 'utf8'), PATIENTLY).toMatch(/\d\n/);
    cancel.abort();
    expect(await outcome).toBe('AbortError');
    await expect
      .poll(() => existsSync(`/proc/${Number(readFileSync(join(root, 'pid'), 'utf8'))}`), PATIENTLY)
      .toBe(false);
  });

  test('a step has a time limit', async () => {
    expect(await runStep({ command: ['sleep', '600'], timeoutMs: 100 })).toBe('it did not finish within 0.1 s');
  });
});
