import type { Action } from '../../browser/actions.js';
import { inPage } from '../../browser/page-kit.js';
import { StepFailed } from '../../browser/reaction.js';
import type { Reaction } from '../../browser/reaction.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import { maySupplyScreen } from '../faults/probe-reads.js';
import { pageKey } from '../frontier/site.js';
import { pathTemplateOf } from '../frontier/template.js';
import { readContent } from '../gather/content.js';
import { isTelemetry } from '../rules/requests.js';
import { lookOf } from './quotas.js';
import { heldWrites, judgeDestination, judgeReaction } from './consequences.js';
import { actionOf, hazardOfControl, UNOPERATED } from './control.js';
import type { Control } from './control.js';
import { Cordon } from './cordon.js';
import { actWatched, hadEffect } from './effect.js';
import { judgeDialog, judgeLeaving } from './judge-dialog.js';
import { inspectOpened, tryKeyboard } from './judge-opened.js';
import { columnOf, judgeOrder } from './judge-order.js';
import { judgeSilence } from './judge-silence.js';
import { readOverlay } from './probes/overlay.js';
import { readView } from './probes/view.js';
import type { View } from './probes/view.js';
import { promisesEffect } from './rules/dead-control.js';
import { noLeads, readOffer, readPhoneStates } from './state.js';
import type { Offer, State } from './state.js';
import { REACH } from './station.js';
import type { Scene, Station } from './station.js';

/** Operates controls of one state, each from that state, and hands what they cause to those who judge it. */
export class Operator {
  readonly leads = noLeads();
  readonly #station: Station;

  constructor(station: Station) {
    this.#station = station;
  }

  /** Notes the state itself, and what scrolling or a phone's width adds to it. */
  async survey(): Promise<void> {
    const { trail, expedition } = this.#station;
    const { previews, context, bounds } = expedition;
    const preview = trail.steps.length === 0 ? previews?.get(trail.route) : undefined;
    if (preview) {
      previews?.delete(trail.route);
      return void Object.assign(this.leads, preview);
    }
    const scene = await this.#station.take();
    const { page, isWaiting } = scene;
    const offer = await readOffer(page.tab, context.settings.ignore);
    this.leads.states.push({ ...trail, ...offer });
    if ((await page.events()).requests.some((request) => maySupplyScreen(request, bounds.site)))
      this.leads.reads.push(trail);
    const before = await inPage(page.tab, readView, true);
    if (before.canScroll) {
      const scroll: Action = { action: 'scroll' };
      const reaction = await page.act(scroll, { awaitContent: !isWaiting });
      const isSame = (await inPage(page.tab, readView, false)).print === before.print;
      if (heldWrites(reaction).length === 0 && !(isSame && isQuiet(reaction))) {
        await judgeReaction(this.#station, scene, reaction, scroll);
        await this.#noteState(page, offer, scroll);
      }
    }
    const seen = { ...offer, controls: this.leads.states.flatMap(({ controls }) => controls) };
    this.leads.states.push(...(await readPhoneStates(page.tab, trail, seen, before, context.settings.ignore)));
  }

  async operate(control: Control, offer: Offer): Promise<void> {
    await this.#tryHarmlessly(control, offer).catch((error: unknown) => {
      // A phone need not have the controls that a desktop has.
      if (!(error instanceof StepFailed && this.#station.trail.viewport === 'phone')) throw error;
    });
  }

  async #tryHarmlessly(control: Control, offer: Offer): Promise<void> {
    const { expedition, trail, session } = this.#station;
    const { context, survey } = expedition;
    const isRisky = context.settings.writes === 'own' && (trail.isRisky || hazardOfControl(control) !== undefined);
    const scene = await this.#station.take();
    if (!isRisky) return this.#try(scene, control, offer);

    const known = structuredClone(this.leads);
    const cordon = new Cordon(session, 'own');
    try {
      await this.#try(scene, control, offer, cordon);
    } finally {
      // A page may keep its request until it is left.
      await session.freshPage().finally(cordon.release);
      for (const state of this.leads.states.slice(known.states.length)) state.isRisky = true;
      Object.assign(this.leads, cordon.wasNeeded ? known : { reads: known.reads, retries: known.retries });
      if (cordon.wasNeeded) survey.gaps.add(UNOPERATED, control.option ?? (control.label || control.selector));
    }
  }

  /** Behind a cordon no page can load, and the scene is not used again. */
  async #try(scene: Scene, control: Control, offer: Offer, cordon?: Cordon): Promise<void> {
    const station = this.#station;
    const { page, isWaiting } = scene;
    const [action, url] = [actionOf(control), page.tab.url()];
    const column = await columnOf(page, control);
    const before = await inPage(page.tab, readView, true);
    const reaction = await actWatched(page, action, { ...REACH, awaitContent: !isWaiting });
    if (!this.#noteTraffic(reaction, action)) return;
    const way = await this.#wayOf(page, reaction, url, action);
    if (way === 'reloaded' && column) return judgeOrder(station, page, control, action, column);
    if (way !== 'stayed') return;
    if (reaction.requests.some((request) => maySupplyScreen(request, station.expedition.bounds.site)))
      this.leads.reads.push(station.after([action]));

    const view = await inPage(page.tab, readView, false);
    const isSame = view.print === before.print;
    await judgeReaction(station, scene, reaction, action);
    const state = isSame ? undefined : await this.#noteState(page, offer, action);
    const dialog = scene.overlay.dialog ? undefined : (await inPage(page.tab, readOverlay)).dialog;
    const opening = { action, isDialog: dialog !== undefined };
    const hasOpened = opening.isDialog || (!column && opensSomething(control, view));
    if (hasOpened && (await inspectOpened(station, page, opening)))
      this.leads.retries.push({ ...station.trail, viewport: 'phone', controls: [control], forms: [] });
    const late = await page.aftermath('hurry', { awaitContent: false });
    if (late && (late.navigation || heldWrites(late).length > 0)) return;
    if (late && !isQuiet(late)) await judgeReaction(station, scene, late, action);
    const reactions = late ? [reaction, late] : [reaction];

    await judgeLeaving(station, scene, action);
    // Keys may close or work what a destructive control has opened.
    if (hasOpened && view.newStopsIn && !cordon) await tryKeyboard(station, page, opening, view.newStopsIn);
    if (dialog) {
      const outcome = reaction.indicator ? 'other' : await judgeDialog(station, scene, dialog, action);
      // Its close control is then part of that finding, and not a dead control too.
      for (const inner of outcome === 'stuck' ? (state?.controls ?? []) : [])
        inner.mayRest ||= dialog.closers.some(({ selector }) => selector === inner.selector);
      const mayBeAsBefore = outcome === 'released' && !cordon && reactions.every(isQuiet) && page.tab.url() === url;
      if (mayBeAsBefore && (await inPage(page.tab, readView, false)).print === before.print) station.giveBack(scene);
      return;
    }
    if (column) return judgeOrder(station, page, control, action, column);
    if (!isSame) return;
    if (action.action === 'hover' && !cordon && !late && isQuiet(reaction)) return station.giveBack(scene);
    if (action.action !== 'click' || (await hadEffect(page, url, reactions)) || cordon) return;
    if (promisesEffect(control) && !scene.isHindered) await judgeSilence(station, scene, control);
    else station.giveBack(scene);
  }

  /** False if a write was held, after which the page says nothing about the app. */
  #noteTraffic(reaction: Reaction, action: Action): boolean {
    const { site } = this.#station.expedition.bounds;
    const isHeld = heldWrites(reaction).length > 0;
    if (isHeld || reaction.requests.some((request) => request.method !== 'GET' && !isTelemetry(request)))
      this.leads.writes.push(this.#station.after([action]));
    if (isHeld) return false;
    const passed = reaction.addresses.filter((to) => to !== reaction.url);
    this.leads.routes.push(...passed.flatMap((to) => site.routeOf(to) ?? []));
    return true;
  }

  /** Where the action took the tab. Another page is judged as a destination, and left to a visit of its own. */
  async #wayOf(page: WatchedPage, reaction: Reaction, from: string, action: Action) {
    const { bounds, survey } = this.#station.expedition;
    const { navigation } = reaction;
    if (navigation && navigation.kind !== 'page' && navigation.kind !== 'error') return 'left';
    const [origin = '', target] = [bounds.site.routeOf(from), bounds.site.routeOf(reaction.url)];
    if (target === undefined) return 'left';
    const here = navigation ? 'reloaded' : 'stayed';
    if (pageKey(target) === pageKey(origin)) return here;
    const broken = await judgeDestination(page, reaction, target, 'label' in action ? action.label : '');
    if (broken) {
      await this.#station.file(page, [broken], [action]);
      return 'left';
    }
    this.leads.routes.push(target);
    if (pathTemplateOf(target) === pathTemplateOf(origin)) return here;
    // A page that is bare only when loaded by its address is no dead end for those who come this way.
    if (!(await inPage(page.tab, readContent)).leadsOn) survey.links.at(target).isLinked = true;
    return 'left';
  }

  async #noteState(page: WatchedPage, earlier: Offer, action: Action): Promise<State> {
    const { controls, forms } = await readOffer(page.tab, this.#station.expedition.context.settings.ignore);
    const known = new Set(earlier.controls.map(lookOf));
    const state = {
      ...this.#station.after([action]),
      controls: controls.filter((at) => !known.has(lookOf(at))),
      forms,
    };
    this.leads.states.push(state);
    return state;
  }
}

function isQuiet({ errors, requests }: Reaction): boolean {
  return errors.length + requests.length === 0;
}

/** More is shown, or another panel, as opposed to the same things drawn again. */
function opensSomething({ kind, role }: Control, { newElements, addedElements }: View): boolean {
  return role === 'tab' ? newElements > 0 : addedElements >= (kind === 'hover' ? 3 : 1);
}
