import { isDeepStrictEqual } from 'node:util';
import type { GuardRequest } from '../../browser/guard/types.js';
import type { LocatorName } from '../../browser/locator-names.js';
import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Step } from '../../findings/finding.js';
import type { Endpoint } from '../../findings/step.js';
import type { Play } from '../controls/play.js';
import { endpointKey, endpointOf } from '../faults/endpoint.js';
import type { Site } from '../frontier/site.js';

const MOST_REQUESTS = 200;

/** What a replay learns on the way, and a test needs in order to do the same. */
export class Notes {
  readonly #names = new Map<string, LocatorName>();
  readonly #dismissals = new Map<string, Step[]>();
  readonly #sent: { request: GuardRequest; endpoint: Endpoint }[] = [];
  readonly #dialogs = new Set<string>();
  readonly #held = new Set<string>();

  watch({ guard }: Session, site: Site): void {
    guard.onHeld(({ method, url }) => this.#held.add(`${method} ${url.split('?', 1)[0]}`));
    guard.intercept((request) => {
      const isNoted = !/^(?:GET|HEAD|OPTIONS)$/.test(request.method) && this.#sent.length < MOST_REQUESTS;
      if (isNoted) this.#sent.push({ request, endpoint: endpointOf(request, site) });
      return undefined;
    });
  }

  async name(page: WatchedPage, selector: string): Promise<void> {
    const name = await page.locatorNameOf(selector).catch(() => undefined);
    if (!name) return;
    // In a wizard one selector is "Next" and then "Create", and neither name finds both.
    const isSteady = isDeepStrictEqual(this.#names.get(selector) ?? name, name);
    this.#names.set(selector, isSteady ? name : { frames: name.frames });
  }

  nameOf(selector: string): LocatorName | undefined {
    return this.#names.get(selector);
  }

  notePlay(steps: readonly Step[], { dismissals, reactions }: Play): void {
    for (const { type, message, accepted } of reactions.flatMap(({ dialogs }) => dialogs)) {
      if (accepted && type !== 'alert') this.#dialogs.add(message);
    }
    for (const [index, step] of steps.entries()) {
      const clicks = dismissals.filter(({ before }) => before === index).map((dismissal) => dismissal.step);
      if (clicks.length > 0) this.#dismissals.set(JSON.stringify(step), clicks);
    }
  }

  /** The questions that were answered with OK. */
  get acceptedDialogs(): string[] {
    return [...this.#dialogs];
  }

  /** The steps, with the clicks that closed banners and tours among them. */
  withDismissals(steps: readonly Step[]): Step[] {
    const left = new Map(this.#dismissals);
    return steps.flatMap((step) => {
      const clicks = left.get(JSON.stringify(step)) ?? [];
      left.delete(JSON.stringify(step));
      return [...clicks, step];
    });
  }

  /** Where requests other than GET reached the app: reads by POST, and the writes that `writes` allows. */
  get passed(): { endpoint: Endpoint; isWrite: boolean }[] {
    const passed = this.#sent
      .filter(
        ({ request: { isWrite, method, url } }) =>
          !isWrite || !this.#held.has(`${method} ${url.origin}${url.pathname}`),
      )
      .map(({ request, endpoint }) => [endpointKey(endpoint), { endpoint, isWrite: request.isWrite }] as const);
    return [...new Map(passed)].sort(([a], [b]) => a.localeCompare(b, 'en')).map(([, entry]) => entry);
  }
}
