import type { Finding } from '../../findings/finding.js';
import type { Picture } from '../drivers/driver.js';
import { blankOutcome } from '../outcome.js';
import type { NoteKind, PersonaOutcome, PersonaStop, Seating } from '../outcome.js';

/** What a persona has done and met so far, and whether it may go on. */
export class Diary {
  readonly #seating: Seating;
  readonly #outcome: PersonaOutcome;
  readonly #transcript: string[] = [];

  constructor(seating: Seating) {
    this.#seating = seating;
    const evidence = 'Only a model can judge this.';
    const criteria = seating.brief.criteria.map((criterion) => ({ criterion, verdict: 'untested' as const, evidence }));
    this.#outcome = { ...blankOutcome(seating.persona), criteria };
  }

  get actionsLeft(): number {
    return this.#seating.actions - this.#outcome.actions;
  }

  get isOutOfTime(): boolean {
    const { signal, context, deadline } = this.#seating;
    return signal.aborted || context.clock.now() >= deadline;
  }

  get mayGoOn(): boolean {
    return this.actionsLeft > 0 && !this.isOutOfTime;
  }

  /** Enters a step of the path. Arriving takes no patience. */
  async record(action: string, { picture, isFree }: { picture?: Picture | undefined; isFree?: boolean } = {}) {
    const { context, persona } = this.#seating;
    const { path } = this.#outcome;
    const screenshot = picture && `screenshots/play-${persona.name}-${path.length}.jpg`;
    if (screenshot) await context.saveFile(screenshot, picture.bytes);
    path.push({ action: context.secrets.redact(action), ...(screenshot && { screenshot }) });
    if (!isFree) this.#outcome.actions++;
    this.transcribe(`> ${action}`);
  }

  transcribe(text: string): void {
    if (this.#seating.context.settings.transcripts && text) this.#transcript.push(text);
  }

  note(kind: NoteKind, words: string): void {
    const { notes, path } = this.#outcome;
    const text = this.#seating.context.secrets.redact(words);
    if (notes.some((note) => note.text === text)) return;
    const screenshot = path.findLast((frame) => frame.screenshot)?.screenshot;
    const action = Math.max(0, path.length - 1);
    notes.push({ id: `n${notes.length + 1}`, kind, text, action, by: 'engine', ...(screenshot && { screenshot }) });
  }

  /** For findings that have no book to go in. */
  file(finding: Finding): void {
    this.#outcome.findings.push(finding);
    this.note('bug', finding.title);
  }

  add(facts: Partial<Pick<PersonaOutcome, 'stop' | 'quit' | 'video'>>): void {
    Object.assign(this.#outcome, facts);
  }

  async saveTranscript(): Promise<void> {
    if (this.#transcript.length === 0) return;
    const { context, persona } = this.#seating;
    const path = `transcripts/${persona.name}.txt`;
    await context.saveFile(path, context.secrets.redact(`${this.#transcript.join('\n')}\n`));
    this.#outcome.transcript = path;
  }

  outcome(): PersonaOutcome {
    return { ...structuredClone(this.#outcome), stop: this.#stop() };
  }

  #stop(): PersonaStop {
    const { stop } = this.#outcome;
    if (stop !== 'done') return stop;
    if (this.actionsLeft <= 0) return 'patience';
    const { context, deadline, signal } = this.#seating;
    if (context.clock.now() >= deadline) return 'time';
    return signal.aborted ? 'cancelled' : 'done';
  }
}
