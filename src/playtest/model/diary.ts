import { messageOf } from '../../base/setup-error.js';
import { oneLine, printable, truncate } from '../../base/text.js';
import type { Finding, Step } from '../../findings/finding.js';
import type { Picture } from '../drivers/driver.js';
import type { Frame, Note, Seating } from '../outcome.js';

const LONGEST = { action: 160, result: 1500, note: 500 };
const MOST_NOTES = { model: 60, engine: 20 };

/** One action and what came of it. The first is the start, which is no action of the persona's. */
export interface Deed extends Frame {
  /** `a3` */
  id: string;
  result: string;
  /** The route, or nothing. */
  place: string;
  /** What it acted on, in a form that is the same in every run. */
  subject: string;
  steps: Step[];
  /** Outrider held back a write, so what the page showed next is not the app's doing. */
  wasHeld: boolean;
}

export interface Entry extends Note {
  /** A model's note whose quoted words a replay bore out. */
  proved?: Finding | undefined;
  /** An engine's note that code has made a finding of. */
  isFiled?: boolean | undefined;
}

/** What one persona did and noted. It is the only evidence that its report may cite. */
export class Diary {
  readonly deeds: Deed[] = [];
  readonly notes: Entry[] = [];
  readonly #seating: Pick<Seating, 'persona' | 'context'>;

  constructor(seating: Pick<Seating, 'persona' | 'context'>) {
    this.#seating = seating;
  }

  get actions(): number {
    return Math.max(0, this.deeds.length - 1);
  }

  /** Without a picture, it gets the nearest earlier one. */
  async record(deed: Omit<Deed, 'id' | 'screenshot'>, picture: Picture | undefined): Promise<Deed> {
    const recorded: Deed = {
      ...deed,
      id: `a${this.deeds.length}`,
      action: this.tidy(deed.action, LONGEST.action),
      result: this.tidy(deed.result, LONGEST.result),
      screenshot: this.deeds.at(-1)?.screenshot,
    };
    const { persona, context } = this.#seating;
    const path = `screenshots/play-${persona.name}-${this.deeds.length}.jpg`;
    this.deeds.push(recorded);
    if (!picture) return recorded;
    try {
      await context.saveFile(path, picture.bytes);
      recorded.screenshot = path;
    } catch (error) {
      context.log.debug(`${path} was not saved: ${messageOf(error)}`);
    }
    return recorded;
  }

  /** A note that repeats one gives that one. Undefined when there is no room for more. */
  note({ kind, by, text: written }: Pick<Note, 'kind' | 'by' | 'text'>, about = this.deeds.at(-1)): Entry | undefined {
    const text = this.tidy(written, LONGEST.note);
    const own = this.notes.filter((note) => note.by === by);
    const same = own.find((note) => note.kind === kind && note.text === text);
    if (same || !about || own.length >= MOST_NOTES[by]) return same;
    const action = this.deeds.indexOf(about);
    const note = { id: `n${this.notes.length + 1}`, kind, text, action, screenshot: about.screenshot, by };
    this.notes.push(note);
    return note;
  }

  /** What an id such as `a3` or `n2` stands for. */
  find(cited: string): { deed: Deed; note?: Entry } | undefined {
    const id = cited.trim().toLowerCase();
    const note = this.notes.find((own) => own.id === id);
    const deed = note ? this.deeds[note.action] : this.deeds.find((own) => own.id === id);
    return deed && (note ? { deed, note } : { deed });
  }

  /** One line, with no secret in it. */
  tidy(text: string, longest: number): string {
    const { secrets } = this.#seating.context;
    return truncate(secrets.redact(oneLine(printable(secrets.redact(text)))), longest);
  }
}
