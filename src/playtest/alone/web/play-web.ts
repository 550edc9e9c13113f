import { messageOf } from '../../../base/setup-error.js';
import type { Action } from '../../../browser/actions.js';
import { inPage } from '../../../browser/page-kit.js';
import { actionOf } from '../../../scout/controls/control.js';
import type { Control } from '../../../scout/controls/control.js';
import { readOffer } from '../../../scout/controls/state.js';
import type { Offer } from '../../../scout/controls/state.js';
import type { Expedition } from '../../../scout/expedition.js';
import { fillingsFor, submissionOf } from '../../../scout/forms/fillings.js';
import type { Form } from '../../../scout/forms/form.js';
import { pathTemplateOf } from '../../../scout/frontier/template.js';
import { openWebDriver } from '../../drivers/web-driver.js';
import type { Seating } from '../../outcome.js';
import type { Diary } from '../diary.js';
import { Dice } from '../dice.js';
import { Chooser } from './chooser.js';
import { findCanvas } from './canvas.js';
import type { Canvas } from './canvas.js';
import { keysIn } from './keys.js';
import { MouseOnlySearch } from './mouse-only-search.js';
import { movesOf } from './moves.js';
import { playGame } from './play-game.js';
import { Walker } from './walker.js';

/** Of the actions that are left, where the page has more to it than the game. */
const GAME_SHARE = 0.75;
const MOST_MISHAPS = 3;

export async function playWeb(seating: Seating, expedition: Expedition, diary: Diary): Promise<void> {
  const driver = openWebDriver(seating);
  try {
    const walker = new Walker(driver.scout, () => driver.picture(), diary);
    if (await walker.open(expedition.bounds.site.startRoute, { isFree: true })) await new Tour(seating, walker).run();
    else diary.add({ stop: 'quit', quit: 'The start page did not open.' });
  } finally {
    diary.add(await driver.close());
  }
}

/** One persona's way through an app. */
class Tour {
  readonly #seating: Seating;
  readonly #walker: Walker;
  readonly #dice: Dice;
  readonly #chooser: Chooser;
  readonly #search: MouseOnlySearch;
  readonly #played = new Set<string>();

  constructor(seating: Seating, walker: Walker) {
    this.#seating = seating;
    this.#walker = walker;
    this.#dice = new Dice(seating.context.settings.seed, seating.persona.name);
    this.#chooser = new Chooser(walker.scout.expedition.bounds, this.#dice);
    this.#search = new MouseOnlySearch(walker);
  }

  async run(): Promise<void> {
    const { diary } = this.#walker;
    for (let mishaps = 0, goesOn = true; goesOn && diary.mayGoOn;) {
      try {
        goesOn = await this.#takeTurn();
        mishaps = 0;
      } catch (error) {
        // A page may move on by itself while it is read.
        if (++mishaps === MOST_MISHAPS) throw error;
        this.#seating.context.log.debug(`${this.#seating.persona.name}: ${messageOf(error)}`);
      }
    }
  }

  /** False when nothing is left to try. */
  async #takeTurn(): Promise<boolean> {
    const [walker, chooser] = [this.#walker, this.#chooser];
    const { scout } = walker;
    if (!walker.isOnFirmGround) {
      const choice = chooser.elsewhere();
      if (choice) await walker.open(choice.route);
      return choice !== undefined;
    }
    const { route } = scout;
    const offer = await this.#readOffer();
    const starter = chooser.starter(route, offer);
    const isPlayed = this.#played.has(pathTemplateOf(route));
    const canvas = starter || isPlayed ? undefined : await inPage(scout.page.tab, findCanvas);
    const choice = canvas ? { canvas } : starter ? { control: starter } : chooser.next(route, offer);
    if (!choice) return false;
    if ('canvas' in choice) await this.#play(choice.canvas, offer);
    else if ('route' in choice) await walker.open(choice.route);
    else if ('form' in choice) await this.#fill(choice.form);
    else await this.#operate(choice.control);
    const wasLeftOnPurpose = 'route' in choice || ('control' in choice && choice.control.kind === 'link');
    if (!walker.isOnFirmGround || (scout.route !== route && !wasLeftOnPurpose)) chooser.comeBackTo(route);
    return true;
  }

  async #readOffer(): Promise<Offer> {
    const { context, persona } = this.#seating;
    const { noPointer, touch } = persona.conditions;
    const { controls, forms } = await readOffer(this.#walker.scout.page.tab, context.settings.ignore);
    const usable = controls.filter(({ kind }) => kind !== 'hover' || !(noPointer || touch));
    return { forms, controls: noPointer ? await this.#search.sift(usable) : usable };
  }

  async #play(canvas: Canvas, { controls, forms }: Offer): Promise<void> {
    const { persona, brief } = this.#seating;
    const { scout, diary } = this.#walker;
    this.#played.add(pathTemplateOf(scout.route));
    const hasMore = forms.length > 0 || controls.some(({ label }) => label !== '');
    const options = { dice: this.#dice, conditions: persona.conditions, keys: keysIn(brief.controls), ...canvas };
    await playGame(this.#walker, canvas, movesOf(options), Math.ceil(diary.actionsLeft * (hasMore ? GAME_SHARE : 1)));
  }

  async #operate(control: Control): Promise<void> {
    const { scout } = this.#walker;
    const bornAt = () => scout.page.tab.evaluate(() => performance.timeOrigin);
    const before = control.kind === 'link' ? await bornAt() : undefined;
    await this.#walker.act(actionOf(control));
    // Later steps can start from a document that a link has loaded, which keeps them short.
    if (before && this.#walker.isOnFirmGround && (await bornAt()) !== before) scout.trail.open(scout.route);
  }

  /** A form counts as one action, however many fields it has. */
  async #fill(form: Form): Promise<void> {
    const walker = this.#walker;
    const { valid } = await fillingsFor(walker.scout.page.tab, form);
    const { inputs, submit } = submissionOf(form, valid);
    const mayGoOn = () => walker.isOnFirmGround && walker.diary.mayGoOn;
    const enter = (input: Action) => walker.act(input, { isPictured: false, isFree: true });
    for (const input of inputs) if (!mayGoOn() || !(await enter(input))) return;
    if (mayGoOn()) await walker.act(submit);
  }
}
