import { closeSync, openSync, readSync } from 'node:fs';
import { TextDecoder } from 'node:util';
import { jsonIn } from '../base/lenient.js';
import { count, listSome } from '../base/text.js';
import { eventSchema, JOURNAL_VERSION } from './events.js';
import type { JournalEvent } from './events.js';

const CHUNK_BYTES = 1 << 18;
const LONGEST_LINE = 1 << 24;
const NAMED_LINES = 3;
const LINE_START = '{"version":';

/** Reads a journal in little memory. Each `read` goes on where the last one ended, so it can follow a run. */
export class JournalReader {
  readonly #file: string;
  #decoder: TextDecoder | undefined;
  #offset = 0;
  #line = 1;
  /** What follows the last line feed. Undefined while the rest of an overlong line goes by. */
  #tail: string | undefined = '';
  readonly #damaged = { amount: 0, first: [] as string[] };
  #newer = 0;

  constructor(file: string) {
    this.#file = file;
  }

  /** Throws only if the file cannot be read. */
  read(take: (event: JournalEvent) => void): void {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const file = openSync(this.#file, 'r');
    try {
      for (let size; (size = readSync(file, chunk, 0, CHUNK_BYTES, this.#offset)) > 0; this.#offset += size) {
        this.#decoder ??= new TextDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf-16le' : 'utf-8');
        this.#split(this.#decoder.decode(chunk.subarray(0, size), { stream: true }), take);
      }
    } finally {
      closeSync(file);
    }
    const last = eventSchema.safeParse(objectIn(this.#tail ?? '')).data;
    if (!last) return;
    this.#tail = '';
    take(last);
  }

  /** In words: what was read and is no event. */
  get skipped(): string[] {
    const { amount, first } = this.#damaged;
    const where = amount > first.length ? `${first.join(', ')} and more` : listSome(first);
    return [
      amount > 0 && `${count(amount, 'damaged line')} (${amount === 1 ? 'line' : 'lines'} ${where}).`,
      this.#newer > 0 && `${count(this.#newer, 'line')} in a newer format. A newer Outrider reads them.`,
      this.#tail?.trim() !== '' && 'The last line, which is cut off.',
    ].filter((words) => words !== false);
  }

  #split(text: string, take: (event: JournalEvent) => void): void {
    const pieces = text.split('\n');
    const rest = pieces.pop() ?? '';
    for (const piece of pieces) {
      if (this.#tail === undefined) this.#noteDamage();
      else this.#readLine(this.#tail + piece, take);
      this.#tail = '';
      this.#line++;
    }
    this.#tail = this.#tail !== undefined && this.#tail.length < LONGEST_LINE ? this.#tail + rest : undefined;
  }

  #readLine(line: string, take: (event: JournalEvent) => void): void {
    const json = objectIn(line);
    const event = eventSchema.safeParse(json).data;
    if (event) return take(event);
    if (line.trim() === '') return;
    if (isNewer(json)) this.#newer++;
    else this.#noteDamage();
    // A run that was killed while it wrote leaves half a line, and the next run's first event joins it.
    const joined = eventSchema.safeParse(objectIn(line.slice(line.lastIndexOf(LINE_START)))).data;
    if (joined) take(joined);
  }

  #noteDamage(): void {
    if (++this.#damaged.amount <= NAMED_LINES) this.#damaged.first.push(String(this.#line));
  }
}

function objectIn(line: string): unknown {
  // A failed parse is slow, and most damage is seen at a glance.
  return line.trimEnd().endsWith('}') ? jsonIn(line) : undefined;
}

function isNewer(json: unknown): boolean {
  return typeof json === 'object' && json !== null && 'version' in json && Number(json.version) > JOURNAL_VERSION;
}
