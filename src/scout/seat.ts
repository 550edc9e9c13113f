import { SLOW_ALLOWANCE } from '../browser/conditions.js';
import type { GuardedBrowser, GuardPolicy, StorageState } from '../browser/launch.js';
import type { Arrival } from '../browser/page-events.js';
import { Session } from '../browser/session.js';
import type { PageRules, WatchedPage } from '../browser/watched-page.js';
import type { Conditions } from '../findings/conditions.js';
import type { Viewport } from '../findings/finding.js';
import type { SourceContext } from '../source/context.js';
import type { Bounds } from './frontier/bounds.js';
import type { Ticket } from './sign-in/ticket.js';

interface SeatPlan {
  browser: GuardedBrowser;
  context: SourceContext;
  bounds: Bounds;
  ticket: Ticket;
  /** Set for a session that serves one job, and starts with nothing but the sign-in. */
  freshAt: Viewport | undefined;
  conditions?: Conditions | undefined;
  /** It stays open while the app may be edited, so it keeps no assets. */
  isLasting?: boolean | undefined;
}

/** A session, and the watch over whether it is still signed in. */
export class Seat {
  readonly session: Session;
  readonly edition: number;
  stopsOnLoss = true;
  isLost = false;
  readonly #plan: SeatPlan;

  static async open(plan: SeatPlan): Promise<Seat> {
    const { browser, context, bounds, ticket, freshAt, isLasting, conditions } = plan;
    const { edition } = ticket;
    const policy = { ...policyFor(context, bounds), isSignedIn: ticket.home !== undefined, keepsAssets: !isLasting };
    const options = { viewport: freshAt ?? 'desktop', policy, storageState: ticket.state(freshAt ? 'bare' : 'shared') };
    const afterLoad = (page: WatchedPage, arrival: Arrival): Promise<void> => seat.#afterLoad(page, arrival);
    const session = await Session.open(
      browser,
      { ...options, conditions },
      { ...rulesFor(context, bounds, conditions), afterLoad },
    );
    const seat = new Seat(plan, session, edition);
    return seat;
  }

  private constructor(plan: SeatPlan, session: Session, edition: number) {
    const { ticket, freshAt, isLasting } = plan;
    this.#plan = plan;
    this.session = session;
    this.edition = edition;
    if (ticket.home !== undefined || isLasting) session.guard.intercept((request) => ticket.noteRequest(request));
    if (freshAt) return;
    session.startEachPageFrom(async () => {
      await this.noteRenewals();
      return ticket.state('shared');
    });
  }

  get isAlive(): boolean {
    return this.#plan.browser.isAlive();
  }

  get isReusable(): boolean {
    const { browser, ticket, freshAt } = this.#plan;
    return !freshAt && !this.isLost && browser.isAlive() && this.edition === ticket.edition && !ticket.isRotating;
  }

  serves(bounds: Bounds, ticket: Ticket): boolean {
    return this.isReusable && this.#plan.bounds === bounds && this.#plan.ticket === ticket;
  }

  async shareState(): Promise<void> {
    const { ticket } = this.#plan;
    ticket.share(await this.session.wholeState({ indexedDB: ticket.home !== undefined }));
  }

  async noteRenewals(): Promise<void> {
    const { ticket } = this.#plan;
    if (!this.isLost && this.edition === ticket.edition) await ticket.noteRenewals(this.session);
  }

  async #afterLoad(page: WatchedPage, arrival: Arrival): Promise<void> {
    this.isLost ||= this.stopsOnLoss && (await this.#plan.ticket.isLost(this.session, page, arrival));
    if (this.isLost) throw new Error('the session was lost');
    await this.noteRenewals();
  }
}

/** A session to sign in with. It may go to a form that `exclude` keeps the scout from. */
export function openSignInSession(
  browser: GuardedBrowser,
  context: SourceContext,
  bounds: Bounds,
  start: StorageState | 'form',
): Promise<Session> {
  const policy = { ...policyFor(context, bounds), isSignedIn: true };
  const rules = rulesFor(context, bounds);
  if (start !== 'form') return Session.open(browser, { viewport: 'desktop', policy, storageState: start }, rules);
  const mayLoad: PageRules['mayLoad'] = (url, into) => into === 'frame' || bounds.site.isApp(url);
  return Session.open(browser, { viewport: 'desktop', policy: { ...policy, writes: 'all' } }, { ...rules, mayLoad });
}

function policyFor({ settings }: SourceContext, bounds: Bounds): GuardPolicy {
  const { origins, writes, readPosts, headers } = settings;
  const neverRequest = (url: URL) => bounds.endsSession(url);
  return { appOrigin: bounds.site.origin, origins, writes, readPosts, headers, neverRequest };
}

function rulesFor({ settings, clock }: SourceContext, bounds: Bounds, conditions?: Conditions): PageRules {
  return {
    clock,
    conditions,
    pageTimeoutMs: settings.pageTimeout * 1000 * (conditions?.slowNetwork ? SLOW_ALLOWANCE : 1),
    actionTimeoutMs: settings.actionTimeout * 1000,
    isApp: (url) => bounds.site.isApp(url),
    mayLoad: (url, into) => bounds.mayLoad(url, into),
  };
}
