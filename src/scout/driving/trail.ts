import type { Step } from '../../findings/step.js';

/** What was done from one `open` to the next. */
export interface TrailVisit {
  steps: Step[];
  /**
   * `held`: an action's write was held, so the page shows Outrider's refusal and not the app.
   * `cordoned`: a control that looks destructive sent a request, so the steps are not safe to play again.
   */
  hindrance?: 'held' | 'cordoned' | undefined;
  /** One of its actions sent a write that reached the app. */
  wrote?: boolean;
}

const MOST_VISITS = 50;

/** The steps that brought a session to where it is. */
export class Trail {
  readonly visits: TrailVisit[] = [];
  /** The session changed the app's data in a way that no step tells. */
  wroteAside = false;

  get latest(): TrailVisit | undefined {
    return this.visits.at(-1);
  }

  open(route: string): void {
    if (this.visits.push({ steps: [{ action: 'open', route }] }) > MOST_VISITS) this.visits.shift();
  }

  add(step: Step): void {
    this.latest?.steps.push(step);
  }

  hinder(hindrance: NonNullable<TrailVisit['hindrance']>): void {
    const { latest } = this;
    if (latest && latest.hindrance !== 'cordoned') latest.hindrance = hindrance;
  }

  noteWrite(): void {
    if (this.latest) this.latest.wrote = true;
  }

  clear(): void {
    this.visits.length = 0;
  }
}
