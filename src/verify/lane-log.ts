const FIRST_CHARACTERS = 1_000_000;
const LAST_CHARACTERS = 4_000_000;
const FAILURE_WORD = /\b(?:not ok|fail(?:ed|ure)?|error)\b|[✗✖×●]/i;

/** A command's output. Of a flood it keeps the start and the end. */
export class LaneLog {
  readonly #first: string[] = [];
  #last: string[] = [];
  #sizes = { first: 0, last: 0 };
  #leftOut = 0;

  /** `path`: where it goes in the output folder. */
  constructor(readonly path: string) {}

  add(line: string): void {
    const part = this.#sizes.first < FIRST_CHARACTERS ? 'first' : 'last';
    (part === 'first' ? this.#first : this.#last).push(line);
    this.#sizes[part] += line.length + 1;
    if (this.#sizes.last < LAST_CHARACTERS) return;
    const dropped = Math.floor(this.#last.length / 2);
    this.#leftOut += dropped;
    this.#last = this.#last.slice(dropped);
    this.#sizes.last = this.#last.reduce((sum, kept) => sum + kept.length + 1, 0);
  }

  get lines(): string[] {
    const gap = this.#leftOut > 0 ? [`[${this.#leftOut.toLocaleString('en-US')} lines left out]`] : [];
    return [...this.#first, ...gap, ...this.#last];
  }

  get text(): string {
    return `${this.lines.join('\n')}\n`;
  }

  /** The last lines that hold anything. The first line is the command. */
  tail(amount: number): string {
    return this.lines
      .slice(1)
      .filter((line) => line.trim() !== '')
      .slice(-amount)
      .join('\n');
  }
}

/** The number of the line that tells of a test's failure, or else first names the test. */
export function lineAbout(lines: readonly string[], name: string): number | undefined {
  const leaf = name.split(' > ').at(-1) ?? name;
  for (const wanted of new Set([name, leaf])) {
    const isFailure = (line: string) => line.includes(wanted) && FAILURE_WORD.test(line.replace(wanted, ''));
    const index = lines.findIndex(isFailure) + 1 || lines.findIndex((line) => line.includes(wanted)) + 1;
    if (index > 0) return index;
  }
  return undefined;
}
