import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Step } from '../../findings/step.js';
import type { Clue } from '../../locate/clue.js';
import { playSteps } from '../controls/play.js';
import type { Expedition } from '../expedition.js';
import { fileSighting } from '../file-sighting.js';
import type { Place } from '../link-book.js';
import type { Sighting } from '../sighting.js';
import type { Defect } from './rules/defect.js';
import { Wire } from './wire.js';

/** The way to a state of the app: a page, and what to do after opening it. */
export interface Approach {
  place: Place;
  steps: readonly Step[];
}

/** Brings one state back as often as a probe needs it, and files what the probe finds there. */
export class Bench {
  readonly expedition: Expedition;
  readonly approach: Approach;
  readonly wire: Wire;
  readonly session: Session;

  /** The session's page is gone afterwards. */
  static use<T>(expedition: Expedition, session: Session, approach: Approach, probe: (bench: Bench) => Promise<T>) {
    return Wire.tap(session, expedition.bounds.site, (wire) => probe(new Bench(expedition, session, approach, wire)));
  }

  private constructor(expedition: Expedition, session: Session, approach: Approach, wire: Wire) {
    this.expedition = expedition;
    this.approach = approach;
    this.wire = wire;
    this.session = session;
  }

  /** A fresh page in the state. */
  async restore(): Promise<WatchedPage> {
    const { place, steps } = this.approach;
    await this.session.freshPage();
    this.wire.reset();
    const play = await playSteps(this.session, this.expedition.bounds.site, [
      { action: 'open', route: place.route },
      ...steps,
    ]);
    play.release();
    return play.page;
  }

  /** `steps` follow those of the approach. The page must be showing the defect. */
  file(page: WatchedPage, defect: Defect, key: string, steps: readonly Step[], clues: Clue[]): Promise<void> {
    const sighting: Sighting = {
      ...defect,
      key,
      viewport: 'desktop',
      steps: [...this.approach.steps, ...steps],
      clues,
    };
    return fileSighting(this.expedition, this.session, page, sighting, this.approach.place);
  }
}
