import type { CDPSession, Page } from 'playwright-core';
import type { Clock } from '../base/clock.js';
import { messageOf } from '../base/setup-error.js';
import { readOpened } from './activity.js';
import type { Guard } from './guard/types.js';
import { liveTab, within } from './live-tab.js';
import type { TabLimits } from './live-tab.js';
import type { Arrival, PageEvents, RequestEvent } from './page-events.js';
import { Recorder } from './recorder.js';
import { settle } from './settle.js';
import type { Tab } from './tab.js';

/** More documents than this in one visit is a page that reloads or forwards for ever. */
const MOST_FORWARDS = 8;
const ERROR_PAGE_MS = 2000;

export interface LoadOptions {
  /** False to return as soon as the page is quiet, even if it shows a spinner or nothing. */
  awaitContent?: boolean;
  /** Requests not to wait for. */
  ignores?: (request: RequestEvent) => boolean;
}

export interface PageRules extends TabLimits {
  clock: Clock;
  /** Whether a document may be loaded from here: into the tab itself, or into a frame. */
  mayLoad(url: string, into: 'tab' | 'frame'): boolean;
}

/** A browser tab that records what happens in it and goes only where it may. */
export class WatchedPage {
  readonly tab: Tab;
  readonly #page: Page;
  readonly #rules: PageRules;
  readonly #recorder: Recorder;
  #crashed = false;
  #isLooping = false;
  #documents = 0;
  #turnedBackFrom: string | undefined;

  static async watch(page: Page, guard: Guard, rules: PageRules): Promise<WatchedPage> {
    const cdp = await page.context().newCDPSession(page);
    const { frameTree } = await cdp.send('Page.getFrameTree');
    const watched = new WatchedPage(page, rules, new Recorder(cdp, frameTree.frame.id, guard));
    watched.#fence(cdp, frameTree.frame.id);
    await Promise.all([
      cdp.send('Page.enable'),
      cdp.send('Runtime.enable'),
      cdp.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 0 }),
      cdp.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] }),
    ]);
    return watched;
  }

  private constructor(page: Page, rules: PageRules, recorder: Recorder) {
    this.#page = page;
    this.#rules = rules;
    this.#recorder = recorder;
    this.tab = liveTab(page, rules);
    page.on('crash', () => (this.#crashed = true));
    page.on('popup', (popup) => void popup.close().catch(() => {}));
    page.on('dialog', (dialog) => {
      // "OK" could be the answer to "Delete everything?".
      (dialog.type() === 'beforeunload' ? dialog.accept() : dialog.dismiss()).catch(() => {});
    });
  }

  get isGone(): boolean {
    return this.#crashed || this.#page.isClosed();
  }

  /** Loads an address and waits for it to settle, within about the page timeout. */
  async load(url: string, { awaitContent = true, ignores }: LoadOptions = {}): Promise<Arrival> {
    const { clock, pageTimeoutMs } = this.#rules;
    const began = clock.now();
    this.#recorder.reset();
    this.#turnedBackFrom = undefined;
    this.#documents = 0;
    this.#isLooping = false;
    try {
      await this.#page.goto(url, { waitUntil: 'commit', timeout: pageTimeoutMs });
    } catch (error) {
      return this.#withoutPage() ?? this.#failure(messageOf(error));
    }
    const early = this.#withoutPage();
    // An error page may forward to the real one, as single-page apps on static hosts do.
    if (early && early.kind !== 'error') return early;
    const settled = await this.#settle(
      early ? ERROR_PAGE_MS : Math.max(pageTimeoutMs - (clock.now() - began), pageTimeoutMs / 2),
      awaitContent && !early,
      ignores,
    );
    const outcome = this.#withoutPage();
    if (outcome) return outcome;
    if (!settled) return { kind: 'failed', why: 'frozen' };
    return { kind: 'page', status: this.#recorder.navigation?.status ?? 200, ...settled };
  }

  /** Waits for what scrolling or another action set off. */
  async calm(milliseconds: number): Promise<void> {
    await this.#settle(milliseconds, false);
  }

  async events(): Promise<PageEvents> {
    const opened = this.isGone ? [] : await this.tab.evaluate(readOpened, undefined, 1000).catch(() => []);
    for (const url of opened) this.#recorder.noteAddress(url);
    return this.#recorder.events();
  }

  /** Empties the tab, so that the next address loads anew even if only its hash differs. */
  async clear(): Promise<void> {
    await this.tab.resize('desktop');
    await this.#page.goto('about:blank', { timeout: this.#rules.pageTimeoutMs });
  }

  async close(): Promise<void> {
    await within(this.#page.close(), 3000).catch(() => {});
  }

  #settle(allowedMs: number, awaitContent: boolean, ignores?: LoadOptions['ignores']) {
    return settle({
      frame: this.tab,
      requests: () => this.#recorder.requests.filter((request) => request.isNavigation || !ignores?.(request)),
      isApp: (url) => this.#rules.isApp(url),
      isGone: () => this.isGone || this.#isLooping || this.#turnedBackFrom !== undefined,
      clock: this.#rules.clock,
      allowedMs,
      frozenMs: this.#rules.pageTimeoutMs,
      awaitContent,
    });
  }

  /** What the visit came to, if that is not a page to look at. */
  #withoutPage(): Arrival | undefined {
    if (this.isGone) return { kind: 'failed', why: 'crash' };
    if (this.#turnedBackFrom !== undefined) return { kind: 'left', to: this.#turnedBackFrom };
    if (this.#isLooping) return { kind: 'failed', why: 'redirect-loop' };
    const { navigation } = this.#recorder;
    if (!navigation) return undefined;
    const { status, held, failure, mimeType = '' } = navigation;
    if (held) return { kind: 'held' };
    if (status === undefined) return failure === undefined ? undefined : this.#failure(failure);
    if (status >= 400) return { kind: 'error', status };
    return /html/.test(mimeType) && navigation.state !== 'cancelled' ? undefined : { kind: 'file', status };
  }

  #failure(account: string): Arrival {
    if (account.includes('TOO_MANY_REDIRECTS')) return { kind: 'failed', why: 'redirect-loop' };
    if (/Timeout \d+ms/.test(account)) return { kind: 'failed', why: 'timeout' };
    if (account.includes('Download is starting')) return { kind: 'file', status: 200 };
    if (account.includes('crashed')) return { kind: 'failed', why: 'crash' };
    return { kind: 'failed', why: 'network', detail: /net::\w+/.exec(account)?.[0] ?? account.split('\n', 1)[0] ?? '' };
  }

  /** Sees every hop of every navigation. One that is answered with 204 is dropped, and the document stays. */
  #fence(cdp: CDPSession, mainFrameId: string): void {
    cdp.on('Fetch.requestPaused', ({ requestId, request, frameId, redirectedRequestId }) => {
      const isTab = frameId === mainFrameId;
      let mayLoad = this.#rules.mayLoad(request.url, isTab ? 'tab' : 'frame');
      if (isTab && !mayLoad) this.#turnedBackFrom ??= request.url;
      if (isTab && !redirectedRequestId && ++this.#documents > MOST_FORWARDS)
        [this.#isLooping, mayLoad] = [true, false];
      const answered = mayLoad
        ? cdp.send('Fetch.continueRequest', { requestId })
        : cdp.send('Fetch.fulfillRequest', { requestId, responseCode: 204 });
      // The request is gone if the page has moved on.
      answered.catch(() => {});
    });
  }
}
