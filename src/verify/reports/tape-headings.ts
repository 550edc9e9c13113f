const POINT = /^((?:not )?ok \d+) (?!- )([^#]*)(#.*)?$/;

/**
 * tape names a test in a comment, and gives most assertions a name such as "should be equal". Left so, one old failure
 * would excuse every new one. Its points are told by their lack of a dash, under a comment that comes before the first.
 */
export class TapeHeadings {
  #heading: string | undefined;
  #isTape: boolean | undefined;
  readonly #uses = new Map<string, number>();

  /** The line, with its test's name before an assertion's. */
  named(line: string): string {
    if (this.#isTape === false) return line;
    if (line.startsWith('# ')) {
      this.#heading = line.slice(2).replaceAll('\\', '\\\\').replaceAll('#', '\\#');
      this.#uses.clear();
    }
    if (!/^(?:not )?ok\b/.test(line)) return line;
    const [, point, written = '', directive = ''] = POINT.exec(line) ?? [];
    this.#isTape ??= point !== undefined && this.#heading !== undefined;
    if (!this.#isTape || point === undefined) return line;
    const name = written.trim();
    const nth = (this.#uses.get(name) ?? 0) + 1;
    this.#uses.set(name, nth);
    return `${point} - ${this.#heading} > ${name}${nth > 1 ? ` (${nth})` : ''} ${directive}`.trimEnd();
  }
}
