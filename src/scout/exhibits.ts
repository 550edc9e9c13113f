import { resolve } from 'node:path';
import { messageOf } from '../base/setup-error.js';
import type { Session } from '../browser/session.js';
import type { Tab } from '../browser/tab.js';
import type { Finding, Location } from '../findings/finding.js';
import type { Clue } from '../locate/clue.js';
import { createLocator } from '../locate/locator.js';
import type { Locator } from '../locate/locator.js';
import type { SourceContext } from '../source/context.js';
import type { Entry } from './finding-book.js';
import type { Site } from './frontier/site.js';
import { renderClues } from './gather/render-clues.js';
import { markedScreenshot } from './inspect/mark.js';
import type { Sighting } from './sighting.js';
import { withSecretsMasked } from './sign-in/masking.js';

const LARGEST_SOURCE = 30_000_000;

export function serveRootOf({ settings }: SourceContext): string | undefined {
  return settings.serve === undefined ? undefined : resolve(settings.workingDirectory ?? '.', settings.serve);
}

/** Gives findings their screenshots and locations. A finding stands without either, so nothing here throws. */
export class Exhibits {
  readonly #context: SourceContext;
  readonly #locator: Locator;
  /** Asked for along with the picture, which is when a tab shows the element. */
  readonly #renderClues = new WeakMap<Sighting, Promise<Clue[]>>();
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
    this.#renderClues.set(sighting, renderClues(tab, sighting.rule, selector));
    // Another page may have taken over the finding meanwhile, and its picture must be the one that stays.
    const path = await this.shoot({ ...sighting, id }, tab, selector, () => entry.sighting === sighting);
    if (path) entry.screenshot = path;
  }

  /** Saves a finding's screenshot, and gives its path. */
  async shoot(
    { id, title, viewport = 'desktop' }: Pick<Finding, 'id' | 'title' | 'viewport'>,
    tab: Tab,
    selector: string | undefined,
    isStillWanted = () => true,
  ): Promise<string | undefined> {
    const path = `screenshots/${id}.png`;
    try {
      const caption = this.#context.secrets.redact(title);
      const png = await withSecretsMasked(tab, this.#context.secrets, () =>
        markedScreenshot(tab, { selector, viewport, caption }),
      );
      if (!isStillWanted()) return undefined;
      const save = () => this.#context.saveFile(path, png);
      await (this.#saving = this.#saving.then(save, save));
      return path;
    } catch (error) {
      this.#context.log.debug(`No screenshot for ${id}: ${messageOf(error)}`);
      return undefined;
    }
  }

  async locate(entry: Entry, session: Session): Promise<void> {
    const { id, sighting } = entry;
    this.#reader = session;
    try {
      const location = await this.#locator.locate([
        ...sighting.clues,
        ...((await this.#renderClues.get(sighting)) ?? []),
      ]);
      if (entry.sighting === sighting) entry.location = location;
    } catch (error) {
      this.#context.log.debug(`No location for ${id}: ${messageOf(error)}`);
    }
  }

  /** The line that these clues lead to, for a finding that was not sighted. */
  async follow(clues: readonly Clue[], session: Session): Promise<Location | undefined> {
    this.#reader = session;
    return this.#locator.locate(clues).catch(() => undefined);
  }

  async #fetchText(url: string): Promise<string | undefined> {
    const limits = { timeoutMs: this.#context.settings.pageTimeout * 1000, maxBytes: LARGEST_SOURCE };
    const answer = await this.#reader?.fetch(url, limits).catch(() => undefined);
    return answer?.status === 200 && !answer.truncated ? answer.body.toString() : undefined;
  }
}
