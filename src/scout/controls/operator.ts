import type { Action } from '../../browser/actions.js';
import { inPage } from '../../browser/page-kit.js';
import type { Reaction } from '../../browser/reaction.js';
import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import { findingId } from '../../findings/finding.js';
import type { Step } from '../../findings/step.js';
import type { Expedition } from '../expedition.js';
import { fileSighting } from '../faults/bench.js';
import { maySupplyScreen } from '../faults/probe-reads.js';
import { pageKey } from '../frontier/site.js';
import { pathTemplateOf } from '../frontier/template.js';
import type { Inspector } from '../inspect/inspector.js';
import type { Place } from '../link-book.js';
import { unansweredData } from '../rules/judge.js';
import { isTelemetry, wentWrong } from '../rules/requests.js';
import type { Sighting } from '../sighting.js';
import { lookOf, scopeOf } from './claims.js';
import { closeDialog } from './close-dialog.js';
import { evidenceAfter, heldWrites, judgeAction, judgeDestination } from './consequences.js';
import { actionOf, hazardOfControl } from './control.js';
import type { Control } from './control.js';
import { actWatched, hadEffect } from './effect.js';
import { dismissObstacles } from './obstacles.js';
import { playSteps } from './play.js';
import { readColumn } from './probes/column.js';
import { readOverlay } from './probes/overlay.js';
import type { Overlay } from './probes/overlay.js';
import { readSurroundings } from './probes/surroundings.js';
import { areNew, readView } from './probes/view.js';
import { badSort } from './rules/bad-sort.js';
import { deadControl, promisesEffect } from './rules/dead-control.js';
import { leftBehind, stuckDialog } from './rules/stuck-overlay.js';
import { readOffer, stepsOf } from './state.js';
import type { Offer, State, Trail } from './state.js';

/** The page has settled, so an element that is not within reach by then will not be. */
const REACH = { timeoutMs: 400 };

/** What operating controls turned up, for others to follow. */
export interface Leads {
  states: State[];
  routes: string[];
  /** Trails whose last step sends a write, or reads data. */
  writes: Trail[];
  reads: Trail[];
}

export interface Outfit {
  expedition: Expedition;
  /** Applies junk-text alone. */
  reader: Inspector;
  /** What loading the pages already showed. */
  knownIds: ReadonlySet<string>;
}

interface Scene {
  page: WatchedPage;
  overlay: Overlay;
  /** The page as it loaded, before any step. */
  unblocked: Overlay;
  /** It lacks a script or data through no fault of the app, so its controls may misbehave. */
  isHindered: boolean;
  isWaiting: boolean;
}

/** Operates controls of one state, each from that state, and files what they cause. */
export class Operator {
  readonly leads: Leads = { states: [], routes: [], writes: [], reads: [] };
  readonly #outfit: Outfit;
  readonly #session: Session;
  readonly #trail: Trail;
  readonly #place: Place;
  #scene: Scene | undefined;

  constructor(outfit: Outfit, session: Session, trail: Trail, place: Place) {
    this.#outfit = outfit;
    this.#session = session;
    this.#trail = trail;
    this.#place = place;
  }

  /** Notes the state itself, and what scrolling adds to it. */
  async survey(): Promise<void> {
    const { page, isWaiting } = await this.#enter();
    const { expedition } = this.#outfit;
    const offer = await readOffer(page.tab, expedition.context.settings.ignore);
    this.leads.states.push({ ...this.#trail, ...offer });
    if ((await page.events()).requests.some((request) => maySupplyScreen(request, expedition.bounds.site)))
      this.leads.reads.push(this.#trail);
    const before = await inPage(page.tab, readView, true);
    if (!before.canScroll) return;
    const scroll: Action = { action: 'scroll' };
    const reaction = await page.act(scroll, { awaitContent: !isWaiting });
    const isSame = (await inPage(page.tab, readView, false)).print === before.print;
    if (heldWrites(reaction).length > 0 || (isSame && reaction.errors.length + reaction.requests.length === 0)) return;
    await this.#judge(await this.#enter(), reaction, [scroll]);
    await this.#noteState(page, offer, [scroll]);
  }

  async operate(control: Control, offer: Offer): Promise<void> {
    const scene = await this.#enter();
    const { page, isWaiting } = scene;
    const { site } = this.#outfit.expedition.bounds;
    const [action, url] = [actionOf(control), page.tab.url()];
    const sorter = { selector: control.selector, words: `${control.label} ${control.option ?? ''}` };
    const column = await inPage(page.tab, readColumn, sorter);
    const before = await inPage(page.tab, readView, true);
    this.#scene = undefined;
    const reaction = await actWatched(page, action, { ...REACH, awaitContent: !isWaiting });
    const trail = this.#after([action]);
    if (heldWrites(reaction).length > 0) return void this.leads.writes.push(trail);
    if (reaction.requests.some((request) => request.method !== 'GET' && !isTelemetry(request)))
      this.leads.writes.push(trail);
    this.leads.routes.push(
      ...reaction.addresses.flatMap((to) => (to === reaction.url ? [] : (site.routeOf(to) ?? []))),
    );
    if (!(await this.#stays(page, reaction, url, action))) return;
    if (reaction.requests.some((request) => maySupplyScreen(request, site))) this.leads.reads.push(trail);

    const view = await inPage(page.tab, readView, false);
    const isSame = view.print === before.print;
    await this.#judge(scene, reaction, [action]);
    if (!isSame) await this.#noteState(page, offer, [action]);
    const overlay = await inPage(page.tab, readOverlay);
    const opened = scene.overlay.dialog ? undefined : overlay.dialog;
    if (opened || (view.newElements >= 3 && (control.role === 'tab' || view.newShapes.length >= 3)))
      await this.#inspect(page, action, opened !== undefined);
    const late = await page.aftermath('hurry', { awaitContent: false });
    if (late && (late.navigation || heldWrites(late).length > 0)) return;
    if (late && late.errors.length + late.requests.length > 0) await this.#judge(scene, late, [action]);

    if (opened) return reaction.indicator ? undefined : this.#close(scene, opened, action);
    if (scene.overlay.dialog) {
      const now = await inPage(page.tab, readOverlay);
      await this.#file(page, leftBehind(scene.overlay.dialog, scene.unblocked, now, url), [action]);
    }
    if (column) await this.#judgeOrder(page, sorter, column, action);
    if (!isSame || column || action.action !== 'click') return;
    if (await hadEffect(page, url, late ? [reaction, late] : [reaction])) return;
    this.#scene = scene;
    if (promisesEffect(control) && !scene.isHindered) await this.#judgeSilence(scene, control);
  }

  async #enter(): Promise<Scene> {
    if (this.#scene) return this.#scene;
    const { site } = this.#outfit.expedition.bounds;
    let unblocked: Overlay | undefined;
    const beforeAction = async ({ tab }: WatchedPage) => void (unblocked ??= await inPage(tab, readOverlay));
    const play = await playSteps(this.#session, site, stepsOf(this.#trail), { beforeAction });
    const { page, arrival, reactions } = play;
    play.release();
    if (arrival.kind !== 'page') throw new Error('the page did not open again');
    if (reactions.length === 0) await dismissObstacles(page);
    const overlay = await inPage(page.tab, readOverlay);
    const isHindered = (await page.events()).requests.some(
      (request) => !isTelemetry(request) && (request.held || (request.type === 'script' && wentWrong(request))),
    );
    const isWaiting = (reactions.at(-1) ?? arrival).indicator !== undefined || arrival.blank;
    return (this.#scene = { page, overlay, unblocked: unblocked ?? overlay, isHindered, isWaiting });
  }

  /** False if the action took the tab to another page, which is then judged or left to a visit of its own. */
  async #stays(page: WatchedPage, reaction: Reaction, from: string, action: Action): Promise<boolean> {
    const { site } = this.#outfit.expedition.bounds;
    const { navigation } = reaction;
    if (navigation && navigation.kind !== 'page' && navigation.kind !== 'error') return false;
    const [origin = '', target] = [site.routeOf(from), site.routeOf(reaction.url)];
    if (target === undefined) return false;
    if (pageKey(target) === pageKey(origin)) return !navigation;
    const broken = await judgeDestination(page, reaction, target, 'label' in action ? action.label : '');
    if (broken) await this.#file(page, [broken], [action]);
    else this.leads.routes.push(target);
    return !broken && !navigation && pathTemplateOf(target) === pathTemplateOf(origin);
  }

  async #judge({ page, isHindered, isWaiting }: Scene, reaction: Reaction, steps: Step[]): Promise<void> {
    const { expedition, reader } = this.#outfit;
    const shown = isWaiting ? { ...reaction, blank: false, indicator: undefined } : reaction;
    const evidence = await evidenceAfter(page, this.#trail.route, shown);
    const lacksData = isHindered || unansweredData(evidence).length > 0;
    const junk = lacksData ? [] : (await reader.inspect(page.tab)).sightings;
    const caused = judgeAction(evidence, expedition.bounds.site).filter(
      ({ rule }) => !isHindered || rule === 'request-failed' || rule === 'broken-image',
    );
    await this.#file(page, [...caused, ...junk], steps);
  }

  async #noteState(page: WatchedPage, earlier: Offer, steps: Step[]): Promise<void> {
    const { controls, forms } = await readOffer(page.tab, this.#outfit.expedition.context.settings.ignore);
    const known = new Set(earlier.controls.map(lookOf));
    this.leads.states.push({ ...this.#after(steps), controls: controls.filter((at) => !known.has(lookOf(at))), forms });
  }

  /** Only what the action brought into view is judged: the rest of the page may rightly be covered or hidden now. */
  async #inspect(page: WatchedPage, action: Action, isDialog: boolean): Promise<void> {
    const { sightings } = await this.#outfit.expedition.inspector.inspect(page.tab);
    const isNew = await inPage(
      page.tab,
      areNew,
      sightings.map(({ selector }) => selector ?? 'body'),
    );
    const counts = ({ rule, viewport }: Sighting) =>
      viewport === 'desktop' &&
      rule !== 'junk-text' &&
      rule !== 'axe/region' &&
      (isDialog || rule !== 'covered-control');
    await this.#file(
      page,
      sightings.filter((sighting, at) => isNew[at] && counts(sighting)),
      [action],
    );
  }

  async #close({ page, overlay }: Scene, dialog: NonNullable<Overlay['dialog']>, opener: Action): Promise<void> {
    const closing = await closeDialog(page, dialog.selector, dialog.closers);
    const url = page.tab.url();
    if (closing.outcome === 'stuck') {
      // Its close control is then part of this finding, and not a dead control too.
      this.leads.states.at(-1)?.controls.forEach((control) => {
        if (dialog.closers.some(({ selector }) => selector === control.selector)) control.isCurrent = true;
      });
      return this.#file(page, stuckDialog(dialog, url), [opener]);
    }
    if (closing.outcome !== 'closed' || !closing.by) return;
    await page.aftermath('hurry', { awaitContent: false });
    await this.#file(page, leftBehind(dialog, overlay, await inPage(page.tab, readOverlay), url), [opener, closing.by]);
  }

  /** A header is clicked twice, for both directions. */
  async #judgeOrder(
    page: WatchedPage,
    sorter: Parameters<typeof readColumn>[1],
    first: ReturnType<typeof readColumn>,
    action: Action,
  ) {
    let before = first;
    for (const steps of action.action === 'click' ? [[action], [action, action]] : [[action]]) {
      if (steps.length > 1 && heldWrites(await page.act(action, REACH)).length > 0) return;
      const after = await inPage(page.tab, readColumn, sorter);
      const sightings = after ? badSort(before, after, pathTemplateOf(this.#trail.route)) : [];
      if (sightings.length > 0) return this.#file(page, sightings, steps);
      before = after;
    }
  }

  /** A control that did nothing may only have had nothing to work on, so it gets input and a second try. */
  async #judgeSilence({ page }: Scene, control: Control): Promise<void> {
    const [action, url] = [actionOf(control), page.tab.url()];
    const { primers, text } = await inPage(page.tab, readSurroundings, control.selector);
    const isSafe = (primer: Action) =>
      primer.action !== 'click' || !hazardOfControl({ ...control, label: primer.label, marks: [primer.selector] });
    if (primers.length > 0) this.#scene = undefined;
    for (const primer of primers.filter(isSafe)) {
      await page.act(primer, { ...REACH, awaitContent: false }).catch(() => undefined);
      await page.aftermath('hurry', { awaitContent: false });
      const here = page.tab.url();
      if (pathTemplateOf(new URL(here).pathname) !== pathTemplateOf(new URL(url).pathname)) break;
      const again = await actWatched(page, action, { ...REACH, awaitContent: false }).catch(() => undefined);
      if (again && (await hadEffect(page, here, [again]))) return;
    }
    const sightings = deadControl(control, scopeOf(control, this.#trail.route), text, url);
    await this.#file((await this.#enter()).page, sightings, [action]);
  }

  #after(steps: Step[]): Trail {
    return { route: this.#trail.route, steps: [...this.#trail.steps, ...steps] };
  }

  async #file(page: WatchedPage, sightings: readonly Sighting[], steps: Step[]): Promise<void> {
    const { expedition, knownIds } = this.#outfit;
    for (const sighting of sightings) {
      if (knownIds.has(findingId('scout', sighting.rule, sighting.key))) continue;
      await fileSighting(
        expedition,
        this.#session,
        page,
        { ...sighting, steps: this.#after(steps).steps },
        this.#place,
      );
    }
  }
}
