import { count, printable } from '../../base/text.js';

/** Much more is kept than is shown, so that a secret is whole when it is masked. */
const KEPT = 50_000;
const SHOWN = { head: 1500, tail: 2500 };

/** What a program has printed and nobody has read yet. It holds a bounded amount. */
export class Printout {
  #head = '';
  #tail = '';
  /** In characters, with those that were not kept. */
  length = 0;

  add(chunk: string): void {
    const room = Math.max(0, KEPT - this.#head.length);
    this.length += chunk.length;
    this.#head += chunk.slice(0, room);
    this.#tail = (this.#tail + chunk.slice(room)).slice(-KEPT);
  }

  get endsInPrompt(): boolean {
    return /[^\n]$/.test(printable((this.#head.slice(-200) + this.#tail).slice(-200)));
  }

  /** Gives it as a terminal would show it, without its middle if it is long, and starts anew. */
  take(redact: (text: string) => string): string {
    const raw = this.#head + this.#tail;
    const dropped = this.length - raw.length;
    [this.#head, this.#tail, this.length] = ['', '', 0];
    // A carriage return writes over its line, as in a progress bar.
    const lines = raw.split('\n').map((line) => line.split('\r').findLast((part) => printable(part) !== '') ?? '');
    const text = redact(printable(lines.join('\n')))
      .replace(/^\n+/, '')
      .trimEnd();
    const left = text.length - SHOWN.head - SHOWN.tail;
    if (left <= 0) return text;
    const gap = `\n[${count(left + dropped, 'character')} left out]\n`;
    return Buffer.from(text.slice(0, SHOWN.head) + gap + text.slice(-SHOWN.tail)).toString();
  }
}
