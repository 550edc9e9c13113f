import { readScreen } from '../../browser/activity.js';
import { inPage } from '../../browser/page-kit.js';
import { StepFailed } from '../../browser/reaction.js';
import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Step, Viewport } from '../../findings/finding.js';
import { playSteps } from '../controls/play.js';
import type { Play } from '../controls/play.js';
import type { Bounds } from '../frontier/bounds.js';
import { readWording } from '../gather/wording.js';
import { AROUND_SIGN_IN } from '../sign-in/addresses.js';
import { meaningOfRedirect } from '../rules/redirect.js';
import { isTelemetry } from '../rules/requests.js';
import { Missing } from './missing.js';
import type { Notes } from './notes.js';

/** Plays steps in one session, and keeps track of whether the page that opened was the one that was meant. */
export class Stage {
  readonly #session: Session;
  readonly #bounds: Bounds;
  readonly #viewport: Viewport | undefined;
  readonly #notes: Notes | undefined;
  #played: Play | undefined;
  #page: WatchedPage | undefined;
  /** How many requests had been held when the latest play came to its first action. */
  #heldBefore: number | undefined;
  /** Why not seeing the defect in the latest play says nothing about it. */
  doubt: Error | undefined;

  constructor(session: Session, bounds: Bounds, viewport: Viewport | undefined, notes: Notes | undefined) {
    this.#session = session;
    this.#bounds = bounds;
    this.#viewport = viewport;
    this.#notes = notes;
    notes?.watch(session, bounds.site);
  }

  /** The latest play's, even if it broke off. */
  get page(): WatchedPage | undefined {
    return this.#page;
  }

  /** Whether the latest play's actions sent the app a write that `writes` kept from it. */
  get hasHeldWrite(): boolean {
    const since = this.#heldBefore === undefined ? [] : this.#session.guard.held.slice(this.#heldBefore);
    return since.some(
      ({ reason, url }) => ['write', 'not-own', 'socket'].includes(reason) && !isTelemetry({ url, type: 'fetch' }),
    );
  }

  /** What an error means that a checker met when it acted on the played page by itself. */
  async explain(error: unknown): Promise<unknown> {
    if (!(error instanceof StepFailed) || error.why !== 'missing' || !this.#played) return error;
    const screen = await inPage(this.#played.page.tab, readScreen).catch(() => undefined);
    return this.doubt ?? (screen && !screen.blank && !screen.indicator ? new Missing('control', error.step) : error);
  }

  async play(steps: readonly Step[]): Promise<Play> {
    this.release();
    this.doubt = this.#page = this.#heldBefore = undefined;
    const firstAction = steps.findIndex(({ action }) => action !== 'open' && action !== 'intercept');
    const opening = steps
      .slice(0, firstAction < 0 ? undefined : firstAction)
      .findLast((step) => step.action === 'open');
    const route = opening?.route ?? '';
    let opened: Promise<void> | undefined;
    let isUnfinished = false;
    const played = await playSteps(this.#session, this.#bounds.site, steps, {
      viewport: this.#viewport,
      beforeAction: async (page, action) => {
        this.#page = page;
        this.#heldBefore ??= this.#session.guard.held.length;
        await (opened ??= this.#judgeOpening(page, route));
        const { blank, indicator } = await inPage(page.tab, readScreen);
        isUnfinished = blank || indicator !== undefined;
        if ('selector' in action) await this.#notes?.name(page, action.selector);
      },
    }).catch(async (error: unknown) => {
      if (!(error instanceof StepFailed)) throw error;
      // No action was reached, so the page did not open. Opening it alone tells why.
      if (!opened) await this.play(opening ? [opening] : steps.slice(0, 1));
      throw (
        this.doubt ?? (opened && error.why === 'missing' && !isUnfinished ? new Missing('control', error.step) : error)
      );
    });
    this.#played = played;
    this.#page = played.page;
    this.#notes?.notePlay(steps, played);
    const { arrival, page } = played;
    if (arrival.kind === 'error' && [404, 410].includes(arrival.status)) throw new Missing('page');
    if (arrival.kind !== 'page') throw new Error('the page did not open');
    await (opened ?? this.#judgeOpening(page, route));
    return played;
  }

  release(): void {
    this.#played?.release();
    this.#played = undefined;
  }

  async #judgeOpening(page: WatchedPage, route: string): Promise<void> {
    const { wall, notFound } = await inPage(page.tab, readWording);
    const landed = this.#bounds.site.routeOf(page.tab.url()) ?? route;
    if (wall === 'challenge') this.doubt = new Error('a bot challenge stands before the page');
    else if (wall && !AROUND_SIGN_IN.test(route)) this.doubt = new Error('the page needs signing in');
    else if (notFound || meaningOfRedirect(route, landed) !== 'moved') this.doubt = new Missing('page');
  }
}
