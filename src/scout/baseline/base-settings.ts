import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StorageState } from '../../browser/guard/storage-state.js';
import { readStorageState } from '../../browser/launch.js';
import type { Settings } from '../../settings/settings.js';
import type { Counterpart } from './counterpart.js';

/** The settings, with all that named the head now naming the base. Storage states are copied to `folder`. */
export async function settingsForBase(settings: Settings, sides: Counterpart, folder: string): Promise<Settings> {
  const { head, base } = sides;
  async function moveState(path: string | undefined, name: string): Promise<string | undefined> {
    if (path === undefined) return undefined;
    const copy = join(folder, `${name}.json`);
    const state = movedState(await readStorageState(path), new URL(head.origin), new URL(base.origin));
    await writeFile(copy, JSON.stringify(state), { mode: 0o600 });
    return copy;
  }
  function moveAddress(written: string): string {
    const route = head.routeFor(written);
    return route === undefined ? written : sides.onBase(route);
  }
  return {
    ...settings,
    url: base.urlOf(base.startRoute),
    // `writes` speaks of the app under test. A `baseline-url` may well be production.
    writes: settings.baselineUrl ? 'none' : settings.writes,
    routes: settings.routes.map(moveAddress),
    exclude: [...settings.exclude, ...settings.exclude.map((pattern) => sides.onBase(pattern))],
    loginUrl: settings.loginUrl && moveAddress(settings.loginUrl),
    storageState: await moveState(settings.storageState, 'visitor'),
    roles: await Promise.all(
      settings.roles.map(async (role, index) => ({
        ...role,
        storageState: await moveState(role.storageState, `role-${index}`),
      })),
    ),
  };
}

/** Gives the base the head's cookies and storage, except where the state has some of the base's own. */
function movedState({ cookies, origins }: StorageState, head: URL, base: URL): StorageState {
  const reaches = (domain: string, { hostname }: URL) =>
    domain.startsWith('.') ? `.${hostname}`.endsWith(domain) : domain === hostname;
  const own = new Set(cookies.filter(({ domain }) => reaches(domain, base)).map(({ name }) => name));
  const lent = cookies.filter(({ domain, name }) => reaches(domain, head) && !own.has(name));
  const storageAt = (url: URL) => origins.find(({ origin }) => new URL(origin).origin === url.origin);
  const storage = storageAt(base) ? undefined : storageAt(head);
  return {
    cookies: [...cookies, ...lent.map((cookie) => ({ ...cookie, domain: base.hostname }))],
    origins: storage ? [...origins, { ...storage, origin: base.origin }] : origins,
  };
}
