import type { Severity } from '../findings/finding.js';
import type { Halt } from '../model/stop.js';
import { isIntact } from './earlier-findings.js';
import type { Prior } from './earlier-findings.js';
import { isSpent } from './session.js';
import type { Task } from './tasks.js';
import type { Draft } from './verdict.js';

export interface Confirmed {
  /** Its label as a suspicion. */
  id: string;
  task: Task;
  draft: Draft;
  /** It follows from the latest push, however old its own lines are. */
  provoked: boolean;
  /** Another suspicion's label, or the id of a finding that was fixed. */
  sameAs?: string;
}

/** What a review has established so far. A result can be made from it at any moment. */
export class Progress {
  readonly confirmed: Confirmed[] = [];
  /** For each surveyed unit, how many of its candidates await a verdict. */
  readonly #unsettled = new Map<Task, number>();
  readonly #due: readonly Prior[];
  #labels = 0;

  constructor(
    readonly tasks: readonly Task[],
    readonly priors: readonly Prior[],
    /** A person asked for a full review, which holds nothing back. */
    private readonly full: boolean,
  ) {
    this.#due = priors.filter(({ fate }) => fate === 'due');
  }

  /** Whether any of the work that was due in this round has been done. */
  get advanced(): boolean {
    return (
      this.confirmed.length > 0 ||
      this.tasks.some(({ state }) => state === 'surveyed' || state === 'investigated') ||
      this.#due.some(({ fate }) => fate !== 'due')
    );
  }

  /** The units that a further share of the budget could survey. */
  get pending(): Task[] {
    const waits = (task: Task) => !this.#unsettled.has(task) && (!task.halt || isSpent(task.halt));
    return this.tasks.filter((task) => task.state === 'not-reviewed' && !task.isForeign && waits(task));
  }

  /** How many candidates of this unit got no verdict. */
  unsettledIn(task: Task): number {
    return this.#unsettled.get(task) ?? 0;
  }

  nextLabel(): string {
    return `S${++this.#labels}`;
  }

  surveyed(task: Task, candidates: number): void {
    this.#unsettled.set(task, candidates);
    task.halt = undefined;
    if (candidates === 0) task.state = 'surveyed';
  }

  /** Tells whether the budget was the cause. */
  notSurveyed(tasks: readonly Task[], halt: Halt): boolean {
    for (const task of tasks) task.halt = halt;
    return isSpent(halt);
  }

  settled(task: Task): void {
    this.#unsettled.set(task, this.unsettledIn(task) - 1);
    if (this.unsettledIn(task) === 0) task.state = 'investigated';
  }

  /**
   * Whether a model's `sameAs` names a finding that needs no new report. Where that contradicts a recheck's
   * "fixed", the fix is not clear, and the finding stays.
   */
  sawAgain(id: string | null | undefined, severity: Severity): boolean {
    const prior = this.priors.find(({ entry }) => entry.id === id);
    if (!prior || prior.entry.state === 'fixed' || prior.fate === 'reverted') return false;
    // Its owner cannot be told, so only a report under the same id outweighs a "fixed" of that shard.
    if (prior.isInDoubt && prior.entry.state === 'open') return false;
    if (prior.fate === 'gone') prior.fate = 'stands';
    // Nobody has been told of a held-back finding, so it needs a report once the reason for holding it is gone.
    return prior.entry.state !== 'held' || (!this.full && severity !== 'high' && isIntact(prior));
  }
}
