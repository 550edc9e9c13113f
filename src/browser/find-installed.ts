import { accessSync, closeSync, constants, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = ['google-chrome-stable', 'google-chrome', 'chromium', 'chromium-browser', 'chrome'];
const EDGE_COMMANDS = ['microsoft-edge-stable', 'microsoft-edge', 'msedge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
/** Where the program lies in a folder of Playwright's cache, over its versions and platforms. */
const CACHED_PROGRAMS = ['chrome', 'chrome.exe', macProgram('Google Chrome for Testing'), macProgram('Chromium')];

/** The best Chrome, Chromium or Edge on this machine. */
export function findInstalledBrowser(env = process.env, platform = process.platform): string | undefined {
  const named = [env.CHROME_PATH, env.CHROME_BIN].flatMap((name) => (name ? programsNamed(name, env) : []));
  const onPath = [...COMMANDS, ...EDGE_COMMANDS].flatMap((name) => programsNamed(name, env));
  const candidates = [...named, ...onPath, ...usualPlaces(env, platform), ...playwrightBuilds(env, platform)];
  const usable = candidates.filter(isProgram);
  // A snap runs confined, with a /tmp of its own, so it is the last choice. Without the snap, its stub is no browser.
  return usable.find((path) => !isSnap(path)) ?? usable.find((path) => path.startsWith('/snap/'));
}

/** The programs that a path, a macOS app or a name on PATH stands for. */
export function programsNamed(name: string, env = process.env): string[] {
  if (/[\\/]/.test(name)) {
    const inApp = join(name, 'Contents', 'MacOS');
    return [name, ...entriesOf(inApp).map((entry) => join(inApp, entry))].filter(isProgram);
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).filter(isProgram);
}

function usualPlaces(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  if (platform === 'darwin') {
    const folders = ['/Applications', join(env.HOME ?? homedir(), 'Applications')];
    return MAC_APPS.flatMap((app) => folders.map((folder) => join(folder, macProgram(app))));
  }
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) => folder || []);
    return WINDOWS_PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
  }
  // Every Linux package puts its command on PATH.
  return [];
}

/** Finished downloads in Playwright's cache, newest first. */
function playwrightBuilds(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  const cache = env.PLAYWRIGHT_BROWSERS_PATH || join(userCache(env, platform), 'ms-playwright');
  return entriesOf(cache)
    .filter((name) => /^chromium-\d+$/.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(cache, name))
    .filter((build) => entriesOf(build).includes('INSTALLATION_COMPLETE'))
    .flatMap((build) => entriesOf(build).flatMap((entry) => CACHED_PROGRAMS.map((name) => join(build, entry, name))));
}

function userCache(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string {
  const home = env.HOME ?? homedir();
  if (platform === 'darwin') return join(home, 'Library', 'Caches');
  if (platform === 'win32') return env.LOCALAPPDATA ?? join(home, 'AppData', 'Local');
  return env.XDG_CACHE_HOME || join(home, '.cache');
}

function macProgram(app: string): string {
  return join(`${app}.app`, 'Contents', 'MacOS', app);
}

function isSnap(path: string): boolean {
  if (path.startsWith('/snap/')) return true;
  const start = Buffer.alloc(4096);
  try {
    const file = openSync(path, 'r');
    readSync(file, start);
    closeSync(file);
  } catch {
    return false;
  }
  return start.toString('latin1', 0, 2) === '#!' && start.includes('/snap/bin/');
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
