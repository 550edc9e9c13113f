import { launchBrowser } from '../browser/launch.js';
import type { GuardedBrowser, HeldRequest } from '../browser/launch.js';
import { Session } from '../browser/session.js';
import type { VisitorState } from '../browser/session.js';
import type { Viewport } from '../findings/finding.js';
import type { SourceContext } from '../source/context.js';
import type { Bounds } from './frontier/bounds.js';

const MOST_LAUNCHES = 3;

export class BrowserLost extends Error {}

export interface Visitor {
  viewport?: Viewport | undefined;
  /** One of `roles`. Without it, the visitor is the one who explores. */
  role?: string | undefined;
}

type Job<T> = (session: Session) => Promise<T>;

/** The browser and its sessions. Each job gets a session to itself, and a browser that dies is replaced. */
export class Crew {
  readonly #context: SourceContext;
  readonly #signal: AbortSignal;
  readonly #onHeld: (request: HeldRequest) => void;
  #browser: Promise<GuardedBrowser> | undefined;
  #launches = 0;
  #idle: Session[] = [];
  #state: VisitorState | undefined;
  #isClosed = false;

  constructor(context: SourceContext, signal: AbortSignal, onHeld: (request: HeldRequest) => void) {
    this.#context = context;
    this.#signal = signal;
    this.#onHeld = onHeld;
  }

  /** Runs a job in a session that earlier jobs may have used. */
  run<T>(bounds: Bounds, job: Job<T>): Promise<T> {
    return this.#withBrowser(async (browser) => {
      let session = this.#idle.pop();
      if (!session) {
        session = await this.#open(browser, bounds, 'desktop');
        if (this.#state) await session.adoptState(this.#state);
      }
      try {
        return await job(session);
      } finally {
        if (browser.isAlive()) this.#idle.push(session);
      }
    });
  }

  /** Runs a job in a brand-new context, which has nothing but what signing in gave its role. */
  runFresh<T>(bounds: Bounds, { viewport = 'desktop' }: Visitor, job: Job<T>): Promise<T> {
    return this.#withBrowser(async (browser) => {
      const session = await this.#open(browser, bounds, viewport);
      try {
        return await job(session);
      } finally {
        await session.close();
      }
    });
  }

  /** Does the work again if the browser died under it: what it saw then says nothing about the app. */
  async #withBrowser<T>(work: (browser: GuardedBrowser) => Promise<T>): Promise<T> {
    for (;;) {
      const launched = (this.#browser ??= this.#launch());
      const browser = await launched;
      try {
        const result = await work(browser);
        if (browser.isAlive()) return result;
      } catch (error) {
        if (browser.isAlive()) throw error;
      }
      if (this.#browser !== launched) continue;
      this.#browser = undefined;
      this.#idle = [];
      await browser.close();
    }
  }

  /** Every page from now on starts with the cookies and storage that this session has. */
  async shareStateOf(session: Session): Promise<void> {
    this.#state = await session.keepState();
  }

  /** Closes the sessions, whose guards were set up for other bounds. */
  async dismiss(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map((session) => session.close()));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const browser = await this.#browser?.catch(() => undefined);
    await browser?.close();
  }

  async #launch(): Promise<GuardedBrowser> {
    const { settings, log } = this.#context;
    if (this.#isClosed || ++this.#launches > MOST_LAUNCHES) throw new BrowserLost();
    if (this.#launches > 1) log.warning('The browser stopped unexpectedly. Starting it again.');
    return launchBrowser({ browserPath: settings.browserPath, headed: settings.headed, log, signal: this.#signal });
  }

  async #open(browser: GuardedBrowser, bounds: Bounds, viewport: Viewport): Promise<Session> {
    const { settings, clock } = this.#context;
    const { origins, writes, readPosts, headers, storageState } = settings;
    const neverRequest = (url: URL) => bounds.endsSession(url);
    const policy = { appOrigin: bounds.site.origin, origins, writes, readPosts, headers, neverRequest };
    const session = await Session.open(
      browser,
      { viewport, policy, storageState },
      {
        clock,
        pageTimeoutMs: settings.pageTimeout * 1000,
        actionTimeoutMs: settings.actionTimeout * 1000,
        isApp: (url) => bounds.site.isApp(url),
        mayLoad: (url, into) => bounds.mayLoad(url, into),
      },
    );
    session.guard.onHeld(this.#onHeld);
    return session;
  }
}
