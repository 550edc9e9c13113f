import { resolve } from 'node:path';
import { setImmediate as afterInput, setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { SetupError } from '../../base/setup-error.js';
import { oneLine, printable, truncate } from '../../base/text.js';
import type { SourceContext } from '../../source/context.js';
import type { Seating } from '../outcome.js';
import type { PlayDriver, ProgramEnding, Sight } from './driver.js';
import { Printout } from './printout.js';
import { Program } from './program.js';

const POLL_MS = 40;
/** What a program printed just before it was seen idle is read only by the next poll. */
const LEAST_IDLE_POLLS = 2;
/** How long a program that is not at work has to be silent before its turn is over. */
const QUIET_MS = { afterPrompt: 80, afterLine: 300, afterNothing: 1500 };
/**
 * A program with a clock never falls silent, and one that polls its input is always at work. This is about 4 s, and is
 * counted in polls because a program cannot print much while Outrider is too busy to read it.
 */
const RESTLESS_POLLS = 80;
/** The command may have to compile first. */
const START_ALLOWANCE = 4;
const FLOOD_CHARACTERS = 5_000_000;
/** A terminal takes 4,095 bytes a line. */
const LONGEST = { line: 1000, tail: 1500, screen: 4000 };

const moveSchema = z.object({ do: z.enum(['type', 'wait']), text: z.string().optional() });
export type TextMove = z.infer<typeof moveSchema>;

export function openTextDriver({ context, signal }: Pick<Seating, 'context' | 'signal'>): PlayDriver<TextMove> {
  return new TextDriver(context, signal);
}

/** The settings' `program`, a line at a time. */
class TextDriver implements PlayDriver<TextMove> {
  readonly kind = 'text';
  readonly move = moveSchema;
  readonly manual = 'type sends `text` as one line, and answers with what the program printed. wait reads on.';
  readonly #context: SourceContext;
  readonly #signal: AbortSignal;
  readonly #unread = new Printout();
  readonly #onAbort = () => void this.close();
  #program: Program | undefined;
  #ending: ProgramEnding | undefined;
  #screen = '';
  #lastAnswer: string | undefined;
  #isClosed = false;

  constructor(context: SourceContext, signal: AbortSignal) {
    this.#context = context;
    this.#signal = signal;
  }

  async start(): Promise<Sight> {
    const { settings } = this.#context;
    if (!settings.program) throw new SetupError('There is no text program to play. Set `program` to its command.');
    this.#signal.throwIfAborted();
    this.#signal.addEventListener('abort', this.#onAbort, { once: true });
    const folder = resolve(settings.workingDirectory ?? '.');
    const program = (this.#program = new Program(settings.program, folder, (chunk) => {
      this.#unread.add(chunk);
      if (this.#unread.length > FLOOD_CHARACTERS) void program.stop();
    }));
    const sight = this.#tell(await this.#awaitAnswer(program, START_ALLOWANCE));
    if (![126, 127].includes(program.exit?.code ?? 0)) return sight;
    const cause = truncate(oneLine(this.#screen), 300) || program.exit?.description;
    throw new SetupError(`The program did not start: ${cause}. Check \`program\` and \`working-directory\`.`);
  }

  async act(move: TextMove): Promise<Sight> {
    const program = this.#program;
    if (!program || this.#ending || this.#isClosed) throw new Error('The program is not running.');
    if (move.do === 'wait') {
      await sleep(QUIET_MS.afterNothing);
      return this.#tell(await this.#awaitAnswer(program));
    }
    // A control character would be a signal to the terminal, and no input.
    const line = printable(move.text ?? '').replace(/\n$/, '');
    if (line.includes('\n')) throw new Error('Type one line at a time.');
    if (line.length > LONGEST.line) throw new Error(`A line can have at most ${LONGEST.line} characters.`);
    const { bytesRead } = await program.vitals();
    program.type(line);
    return this.#tell(await this.#awaitAnswer(program, 1, bytesRead), line);
  }

  look(): Promise<Sight> {
    const ending = this.#ending;
    const sight = { text: this.#screen, isUnchanged: false, errors: [], context: [] };
    return Promise.resolve({ ...sight, hasEnded: ending !== undefined, ending });
  }

  picture(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  place(): string {
    return '';
  }

  async close(): Promise<{ video?: string }> {
    this.#isClosed = true;
    this.#signal.removeEventListener('abort', this.#onAbort);
    await this.#program?.stop();
    return {};
  }

  /** Waits until the program wants input, or tells how it ended. `readBefore` is its count before a line was sent. */
  async #awaitAnswer(
    program: Program,
    allowance = 1,
    readBefore?: number,
  ): Promise<Omit<ProgramEnding, 'tail'> | undefined> {
    const { clock, settings } = this.#context;
    const [began, earlier] = [clock.now(), this.#unread.length];
    const seconds = settings.pageTimeout * allowance;
    const end = (kind: ProgramEnding['kind'], description: string) =>
      program.stop().then(() => ({ kind, description }));
    let [lastOutput, lastSign, idlePolls, restlessPolls] = [began, began, 0, 0];
    for (;;) {
      const lengthBefore = this.#unread.length;
      await sleep(POLL_MS);
      const now = clock.now();
      // On a busy machine timers that are due can follow each other for ever, and no output is read in between.
      await afterInput();
      // An end that we brought about is no crash.
      if (this.#isClosed) return end('exit', 'was stopped');
      if (this.#unread.length > FLOOD_CHARACTERS) return end('flood', 'printed without end');
      if (program.exit) return end(program.exit.code === 0 ? 'exit' : 'crash', program.exit.description);
      const { isComputing, isSleeping, isInTransit, bytesRead } = await program.vitals();

      const { length, endsInPrompt } = this.#unread;
      const hasAnswered = length > (readBefore === undefined ? 0 : earlier);
      const isDeaf = !hasAnswered && readBefore !== undefined && bytesRead === readBefore;
      const isAtWork = isComputing || isSleeping || isDeaf;
      if (length > lengthBefore) lastOutput = now;
      if (length > lengthBefore || isAtWork || isInTransit) [lastSign, idlePolls] = [clock.now(), 0];
      else idlePolls++;
      restlessPolls = isComputing && allowance > 1 ? 0 : restlessPolls + 1;

      // On a busy machine a flood pauses, often in the middle of a line, which is no prompt.
      const isBrief = hasAnswered && length <= LONGEST.screen;
      const quietMs = !isBrief ? QUIET_MS.afterNothing : endsInPrompt ? QUIET_MS.afterPrompt : QUIET_MS.afterLine;
      if (idlePolls >= LEAST_IDLE_POLLS && now - lastSign >= quietMs) return undefined;
      const isLate = now - began >= seconds * 1000;
      const isStreaming = length > FLOOD_CHARACTERS / 50;
      if (hasAnswered && (isLate || (restlessPolls >= RESTLESS_POLLS && !isStreaming)))
        return isStreaming && now - lastOutput < QUIET_MS.afterNothing
          ? end('flood', 'printed without end')
          : undefined;
      if (isLate && isAtWork) return end('hang', `gave no answer for ${seconds} s`);
      if (isLate && isInTransit) return undefined;
    }
  }

  #tell(end: Omit<ProgramEnding, 'tail'> | undefined, typed?: string): Sight {
    const redact = (text: string) => this.#context.secrets.redact(text);
    const answer = this.#unread.take(redact);
    const shown = typed === undefined ? [this.#screen, answer] : [`${this.#screen} «${redact(typed)}»`, answer];
    this.#screen = Buffer.from(shown.filter(Boolean).join('\n').slice(-LONGEST.screen)).toString();
    const isUnchanged = !end && (answer === '' || answer === this.#lastAnswer);
    this.#lastAnswer = answer;
    const ending = (this.#ending = end && { ...end, tail: (answer || this.#screen).slice(-LONGEST.tail) });
    const verdict = ending ? [`The program ${ending.description}.`] : [];
    return {
      text: [answer, ...verdict].filter(Boolean).join('\n') || '(it printed nothing)',
      isUnchanged,
      errors: ending?.kind === 'exit' ? [] : verdict,
      context: [],
      hasEnded: ending !== undefined,
      ending,
    };
  }
}
