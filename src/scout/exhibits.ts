import { resolve } from 'node:path';
import { messageOf } from '../base/setup-error.js';
import type { Session } from '../browser/session.js';
import type { Tab } from '../browser/tab.js';
import { createLocator } from '../locate/locator.js';
import type { Locator } from '../locate/locator.js';
import type { SourceContext } from '../source/context.js';
import type { Entry } from './finding-book.js';
import type { Site } from './frontier/site.js';
import { markedScreenshot } from './inspect/mark.js';
import { withSecretsMasked } from './sign-in/masking.js';

const LARGEST_SOURCE = 30_000_000;

export function serveRootOf({ settings }: SourceContext): string | undefined {
  return settings.serve === undefined ? undefined : resolve(settings.workingDirectory ?? '.', settings.serve);
}

/** Gives findings their screenshots and locations. A finding stands without either, so nothing here throws. */
export class Exhibits {
  readonly #context: SourceContext;
  readonly #locator: Locator;
  /** Any session can read a script, whatever its tab is doing. */
  #reader: Session | undefined;
  #saving: Promise<unknown> = Promise.resolve();

  constructor(context: SourceContext, site: Site) {
    this.#context = context;
    this.#locator = createLocator({
      workspace: context.workspace,
      changedLines: context.changedLines,
      serveRoot: serveRootOf(context),
      isAppUrl: (url) => site.isApp(url),
      fetchText: (url) => this.#fetchText(url),
    });
  }

  async picture(entry: Entry, tab: Tab, selector: string | undefined): Promise<void> {
    const { id, sighting } = entry;
    const path = `screenshots/${id}.png`;
    try {
      const caption = this.#context.secrets.redact(sighting.title);
      const png = await withSecretsMasked(tab, this.#context.secrets, () =>
        markedScreenshot(tab, { selector, viewport: sighting.viewport, caption }),
      );
      // Another page may have taken over the finding meanwhile, and its picture must be the one that stays.
      if (entry.sighting !== sighting) return;
      const save = () => this.#context.saveFile(path, png);
      await (this.#saving = this.#saving.then(save, save));
      entry.screenshot = path;
    } catch (error) {
      this.#context.log.debug(`No screenshot for ${id}: ${messageOf(error)}`);
    }
  }

  async locate(entry: Entry, session: Session): Promise<void> {
    const { id, sighting } = entry;
    this.#reader = session;
    try {
      const location = await this.#locator.locate(sighting.clues);
      if (entry.sighting === sighting) entry.location = location;
    } catch (error) {
      this.#context.log.debug(`No location for ${id}: ${messageOf(error)}`);
    }
  }

  async #fetchText(url: string): Promise<string | undefined> {
    const limits = { timeoutMs: this.#context.settings.pageTimeout * 1000, maxBytes: LARGEST_SOURCE };
    const answer = await this.#reader?.fetch(url, limits).catch(() => undefined);
    return answer?.status === 200 && !answer.truncated ? answer.body.toString() : undefined;
  }
}
