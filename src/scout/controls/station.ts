import type { RequestEvent } from '../../browser/page-events.js';
import { inPage } from '../../browser/page-kit.js';
import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import { findingId } from '../../findings/finding.js';
import type { Step } from '../../findings/step.js';
import type { Expedition } from '../expedition.js';
import { fileSighting } from '../file-sighting.js';
import type { Place } from '../link-book.js';
import { isTelemetry, wentWrong } from '../rules/requests.js';
import type { Sighting } from '../sighting.js';
import { dismissObstacles } from './obstacles.js';
import { playSteps } from './play.js';
import { readOverlay } from './probes/overlay.js';
import type { Overlay } from './probes/overlay.js';
import { noteHindered } from './shortfall.js';
import { stepsOf } from './state.js';
import type { Trail } from './state.js';

/** The page has settled, so an element that is not within reach by then will not be. */
export const REACH = { timeoutMs: 400 };

/** A page in the state, as it was on arrival. */
export interface Scene {
  page: WatchedPage;
  overlay: Overlay;
  /** The page as it loaded, before any step. */
  unblocked: Overlay;
  /** It lacks a script or data through no fault of the app, so its controls may misbehave. */
  isHindered: boolean;
  isWaiting: boolean;
}

/** Brings one state back whenever it was used up, and files what is found from there. */
export class Station {
  readonly expedition: Expedition;
  readonly session: Session;
  readonly trail: Trail;
  readonly place: Place;
  /** What loading the pages already showed. */
  readonly #knownIds: ReadonlySet<string>;
  #spare: Scene | undefined;

  constructor(expedition: Expedition, knownIds: ReadonlySet<string>, session: Session, trail: Trail, place: Place) {
    this.expedition = expedition;
    this.#knownIds = knownIds;
    this.session = session;
    this.trail = trail;
    this.place = place;
  }

  /** The state, for the caller to change. */
  async take(): Promise<Scene> {
    const spare = this.#spare;
    this.#spare = undefined;
    return spare ?? this.#enter();
  }

  /** For a scene that is as it was, which saves loading the page again. */
  giveBack(scene: Scene): void {
    this.#spare = scene;
  }

  after(steps: readonly Step[]): Trail {
    return { ...this.trail, steps: [...this.trail.steps, ...steps] };
  }

  isNews({ rule, key }: Sighting): boolean {
    return !this.#knownIds.has(findingId('scout', rule, key));
  }

  /** `steps` follow those of the state. The page must be showing the defects. */
  async file(page: WatchedPage, sightings: readonly Sighting[], steps: readonly Step[]): Promise<void> {
    const { viewport = 'desktop', steps: all } = this.after(steps);
    for (const sighting of sightings.filter((one) => this.isNews(one))) {
      await fileSighting(this.expedition, this.session, page, { ...sighting, viewport, steps: all }, this.place);
      // Taking a picture leaves the tab at desktop width.
      if (viewport !== 'desktop') await page.tab.resize(viewport);
    }
  }

  async #enter(): Promise<Scene> {
    let unblocked: Overlay | undefined;
    let loaded: readonly RequestEvent[] = [];
    const play = await playSteps(this.session, this.expedition.bounds.site, stepsOf(this.trail), {
      viewport: this.trail.viewport,
      afterOpen: async (page) => void (loaded = [...(await page.events()).requests]),
      beforeAction: async ({ tab }) => void (unblocked ??= await inPage(tab, readOverlay)),
    });
    const { page, arrival, reactions } = play;
    play.release();
    if (arrival.kind !== 'page') throw new Error('the page did not open again');
    if (reactions.length === 0) await dismissObstacles(page);
    const overlay = await inPage(page.tab, readOverlay);
    // What closing a banner sent is no part of this: the page does not depend on it.
    const isHindered = [...loaded, ...reactions.flatMap(({ requests }) => requests)].some(
      (request) => !isTelemetry(request) && (request.held || (request.type === 'script' && wentWrong(request))),
    );
    if (isHindered) noteHindered(this.expedition.survey, this.trail.route);
    const isWaiting = (reactions.at(-1) ?? arrival).indicator !== undefined || arrival.blank;
    return { page, overlay, unblocked: unblocked ?? overlay, isHindered, isWaiting };
  }
}
