import { z } from 'zod';
import { messageOf } from '../../base/setup-error.js';
import { quote } from '../../base/text.js';
import type { Finding } from '../../findings/finding.js';
import { FIXED_FIELDS } from '../../findings/report.js';
import { describeSteps } from '../../findings/step-words.js';
import { settingForRule } from '../../findings/tuning.js';
import type { Part } from '../../model/messages.js';
import { heldWrites } from '../../scout/controls/consequences.js';
import { failureOf, findingOf } from '../program-failure.js';
import type { Picture, PlayDriver, Sight } from '../drivers/driver.js';
import type { Seating } from '../outcome.js';
import type { Deed, Diary } from './diary.js';

export function withPicture(text: string, image: Picture | undefined): Part[] {
  const words: Part = { type: 'text', text };
  if (!image) return [words];
  return [words, { type: 'image', mediaType: image.type, base64: Buffer.from(image.bytes).toString('base64') }];
}

/** Carries out a model's actions within the persona's patience, and enters each in the diary. */
export class Player {
  readonly seating: Seating;
  readonly driver: PlayDriver;
  readonly diary: Diary;
  /** The sight with which play ended by itself. */
  lastSight: Sight | undefined;
  /** How many actions in a row have changed nothing. */
  fruitless = 0;
  /** What a text program was given. */
  readonly #lines: string[] = [];
  #hindrances = 0;
  #filed = 0;

  constructor(seating: Seating, driver: PlayDriver, diary: Diary) {
    this.seating = seating;
    this.driver = driver;
    this.diary = diary;
  }

  get actionsLeft(): number {
    return this.seating.actions - this.diary.actions;
  }

  /** Why no more actions can be taken, if none can. */
  get end(): 'ended' | 'patience' | undefined {
    return this.lastSight ? 'ended' : this.actionsLeft > 0 ? undefined : 'patience';
  }

  /** A text program's crash or hang. On the web, the scout's rules file such things in the book. */
  get failure(): Finding | undefined {
    const { settings, secrets } = this.seating.context;
    const failure = failureOf(this.lastSight?.ending, this.#lines);
    if (!failure || settingForRule(settings.rules, failure.rule) === 'off') return undefined;
    return findingOf(
      failure,
      this.#lines.map((line) => secrets.redact(line)),
      'unproven',
    );
  }

  async start(): Promise<Pick<Sight, 'text' | 'image'>> {
    const sight = await this.driver.start();
    const { text } = await this.#enter({ action: 'Start', subject: '' }, sight);
    return { text, image: sight.image };
  }

  /** Stops at the first that cannot be done. Only the last picture is sent, since each costs as much as a page of text. */
  async act(moves: readonly unknown[], signal: AbortSignal): Promise<Part[]> {
    const told: string[] = [];
    let image: Picture | undefined;
    for (const move of moves) {
      if (this.end || signal.aborted) break;
      const before = this.driver.scout?.trail.latest?.steps.length;
      const sight = await this.driver.act(move).catch((error: unknown) => messageOf(error));
      const isDone = typeof sight !== 'string';
      if (isDone && this.driver.kind === 'text') this.#lines.push(...linesIn(move));
      const { deed, text } = await this.#enter(this.#wordsFor(move, isDone, before), isDone ? sight : refusal(sight));
      told.push(`${deed.id} ${deed.action}:\n${text}`);
      if (!isDone) break;
      image = sight.image;
    }
    const undone = moves.length - told.length;
    if (undone > 0) told.push(told.length > 0 ? `The remaining ${undone} of your actions were not done.` : 'Not done.');
    return withPicture(told.join('\n\n'), image);
  }

  async look(wantsPicture = false): Promise<Pick<Sight, 'text' | 'image'>> {
    const sight = await this.driver.look();
    return { text: this.#tell(sight), image: sight.image ?? (wantsPicture ? await this.#picture() : undefined) };
  }

  async #enter(words: Pick<Deed, 'action' | 'subject'>, sight: Sight): Promise<{ deed: Deed; text: string }> {
    const { driver, diary, seating } = this;
    const steps = seating.context.secrets.redactData([...(driver.scout?.trail.latest?.steps ?? [])], FIXED_FIELDS);
    const deed = await diary.record(
      {
        ...words,
        result: [...sight.context, sight.text].join('\n'),
        place: driver.place() || (diary.deeds.at(-1)?.place ?? ''),
        steps,
        wasHeld: await this.#wasHeld(),
      },
      sight.image ?? (sight.isUnchanged ? undefined : await this.#picture()),
    );
    this.fruitless = sight.isUnchanged ? this.fruitless + 1 : 0;
    return { deed, text: this.#tell(sight) };
  }

  #tell(sight: Sight): string {
    if (sight.hasEnded) this.lastSight ??= sight;
    const filed = this.seating.expedition?.book.size ?? Number(this.failure !== undefined);
    const isFiled = filed > this.#filed;
    this.#filed = filed;
    const errors = sight.errors.flatMap((text) => {
      const note = this.diary.note({ kind: 'bug', by: 'engine', text });
      if (!note) return [];
      note.isFiled ||= isFiled;
      return `The engine noted this as ${note.id}, so you need not: ${note.text}`;
    });
    const context = sight.context.map((text) => `Context, and no defect by itself: ${text}`);
    return [sight.text, ...errors, ...context].join('\n');
  }

  /** A move names its element by a ref, which means nothing to a reader. The step that it became has the label. */
  #wordsFor(move: unknown, isDone: boolean, stepsBefore: number | undefined): Pick<Deed, 'action' | 'subject'> {
    const steps = this.driver.scout?.trail.latest?.steps ?? [];
    const step = isDone && steps.length !== stepsBefore ? steps.at(-1) : undefined;
    if (step)
      return { action: describeSteps({ steps: [step] }).join(''), subject: 'selector' in step ? step.selector : '' };
    const [verb = '', ...given] = Object.values(move ?? {}).map((value) =>
      typeof value === 'string' ? value : JSON.stringify(value),
    );
    const action = [verb.charAt(0).toUpperCase() + verb.slice(1), ...given.map(quote)].join(' ');
    return { action, subject: this.driver.kind === 'text' ? action.toLowerCase() : '' };
  }

  /** Whether the latest action met the write guard. */
  async #wasHeld(): Promise<boolean> {
    const { scout } = this.driver;
    const before = this.#hindrances;
    const events =
      scout?.isOpen && scout.trail.latest?.hindrance ? await scout.page.events().catch(() => undefined) : undefined;
    this.#hindrances = Number(scout?.trail.latest?.hindrance !== undefined) + (events ? heldWrites(events).length : 0);
    return this.#hindrances > before;
  }

  #picture(): Promise<Picture | undefined> {
    return this.driver.picture().catch(() => undefined);
  }
}

function linesIn(move: unknown): string[] {
  const typed = z.object({ do: z.literal('type'), text: z.string().default('') }).safeParse(move).data;
  return typed ? [typed.text] : [];
}

function refusal(why: string): Sight {
  return { text: `Failed: ${why}`, isUnchanged: true, errors: [], context: [], hasEnded: false };
}
