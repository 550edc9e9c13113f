import { secretsOf } from '../../browser/launch.js';
import type { StorageState } from '../../browser/launch.js';

interface Item {
  name: string;
  value: string;
}

/** The newest values that the app has given to the cookies and stored tokens of one sign-in. */
export class Renewals {
  readonly #valuesSeen = new Map<string, Set<string>>();
  readonly #newest = new Map<string, Item>();

  constructor(signedIn: StorageState) {
    mapItems(signedIn, (key, item) => {
      const isCredential = secretsOf({ cookies: [], origins: [{ origin: '', localStorage: [item] }] }).length > 0;
      if (isCredential && !/[cx]srf/i.test(item.name)) this.#valuesSeen.set(key, new Set([item.value]));
      return item;
    });
  }

  get areAny(): boolean {
    return this.#newest.size > 0;
  }

  /** A value that was seen before is an old one, which a slower page still holds. */
  note(state: StorageState): void {
    mapItems(state, (key, item) => {
      const seen = this.#valuesSeen.get(key);
      if (seen && !seen.has(item.value)) this.#newest.set(key, item);
      seen?.add(item.value);
      return item;
    });
  }

  appliedTo(state: StorageState): StorageState {
    return mapItems(state, (key, item) => ({ ...item, ...this.#newest.get(key) }));
  }
}

function mapItems(state: StorageState, change: <T extends Item>(key: string, item: T) => T): StorageState {
  return {
    cookies: state.cookies.map((cookie) => change(`${cookie.domain}${cookie.path} ${cookie.name}`, cookie)),
    origins: state.origins.map((entry) => ({
      ...entry,
      localStorage: entry.localStorage.map((item) => change(`${entry.origin} local ${item.name}`, item)),
      sessionStorage: entry.sessionStorage?.map((item) => change(`${entry.origin} session ${item.name}`, item)),
    })),
  };
}
