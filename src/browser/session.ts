import type { Viewport } from '../findings/finding.js';
import { watchActivity } from './activity.js';
import type {
  ContextOptions,
  Fetched,
  FetchOptions,
  Guard,
  GuardedBrowser,
  GuardedContext,
  StorageState,
} from './launch.js';
import { answerWithin } from './time-limit.js';
import { WatchedPage } from './watched-page.js';
import type { PageRules } from './watched-page.js';
import { readStorage, restoreStorage, seedSessionStorage } from './web-storage.js';

/** A tab's memory grows with the pages it has shown. */
const LOADS_PER_TAB = 40;
const LEAVE_MS = 3000;
const OPEN_MS = 15_000;

/** One visitor: a browser context behind its own guard, with one tab at a time. */
export class Session {
  readonly #guarded: GuardedContext;
  readonly #rules: PageRules;
  readonly #viewport: Viewport;
  #page: WatchedPage | undefined;
  #loads = 0;
  #startState: (() => Promise<StorageState | undefined>) | undefined;

  static async open(browser: GuardedBrowser, options: ContextOptions, rules: PageRules): Promise<Session> {
    const guarded = await browser.newContext(options);
    await guarded.context.addInitScript(watchActivity);
    for (const { origin, sessionStorage: items = [] } of options.storageState?.origins ?? []) {
      if (items.length > 0) await guarded.context.addInitScript(seedSessionStorage, { origin, items });
    }
    return new Session(guarded, rules, options.viewport);
  }

  private constructor(guarded: GuardedContext, rules: PageRules, viewport: Viewport) {
    this.#guarded = guarded;
    this.#viewport = viewport;
    this.#rules = rules;
  }

  get guard(): Guard {
    return this.#guarded.guard;
  }

  fetch(url: string, options: FetchOptions): Promise<Fetched> {
    return this.#guarded.fetch(url, options);
  }

  /** An empty tab. The one handed out before is no longer usable. */
  async freshPage(): Promise<WatchedPage> {
    const { context } = this.#guarded;
    const state = await this.#startState?.();
    await this.#leave(state);
    if (state) {
      await context.clearCookies();
      await context.addCookies(state.cookies);
    }
    this.#page ??= await this.#openTab(this.#rules);
    this.#loads++;
    return this.#page;
  }

  /** Lends a tab beside the present one, which stays as it is. */
  async inSecondTab<T>(use: (page: WatchedPage) => Promise<T>): Promise<T> {
    const page = await this.#openTab({ ...this.#rules, afterLoad: undefined });
    return use(page).finally(() => page.close());
  }

  /** A tab whose process dies while it opens may never answer. That says nothing of the app, so another takes its place. */
  async #openTab(rules: PageRules): Promise<WatchedPage> {
    const open = async () => WatchedPage.watch(await this.#guarded.newPage(), this.guard, rules);
    const first = open();
    return answerWithin(first, OPEN_MS).catch(() => {
      first.then((late) => late.close()).catch(() => {});
      return answerWithin(open(), 2 * OPEN_MS);
    });
  }

  async #leave(state: StorageState | undefined): Promise<void> {
    const page = this.#page;
    if (!page) return;
    const emptied = async () => {
      const kept = state?.origins.find(({ origin }) => origin === URL.parse(page.tab.url())?.origin);
      const { localStorage = [], sessionStorage = [] } = kept ?? {};
      if (state) await page.tab.evaluate(restoreStorage, { localStorage, sessionStorage }).catch(() => {});
      await page.clear();
      if (this.#viewport !== 'desktop') await page.tab.resize(this.#viewport);
      return this.#loads < LOADS_PER_TAB;
    };
    // A tab that the next page depends on, for its session storage, is worth a longer wait.
    const patienceMs = this.#startState ? LEAVE_MS : this.#rules.pageTimeoutMs;
    if (!page.isGone && (await answerWithin(emptied(), patienceMs).catch(() => false))) return;
    this.#page = undefined;
    this.#loads = 0;
    await page.close();
  }

  /** Resets cookies and storage for each page, so that what it shows does not depend on those visited before it. */
  startEachPageFrom(state: () => Promise<StorageState | undefined>): void {
    this.#startState = state;
  }

  /** The cookies, and the storage of the page in the tab. */
  async pageState(): Promise<StorageState> {
    const stored = await this.#page?.tab.evaluate(readStorage, undefined, LEAVE_MS).catch(() => undefined);
    const cookies = await this.#guarded.context.cookies();
    return { cookies: cookies.map((cookie) => ({ ...cookie })), origins: stored ? [stored] : [] };
  }

  /** Everything that another context needs in order to go on from here. */
  async wholeState({ indexedDB } = { indexedDB: true }): Promise<StorageState> {
    const { context } = this.#guarded;
    // Some values in IndexedDB, such as keys that may not be exported, cannot be copied.
    const saving = context.storageState({ indexedDB }).catch(() => context.storageState());
    const saved = await answerWithin(saving, this.#rules.pageTimeoutMs);
    const { cookies, origins } = await this.pageState();
    const byOrigin = new Map<string, StorageState['origins'][number]>();
    for (const entry of [...saved.origins, ...origins])
      byOrigin.set(entry.origin, { ...byOrigin.get(entry.origin), ...entry });
    const holdsAny = (entry: object) => Object.values(entry).some((items) => Array.isArray(items) && items.length > 0);
    return { cookies, origins: [...byOrigin.values()].filter(holdsAny) };
  }

  close(): Promise<void> {
    return this.#guarded.close();
  }
}
