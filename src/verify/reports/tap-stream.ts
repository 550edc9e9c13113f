import { Parser } from 'tap-parser';
import type { Result } from 'tap-parser';
import { z } from 'zod';
import { count } from '../../base/text.js';
import type { TestState } from './evidence.js';
import { hasFailed } from './tally.js';
import type { Reported, Tally } from './tally.js';

const POINT = /^(?:not )?ok\b(?: (\d+)(?!\S))?/;
const PLAIN_PASS = /^ok \d+ - ([^#\\{]+)$/;

const text = z.string().optional().catch(undefined);
const place = z.union([
  z.string().transform((written) => {
    const [, file = written, line] = /^(?:.*\()?(.+?):(\d+)(?::\d+)?\)?$/.exec(written.slice(0, 500)) ?? [];
    return { file, line: line ? Number(line) : undefined };
  }),
  z
    .object({ file: text, fileName: text, line: z.int().optional(), lineNumber: z.int().optional() })
    .transform((at) => ({ file: at.file ?? at.fileName, line: at.line ?? at.lineNumber })),
]);
/** TAP does not name the keys of a diagnostic. These are the ones that node:test, node-tap, tape and Vitest write. */
const diagnostic = z
  .object({
    message: text,
    error: z
      .union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)])
      .optional()
      .catch(undefined),
    expected: z.unknown().optional(),
    actual: z.unknown().optional(),
    diff: text,
    stack: text,
    location: place.optional().catch(undefined),
    at: place.optional().catch(undefined),
  })
  .catch({});

/** One TAP document, from its first line to its plan. Counts the top-level points, and names the nested ones too. */
export class TapStream {
  readonly #parser = new Parser();
  readonly #tally: Tally;
  readonly #outOfOrder = new Set<number>();
  /** Every point up to this number has been seen. */
  #inOrder = 0;
  #highest = 0;
  #repeated: number | undefined;
  #points = 0;
  #plainPasses = 0;
  /** The next point may close a subtest, or must follow a failure that the parser still holds. */
  #needsParser = false;
  #planCameLast = false;

  constructor(tally: Tally) {
    this.#tally = tally;
    this.#parser.on('assert', (point: Result) => tally.count(stateOf(point)));
    this.#parser.on('plan', () => {
      this.#planCameLast = this.#points > 0;
    });
    this.#follow(this.#parser, (test) => tally.name(test));
  }

  /** Whether a further point or plan belongs to another document. */
  get isFinished(): boolean {
    return this.#planCameLast || (this.#planned !== undefined && this.#points >= this.#planned);
  }

  get isEmpty(): boolean {
    return this.#points === 0 && this.#planned === undefined && !this.#parser.bailedOut;
  }

  get #planned(): number | undefined {
    const { planStart, planEnd } = this.#parser;
    return planStart === -1 ? undefined : planEnd - planStart + 1;
  }

  read(line: string): void {
    const point = POINT.exec(line);
    if (point) this.#number(Number(point[1] ?? 0));
    // Nearly every line of a large report is such a pass, and the parser would double the time.
    const name = this.#needsParser || this.#parser.bailedOut ? undefined : PLAIN_PASS.exec(line)?.[1];
    this.#needsParser = /^[ #]|^not ok|\{$/.test(line);
    if (name === undefined) return void this.#parser.parse(`${line}\n`);
    this.#plainPasses++;
    this.#tally.count('pass');
    this.#tally.name({ suites: [], name, state: 'pass' });
  }

  #number(id: number): void {
    this.#points++;
    this.#highest = Math.max(this.#highest, id);
    if (id === 0) return;
    if (id <= this.#inOrder || this.#outOfOrder.has(id)) this.#repeated = id;
    else if (id === this.#inOrder + 1) this.#inOrder++;
    else this.#outOfOrder.add(id);
  }

  /** Why the document is not whole, if it is not. */
  end(): string | undefined {
    // At its end the parser makes up a plan for an empty document.
    const planned = this.#planned;
    this.#parser.end();
    const { bailedOut, planEnd } = this.#parser;
    const ran = this.#parser.count + this.#plainPasses;
    if (bailedOut) return `bails out${bailedOut === true ? '' : ` (${bailedOut.slice(0, 200)})`}`;
    if (planned === undefined) return 'has no plan, so it may be cut off';
    if (ran !== planned) return `plans ${count(planned, 'test')} and reports ${ran}`;
    if (this.#repeated !== undefined) return `reports test ${this.#repeated} twice`;
    return this.#highest > planEnd ? `reports test ${this.#highest}, which is not in its plan` : undefined;
  }

  #follow(parser: Parser, onTest: (test: Reported) => void): void {
    let inner: Reported[] = [];
    parser.on('child', (child: Parser) => this.#follow(child, (test) => inner.push(test)));
    parser.on('assert', (point: Result) => {
      const test = reportedOf(point);
      if (inner.length === 0) onTest(test);
      else withInner(test, inner).forEach(onTest);
      inner = [];
      if (parser.count % 100 !== 0) return;
      // The parser would keep every point and comment until the end.
      parser.pointsSeen.clear();
      for (const kept of [parser.comments, parser.failures, parser.skips, parser.todos]) kept.length = 0;
    });
    if (parser !== this.#parser) return;
    // Subtests that a crash left without their closing point.
    parser.on('complete', () => inner.forEach((test) => this.#tally.name(test)));
  }
}

/** A point that fails only because of what it holds is not named itself. One that is excused excuses what it holds. */
function withInner(outer: Reported, inner: readonly Reported[]): Reported[] {
  const standing = hasFailed(outer.state) ? inner : inner.filter(({ state }) => !hasFailed(state));
  const nested = standing.map((each) => ({ ...each, suites: [outer.name, ...each.suites] }));
  return standing.some(({ state }) => hasFailed(state)) ? nested : [...nested, outer];
}

function stateOf({ ok, skip, todo }: Result): TestState {
  if (skip || todo) return 'skip';
  return ok ? 'pass' : 'fail';
}

function reportedOf(point: Result): Reported {
  const test = { suites: [], name: point.name || `test ${point.id}`, state: stateOf(point) };
  if (test.state !== 'fail' || !point.diag) return test;
  const { message, error, expected, actual, diff, stack, location, at } = diagnostic.parse(point.diag);
  const said = error ?? message;
  const isCompared = !diff && !said?.includes('\n') && (expected !== undefined || actual !== undefined);
  const compared = isCompared ? `expected: ${shown(expected)}\nactual: ${shown(actual)}` : diff;
  const parts = [said, compared, stack].filter(Boolean);
  return { ...test, message: said ?? compared?.replace('\n', ', '), text: parts.join('\n'), ...(location ?? at) };
}

function shown(value: unknown): string {
  try {
    return JSON.stringify(value) ?? 'undefined';
  } catch {
    // YAML's anchors can make a value hold itself.
    return '(circular)';
  }
}
