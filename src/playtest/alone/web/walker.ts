import { messageOf } from '../../../base/setup-error.js';
import { quote } from '../../../base/text.js';
import type { Action } from '../../../browser/actions.js';
import { StepFailed } from '../../../browser/reaction.js';
import type { Finding, Step } from '../../../findings/finding.js';
import { describeStep } from '../../../findings/step-words.js';
import type { Driver } from '../../../scout/driving/driver.js';
import { unlessHalted } from '../../../scout/proof/checks/stays-responsive.js';
import type { Picture } from '../../drivers/driver.js';
import type { Diary } from '../diary.js';

/** Takes a persona's steps: writes each in the diary, with its picture and what the rules found, and minds freezes. */
export class Walker {
  readonly scout: Driver;
  readonly diary: Diary;
  /** The latest that was taken. */
  picture: Picture | undefined;
  readonly #shoot: () => Promise<Picture | undefined>;
  readonly #noted = new Set<string>();

  constructor(scout: Driver, shoot: () => Promise<Picture | undefined>, diary: Diary) {
    this.scout = scout;
    this.diary = diary;
    this.#shoot = shoot;
  }

  /** False on a page that is gone or not the app's, and on one that shows Outrider's refusal of a write. */
  get isOnFirmGround(): boolean {
    const { scout } = this;
    return scout.isOpen && scout.route !== '' && !scout.trail.latest?.hindrance;
  }

  /** Since the page was opened, with that. */
  get steps(): Step[] {
    return [...(this.scout.trail.latest?.steps ?? [])];
  }

  /** Starts afresh, as a replay will, unless that would cut the video short. Tells whether there is a page. */
  async open(route: string, { isFree = false } = {}): Promise<boolean> {
    const { scout, diary } = this;
    const told = await scout.open(route, { fresh: !scout.expedition.context.settings.video });
    await this.#record(describeStep({ action: 'open', route }), told, { isFree });
    const hasPage = scout.arrival?.kind === 'page' && this.isOnFirmGround;
    if (!hasPage) diary.note('confusing', `${quote(route)} did not open. ${told.join(' ')}`.trim());
    return hasPage;
  }

  /** Gives the findings that are new, or undefined if the action could not be done or the page did not survive it. */
  async act(action: Action, { isPictured = true, isFree = false } = {}): Promise<Finding[] | undefined> {
    const { scout, diary } = this;
    const { page, route } = scout;
    const outcome = await unlessHalted(page, scout.act(action)).catch((error: unknown) => {
      if (!scout.isOpen || diary.isOutOfTime) throw error;
      if (!(error instanceof Error && error.cause instanceof StepFailed))
        scout.expedition.context.log.debug(`${route}: ${messageOf(error)}`);
      diary.transcribe(`Not done: ${describeStep(action)}. ${messageOf(error)}`);
      return undefined;
    });
    if (!outcome) return undefined;
    if ('result' in outcome) return this.#record(describeStep(action), outcome.result, { isPictured, isFree });
    await scout.abandon(outcome.halt);
    await this.#record(describeStep(action), [], { isPictured: false });
    return undefined;
  }

  /** Notes the findings that were filed since the last time, and gives them. */
  noteFindings(): Finding[] {
    const fresh = this.scout.expedition.book.findings().filter(({ id }) => !this.#noted.has(id));
    for (const { id, title } of fresh) {
      this.#noted.add(id);
      this.diary.note('bug', title);
    }
    return fresh;
  }

  async #record(action: string, told: string[], { isPictured = true, isFree = false }): Promise<Finding[]> {
    const picture = isPictured ? await this.#shoot() : undefined;
    this.picture = picture ?? this.picture;
    await this.diary.record(action, { picture, isFree });
    this.diary.transcribe(told.join('\n'));
    return this.noteFindings();
  }
}
