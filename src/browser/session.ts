import type { BrowserContext } from 'playwright-core';
import type { Viewport } from '../findings/finding.js';
import { watchActivity } from './activity.js';
import type { ContextOptions, Fetched, FetchOptions, Guard, GuardedBrowser, GuardedContext } from './launch.js';
import { within } from './live-tab.js';
import { WatchedPage } from './watched-page.js';
import type { PageRules } from './watched-page.js';

/** A tab's memory grows with the pages it has shown. */
const LOADS_PER_TAB = 40;
const LEAVE_MS = 3000;

/** Cookies and local storage. */
export type VisitorState = Awaited<ReturnType<BrowserContext['storageState']>>;

/** One visitor: a browser context behind its own guard, with one tab at a time. */
export class Session {
  readonly #guarded: GuardedContext;
  readonly #rules: PageRules;
  readonly #viewport: Viewport;
  #page: WatchedPage | undefined;
  #loads = 0;
  #state: VisitorState | undefined;

  static async open(browser: GuardedBrowser, options: ContextOptions, rules: PageRules): Promise<Session> {
    const guarded = await browser.newContext(options);
    await guarded.context.addInitScript(watchActivity);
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
    const { context, guard } = this.#guarded;
    await this.#leave();
    if (this.#state) {
      await context.clearCookies();
      await context.addCookies(this.#state.cookies);
    }
    this.#page ??= await WatchedPage.watch(await context.newPage(), guard, this.#rules);
    this.#loads++;
    return this.#page;
  }

  async #leave(): Promise<void> {
    const page = this.#page;
    if (!page) return;
    const emptied = async () => {
      if (this.#state) await page.tab.evaluate(restoreStorage, this.#state.origins).catch(() => {});
      await page.clear();
      if (this.#viewport !== 'desktop') await page.tab.resize(this.#viewport);
      return this.#loads < LOADS_PER_TAB;
    };
    if (!page.isGone && (await within(emptied(), LEAVE_MS).catch(() => false))) return;
    this.#page = undefined;
    this.#loads = 0;
    await page.close();
  }

  /** Makes the present state the one that every later page starts from, and returns it. */
  async keepState(): Promise<VisitorState> {
    return (this.#state = await within(this.#guarded.context.storageState(), this.#rules.pageTimeoutMs));
  }

  /** Starts every page from this state, so that what a page shows does not depend on those visited before it. */
  async adoptState(state: VisitorState): Promise<void> {
    this.#state = state;
    const { context } = this.#guarded;
    const missing = state.origins.length > 0 && (await context.storageState()).origins.length === 0;
    if (missing) await context.setStorageState(state);
  }

  close(): Promise<void> {
    return this.#guarded.close();
  }
}

function restoreStorage(origins: VisitorState['origins']): void {
  localStorage.clear();
  sessionStorage.clear();
  const kept = origins.find(({ origin }) => origin === location.origin)?.localStorage ?? [];
  for (const { name, value } of kept) localStorage.setItem(name, value);
}
