import { Refusal } from '../../base/refusal.js';
import { messageOf } from '../../base/setup-error.js';
import type { Action } from '../../browser/actions.js';
import type { GuardRequest } from '../../browser/launch.js';
import type { Arrival } from '../../browser/page-events.js';
import { StepFailed } from '../../browser/reaction.js';
import type { Reaction } from '../../browser/reaction.js';
import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import { findingId } from '../../findings/finding.js';
import { heldWrites } from '../controls/consequences.js';
import { Cordon } from '../controls/cordon.js';
import { actPastObstacles } from '../controls/play.js';
import type { Visitor } from '../crew.js';
import type { Expedition } from '../expedition.js';
import { fileSighting } from '../file-sighting.js';
import { SKIPPED } from '../gaps.js';
import { pageFreezes } from '../rules/page-freezes.js';
import { isTelemetry } from '../rules/requests.js';
import type { Seat } from '../seat.js';
import type { Sighting } from '../sighting.js';
import { CREDENTIAL_HEADER } from '../sign-in/ticket.js';
import { judgeLoad, judgeStep } from './judge-step.js';
import type { Moment } from './judge-step.js';
import { describeArrival, describeFailure, describePrompts, describeRequests } from './narrate.js';
import { Observer } from './snapshot/observer.js';
import { targetOf } from './target.js';
import { Trail } from './trail.js';

const CORDONED =
  'This control looks destructive, so all that it sent was held. What the page shows now is no defect. Navigate to go on.';

/** One session that an agent steers. Each step runs the scout's rules, and tells in sentences what happened. */
export class Driver {
  readonly expedition: Expedition;
  readonly visitor: Visitor;
  readonly observer: Observer;
  readonly trail = new Trail();
  /** The pages that it has been on, and whether it acted there. */
  readonly pages = new Map<string, boolean>();
  /** The credentials that the app's own scripts sent last, by origin. */
  readonly credentials = new Map<string, Record<string, string>>();
  /** Findings that need no filing. */
  knownIds: ReadonlySet<string> = new Set();
  /** Whoever steers it may type a real password. A run's own model has none. */
  knowsSecrets = false;
  /** The writes that destructive controls tried, as `METHOD address`. */
  readonly cordoned = new Set<string>();
  /** What the latest `open` came to. */
  arrival: Arrival | undefined;
  /** The latest action, until it has ended well and is in the trail. */
  #underWay: Action | undefined;
  #latestRoute: string | undefined;
  #seat: Seat | undefined;
  #page: WatchedPage | undefined;
  #sent: GuardRequest[] = [];

  constructor(expedition: Expedition, visitor: Visitor = {}) {
    this.expedition = expedition;
    this.visitor = visitor;
    this.observer = new Observer(expedition.bounds.site, expedition.context.secrets);
  }

  get isOpen(): boolean {
    return this.#seat?.isAlive === true && this.#page?.isGone === false;
  }

  get page(): WatchedPage {
    if (!this.#page || !this.isOpen) throw new Error('No page is open. Call scout_navigate.');
    return this.#page;
  }

  get session(): Session {
    if (!this.#seat || !this.isOpen) throw new Error('No page is open. Call scout_navigate.');
    return this.#seat.session;
  }

  /** Empty on a page that is not the app's. */
  get route(): string {
    return this.expedition.bounds.site.routeOf(this.page.tab.url()) ?? '';
  }

  /** `target` is a route or an address of the app. With `fresh`, cookies, storage and the trail start anew. */
  async open(target: string, { fresh = false } = {}): Promise<string[]> {
    const { bounds } = this.expedition;
    const route = this.#routeFor(target);
    if (fresh || !this.isOpen) await this.close();
    this.#sent = [];
    this.#underWay = undefined;
    const arrival = (this.arrival = await this.#load(route));
    if (arrival.kind !== 'left' && arrival.kind !== 'file') this.trail.open(route);
    if (!this.isOpen || arrival.kind !== 'page') return describeArrival(arrival, bounds.site);
    const { requests } = await this.page.events();
    this.#notePage(this.route, false);
    return [...this.#describe(requests), ...(await this.#file((moment) => judgeLoad(moment, arrival)))];
  }

  async act(action: Action): Promise<string[]> {
    const { bounds, context } = this.expedition;
    const { page, route: from } = this;
    this.#underWay = action;
    const { hazard, isPassword, opensTab } = await targetOf(page.tab, action);
    if (hazard === 'sign-out') throw new Refusal('That would sign out, so it was not done.');
    // Masking a plain word, such as "password", would garble every page.
    if (this.knowsSecrets && isPassword && action.action === 'fill' && /[^a-z]/i.test(action.value))
      context.secrets.add(action.value);

    this.#sent = [];
    const allowed = context.settings.writes;
    const cordon = hazard && allowed !== 'all' ? new Cordon(this.session, allowed) : undefined;
    let reaction: Reaction;
    try {
      reaction = await actPastObstacles(page, action);
      // A request that waits behind an "Undo" must meet the cordon too.
      if (cordon) await page.aftermath('hurry', { awaitContent: false });
    } catch (error) {
      throw error instanceof StepFailed ? new Error(describeFailure(error), { cause: error }) : error;
    } finally {
      cordon?.release();
    }
    this.trail.add(action);
    if (this.#underWay === action) this.#underWay = undefined;
    if (heldWrites(reaction).length > 0) this.trail.hinder('held');
    if (allowed !== 'none' && this.#hasWritten(reaction)) this.trail.noteWrite();
    for (const { method, url } of cordon?.wasNeeded ? heldWrites(reaction) : [])
      this.cordoned.add(`${method} ${url.split(/[?#]/, 1)[0]}`);
    if (cordon?.wasNeeded) this.trail.hinder('cordoned');
    this.#notePage(from, !['scroll', 'back', 'hover'].includes(action.action));
    if (this.isOpen && reaction.navigation?.kind !== 'error') this.#notePage(this.route, false);

    const isJudged = this.isOpen && !this.trail.latest?.hindrance;
    return [
      ...this.#describe(reaction.requests),
      ...(cordon?.wasNeeded ? [CORDONED] : describeArrival(reaction.navigation, bounds.site)),
      ...describePrompts(reaction, bounds.site, opensTab),
      ...(isJudged ? await this.#file((moment) => judgeStep(moment, reaction, from)) : []),
    ];
  }

  /** If the tab or the browser has died, takes the page that it showed out of `pages`, and gives its route once. */
  dropLostPage(): string | undefined {
    const route = this.#latestRoute;
    if (this.isOpen || route === undefined) return undefined;
    this.#latestRoute = undefined;
    this.pages.delete(route);
    return route;
  }

  async close(): Promise<void> {
    const seat = this.#seat;
    this.#seat = this.#page = undefined;
    this.trail.clear();
    this.credentials.clear();
    await seat?.session.close();
  }

  /** Files that the page froze or crashed during the latest action, and closes it. */
  async abandon(how: 'frozen' | 'crash'): Promise<void> {
    const { book, bounds, isOn } = this.expedition;
    const { viewport = 'desktop', conditions } = this.visitor;
    const [opening, ...done] = this.trail.latest?.steps ?? [];
    if (opening?.action === 'open' && !this.trail.latest?.hindrance && isOn('page-freezes')) {
      const { route } = opening;
      const sighting = pageFreezes(route, how, this.#underWay ? [...done, this.#underWay] : done);
      const place = { route, url: bounds.site.urlOf(route), order: Number.MAX_SAFE_INTEGER };
      const entry = book.add({ ...sighting, viewport }, place);
      if (entry && conditions) book.amend(entry.id, { conditions });
    }
    await this.close();
  }

  #routeFor(target: string): string {
    const { bounds } = this.expedition;
    const here = this.isOpen && this.route ? this.page.tab.url() : bounds.site.urlOf(bounds.site.startRoute);
    const route = bounds.site.routeOf(URL.parse(target.trim(), here)?.href ?? '');
    if (route === undefined) throw new Refusal('That is outside the app. Give one of its routes, such as "/orders".');
    const barrier = bounds.barrierTo(route);
    if (barrier) throw new Refusal(`${route} was not opened, because ${SKIPPED[barrier]}.`);
    return route;
  }

  /** Signs in again if the session turns out to be lost. */
  async #load(route: string): Promise<Arrival> {
    const { crew, bounds } = this.expedition;
    for (let stopsOnLoss = true; ;) {
      const seat = (this.#seat ??= await this.#takeSeat());
      seat.stopsOnLoss = stopsOnLoss;
      this.#page ??= await seat.session.freshPage();
      try {
        return await this.#page.load(bounds.site.urlOf(route));
      } catch (error) {
        if (!seat.isLost) throw error;
        await this.close();
        stopsOnLoss = !(await crew.ticketOf(bounds, this.visitor.role).recover(seat.edition));
      }
    }
  }

  async #takeSeat(): Promise<Seat> {
    const { crew, bounds } = this.expedition;
    const seat = await crew.lend(bounds, this.visitor);
    seat.session.guard.intercept((request) => {
      if (request.isWrite || request.body.length > 0) this.#sent = [...this.#sent.slice(-20), request];
      const named = Object.entries(request.headers).filter(([name]) => CREDENTIAL_HEADER.test(name));
      if (named.length > 0)
        this.credentials.set(
          request.url.origin,
          Object.fromEntries(named.map(([name, value]) => [name, String(value)])),
        );
      return undefined;
    });
    return seat;
  }

  /** Whether the latest action changed the app's data. */
  #hasWritten({ requests }: Reaction): boolean {
    return this.#sent.some(({ isWrite, method, url: { href: url } }) => {
      if (!isWrite || !this.expedition.bounds.site.isApp(url) || isTelemetry({ url, type: 'fetch' })) return false;
      return !requests.some(
        (request) => request.held && request.method === method && request.url.split('#', 1)[0] === url,
      );
    });
  }

  #notePage(route: string, acted: boolean): void {
    if (!route) return;
    this.pages.set(route, acted || (this.pages.get(route) ?? false));
    this.#latestRoute = route;
  }

  #describe(requests: Reaction['requests']): string[] {
    const { bounds, context } = this.expedition;
    return describeRequests(requests, this.#sent, bounds.site, context.secrets);
  }

  /** A page that changes while it is judged costs those findings, and not the step. */
  async #file(judge: (moment: Moment) => Promise<Sighting[]>): Promise<string[]> {
    const { expedition, page, session, route } = this;
    const { viewport = 'desktop' } = this.visitor;
    const steps = this.trail.latest?.steps ?? [];
    const [opening, ...actions] = steps;
    if (opening?.action !== 'open' || !route) return [];
    const place = { route: opening.route, url: page.tab.url(), order: Number.MAX_SAFE_INTEGER };
    const lines: string[] = [];
    try {
      for (const sighting of await judge({ expedition, page, route, steps })) {
        const id = findingId('scout', sighting.rule, sighting.key);
        if (!expedition.isOn(sighting.rule) || this.knownIds.has(id) || expedition.book.has(id)) continue;
        const { role, conditions } = this.visitor;
        const book = role ? expedition.book.seenBy(role) : expedition.book;
        await fileSighting({ ...expedition, book }, session, page, { ...sighting, viewport, steps: actions }, place);
        if (conditions) book.amend(id, { conditions });
        // Taking a picture leaves the tab at desktop width.
        await page.tab.resize(viewport);
        lines.push(`Filed by the rule ${sighting.rule} as ${id}: ${sighting.title}`);
      }
    } catch (error) {
      expedition.context.log.debug(`${route} was not judged: ${messageOf(error)}`);
    }
    return lines;
  }
}
