import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';
import type { Clock } from '../base/clock.js';
import { messageOf } from '../base/setup-error.js';
import type { Conditions } from '../findings/conditions.js';
import { isGesture } from '../findings/step.js';
import { finishTransitions } from './actions-in-page.js';
import { perform } from './actions.js';
import type { Action } from './actions.js';
import { beginAction, endAction, nextDue, readOpened } from './activity.js';
import { IMPATIENT_MS, SLOW_NETWORK } from './conditions.js';
import type { Guard } from './guard/types.js';
import { liveTab } from './live-tab.js';
import type { TabLimits } from './live-tab.js';
import { locatorNameOf } from './locator-names.js';
import type { LocatorName } from './locator-names.js';
import type { Arrival, PageEvents, RequestEvent } from './page-events.js';
import { PromptDesk } from './prompts.js';
import type { Prompts, Reaction } from './reaction.js';
import { Recorder } from './recorder.js';
import { captureSmall } from './screen.js';
import { settle } from './settle.js';
import type { Compression, Tab } from './tab.js';
import { answerWithin } from './time-limit.js';

/** More documents than this in one visit is a page that reloads or forwards for ever. */
const MOST_FORWARDS = 8;
const ERROR_PAGE_MS = 2000;
const ACTION_MS = 5000;
/** A timer that is longer than this is no longer an answer to an action. */
const LATE = { milliseconds: 10_000, timers: 6 };

export interface LoadOptions {
  /** False to return as soon as the page is quiet, even if it shows a spinner or nothing. */
  awaitContent?: boolean;
  /** Requests not to wait for. */
  ignores?: (request: RequestEvent) => boolean;
}

export interface ActOptions extends LoadOptions {
  /** How long the element gets to appear and come within reach. By default, `action-timeout`. */
  timeoutMs?: number;
  /** Whatever `writes` allows, the action sends none. */
  holdsWrites?: boolean;
}

export interface PageRules extends TabLimits {
  clock: Clock;
  actionTimeoutMs?: number;
  /** Set for a persona, and for the replay of what one found. */
  conditions?: Conditions | undefined;
  /** Whether a document may be loaded from here: into the tab itself, or into a frame. */
  mayLoad(url: string, into: 'tab' | 'frame'): boolean;
  /** Sees each page that was loaded before its loader does, and may throw. */
  afterLoad?: ((page: WatchedPage, arrival: Arrival) => Promise<void>) | undefined;
}

/** A browser tab that records what happens in it and goes only where it may. */
export class WatchedPage {
  readonly tab: Tab;
  readonly #page: Page;
  readonly #rules: PageRules;
  readonly #guard: Guard;
  readonly #recorder: Recorder;
  readonly #prompts: PromptDesk;
  #askedOnLoad: Prompts | undefined;
  /** For a persona: what has happened since the last step ended. A game also throws between steps. */
  #sinceLastStep: (() => PageEvents) | undefined;
  #crashed = false;
  #isLooping = false;
  #documents = 0;
  #turnedBackFrom: string | undefined;

  static async watch(page: Page, guard: Guard, rules: PageRules): Promise<WatchedPage> {
    const cdp = await page.context().newCDPSession(page);
    const { frameTree } = await cdp.send('Page.getFrameTree');
    const watched = new WatchedPage(page, guard, rules, new Recorder(cdp, frameTree.frame.id, guard));
    watched.#fence(cdp, frameTree.frame.id);
    await Promise.all([
      cdp.send('Page.enable'),
      cdp.send('Runtime.enable'),
      cdp.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 0 }),
      cdp.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] }),
    ]);
    if (rules.conditions?.slowNetwork) await cdp.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    return watched;
  }

  private constructor(page: Page, guard: Guard, rules: PageRules, recorder: Recorder) {
    this.#page = page;
    this.#rules = rules;
    this.#guard = guard;
    this.#recorder = recorder;
    this.tab = liveTab(page, rules);
    page.on('crash', () => (this.#crashed = true));
    this.#prompts = new PromptDesk(page);
  }

  get isGone(): boolean {
    return this.#crashed || this.#page.isClosed();
  }

  /** Loads an address and waits for it to settle, within about the page timeout. */
  async load(url: string, options: LoadOptions = {}): Promise<Arrival> {
    const arrival = await this.#load(url, options);
    if (this.#rules.conditions) this.#sinceLastStep = this.#recorder.mark();
    await this.#rules.afterLoad?.(this, arrival);
    return arrival;
  }

  async #load(url: string, { awaitContent = true, ignores }: LoadOptions): Promise<Arrival> {
    const { clock, pageTimeoutMs } = this.#rules;
    const began = clock.now();
    this.#recorder.reset();
    this.#askedOnLoad = this.#prompts.begin('load');
    this.#forgetNavigations();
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

  /** Does one action and waits until the page is calm. Throws `StepFailed` if its element cannot be operated. */
  async act(action: Action, options: ActOptions = {}): Promise<Reaction> {
    const { actionTimeoutMs = ACTION_MS, pageTimeoutMs, conditions } = this.#rules;
    const timeoutMs = options.timeoutMs ?? actionTimeoutMs;
    await this.events();
    this.#guard.noteAction();
    await this.tab.evaluate(beginAction).catch(() => {});
    const release = options.holdsWrites
      ? this.#guard.intercept(({ isWrite }) => (isWrite ? { action: 'hold' } : undefined))
      : undefined;
    const allowedMs = timeoutMs + 2 * pageTimeoutMs + ('ms' in action ? action.ms : 0);
    const cause = () => answerWithin(perform(this.#page, action, timeoutMs, conditions), allowedMs);
    const briefMs = isGesture(action) ? 0 : conditions?.impatient ? IMPATIENT_MS : undefined;
    return this.#observe(options, cause, briefMs).finally(release);
  }

  /**
   * What the timers that the last action left behind go on to cause, or undefined if it left none. `hurry` fires
   * them at once, in their order; `wait` takes the seconds that a user would.
   */
  async aftermath(pace: 'hurry' | 'wait', options: LoadOptions = {}): Promise<Reaction | undefined> {
    const next = (hurry: boolean) =>
      this.tab.evaluate(nextDue, { longestMs: LATE.milliseconds, hurry }).catch(() => undefined);
    if ((await next(false)) === undefined) return undefined;
    return this.#observe(options, async (calm) => {
      for (let left = LATE.timers; left > 0; left--) {
        const dueMs = await next(pace === 'hurry');
        if (dueMs === undefined) return;
        if (pace === 'wait') await sleep(dueMs);
        await calm();
      }
    });
  }

  /** With `briefMs`, the page gets no longer than that, unless it loads another document. */
  async #observe(
    options: LoadOptions,
    cause: (calm: () => Promise<unknown>) => Promise<void>,
    briefMs?: number,
  ): Promise<Reaction> {
    const since = this.#recorder.mark();
    const earlier = new Set(this.#recorder.requests);
    const prompts = this.#prompts.begin('action');
    const ignores = (request: RequestEvent) => earlier.has(request) || (options.ignores?.(request) ?? false);
    const calm = async (awaitContent = false) => {
      await this.tab.evaluate(endAction).catch(() => {});
      return this.#settle(this.#rules.pageTimeoutMs, awaitContent, ignores);
    };
    this.#forgetNavigations();
    await cause(calm);
    if (briefMs) await this.tab.evaluate(endAction).catch(() => {});
    let settled = briefMs === undefined ? undefined : await this.#settle(briefMs, false, ignores);
    if (briefMs === undefined || (settled && since().requests.some(({ isNavigation }) => isNavigation))) {
      settled = await calm(options.awaitContent ?? true);
      if (settled && (await this.tab.evaluate(finishTransitions).catch(() => false))) settled = await calm();
    } else if (settled) {
      // A page that was not waited for cannot be called blank or stuck.
      settled = { complete: settled.complete, blank: false };
    }
    await this.events();

    const { requests, ...events } = since();
    if (this.#sinceLastStep) {
      events.errors = this.#sinceLastStep().errors;
      this.#sinceLastStep = this.#recorder.mark();
    }
    const request = requests.findLast(({ isNavigation }) => isNavigation);
    let navigation = this.#withoutPage(request ?? null);
    if (!settled) navigation ??= { kind: 'failed', why: 'frozen' };
    else if (request?.status !== undefined) navigation ??= { kind: 'page', status: request.status, ...settled };
    const screen = { blank: settled?.blank ?? false, indicator: settled?.indicator };
    return { ...events, ...structuredClone({ requests, ...prompts }), ...screen, url: this.tab.url(), navigation };
  }

  #forgetNavigations(): void {
    this.#turnedBackFrom = undefined;
    this.#documents = 0;
    this.#isLooping = false;
  }

  /** Whether the page opened a native dialog between its load and the first action. */
  get alertedOnLoad(): boolean {
    return (this.#askedOnLoad?.dialogs.length ?? 0) > 0;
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

  picture(compression: Compression): Promise<Uint8Array> {
    return answerWithin(captureSmall(this.#page, compression), this.#rules.pageTimeoutMs);
  }

  /** Undefined if nothing matches the selector. */
  locatorNameOf(selector: string): Promise<LocatorName | undefined> {
    return answerWithin(locatorNameOf(this.#page, selector), this.#rules.pageTimeoutMs);
  }

  /** Empties the tab, so that the next address loads anew even if only its hash differs. */
  async clear(): Promise<void> {
    await this.#page.goto('about:blank', { timeout: this.#rules.pageTimeoutMs });
    // The pointer outlives the page, and would show a part of the next one in its hover style.
    await this.#page.mouse.move(-1, -1);
    await this.tab.resize('desktop');
  }

  async close(): Promise<void> {
    await answerWithin(this.#page.close(), 3000).catch(() => {});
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
  #withoutPage(navigation: RequestEvent | null = this.#recorder.navigation ?? null): Arrival | undefined {
    if (this.isGone) return { kind: 'failed', why: 'crash' };
    if (this.#turnedBackFrom !== undefined) return { kind: 'left', to: this.#turnedBackFrom };
    if (this.#isLooping) return { kind: 'failed', why: 'redirect-loop' };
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
