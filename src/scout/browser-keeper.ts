import { launchBrowser } from '../browser/launch.js';
import type { GuardedBrowser } from '../browser/launch.js';
import type { SourceContext } from '../source/context.js';

const MOST_LAUNCHES = 3;

export class BrowserLost extends Error {}

/** Starts the browser when it is first needed, and replaces one that dies. */
export class BrowserKeeper {
  readonly #context: SourceContext;
  readonly #signal: AbortSignal;
  #browser: Promise<GuardedBrowser> | undefined;
  #launches = 0;
  #isClosed = false;

  constructor(context: SourceContext, signal: AbortSignal) {
    this.#context = context;
    this.#signal = signal;
  }

  /** Does the work again if the browser died under it: what it saw then says nothing about the app. */
  async use<T>(work: (browser: GuardedBrowser) => Promise<T>): Promise<T> {
    for (;;) {
      const launched = (this.#browser ??= this.#launch());
      const browser = await launched;
      try {
        const result = await browser.whileAlive(work(browser));
        if (browser.isAlive()) return result;
      } catch (error) {
        if (browser.isAlive()) throw error;
      }
      if (this.#browser !== launched) continue;
      this.#browser = undefined;
      await browser.close();
    }
  }

  /** Closes the browser until it is needed again. */
  async rest(): Promise<void> {
    const launched = this.#browser;
    this.#browser = undefined;
    this.#launches = 0;
    await (await launched?.catch(() => undefined))?.close();
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.rest();
  }

  async #launch(): Promise<GuardedBrowser> {
    const { settings, log } = this.#context;
    if (this.#isClosed || ++this.#launches > MOST_LAUNCHES) throw new BrowserLost();
    if (this.#launches > 1) log.warning('The browser stopped unexpectedly. Starting it again.');
    return launchBrowser({ browserPath: settings.browserPath, headed: settings.headed, log, signal: this.#signal });
  }
}
