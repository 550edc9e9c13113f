import { pathToFileURL } from 'node:url';
import { oneLine, printable, truncate } from '../../base/text.js';
import type { TestCase, TestEvidence, TestState } from './evidence.js';
import { idOf, TestStates } from './states.js';

const MOST_DETAILED = 1000;
const LONGEST_NAME = 300;
const LONGEST_MESSAGE = 300;
export const LONGEST_EXCERPT = 4000;

/** A test as a report gives it. */
export interface Reported {
  /** Outermost first. */
  suites: readonly string[];
  name: string;
  state: TestState;
  /** It passed on the runner's own retry. */
  isFlaky?: boolean;
  message?: string | undefined;
  text?: string | undefined;
  file?: string | undefined;
  line?: number | undefined;
}

export const hasFailed = (state: TestState | undefined): boolean => state === 'fail' || state === 'error';

/** Adds up the tests of a lane's reports. Of a test that passed it keeps only the name. */
export class Tally {
  readonly #counts = { pass: 0, fail: 0, error: 0, skip: 0 };
  readonly #states = new TestStates();
  readonly #suites = new Map<string, string>();
  readonly #failures = new Map<string, TestCase>();
  readonly #flaky = new Map<string, TestCase>();
  readonly #prefixes: string[];
  #hasJustFailed = false;
  #endsAtFailure = false;

  /** `root`: the checkout that the tests ran in. Runners put its path into names, and it differs on the base. */
  constructor(root: string) {
    const folder = root.replace(/[\\/]+$/, '');
    const forms = [`${pathToFileURL(root).href.replace(/\/$/, '')}/`, `${folder}/`, `${folder}\\`];
    this.#prefixes = folder === '' ? [] : [...forms, `${folder.replaceAll('\\', '/')}/`];
  }

  /** False once there are more failures than anyone will read. */
  get wantsDetails(): boolean {
    return this.#failures.size < MOST_DETAILED;
  }

  count(state: TestState): void {
    this.#counts[state]++;
  }

  name(test: Reported): void {
    const name = steady(this.#tidy(test.name)) || '(unnamed)';
    const suite = this.#suiteOf(test.suites);
    this.#states.note(suite, name, test.state);
    if (this.#hasJustFailed || hasFailed(test.state)) this.#endsAtFailure = test.state !== 'pass';
    this.#hasJustFailed = hasFailed(test.state);
    const cases = hasFailed(test.state) ? this.#failures : test.isFlaky && this.#flaky;
    if (!cases) return;
    const id = idOf(suite, name);
    const earlier = cases.get(id);
    if (earlier) {
      earlier.times++;
      return;
    }
    const details = cases.size < MOST_DETAILED ? this.#detailsOf(test) : { message: '', excerpt: '' };
    cases.set(id, { id, name, suite, state: test.state, times: 1, ...details });
  }

  evidence(problems: string[]): TestEvidence {
    return {
      tests: { ...this.#counts, complete: problems.length === 0 },
      failures: [...this.#failures.values()],
      flaky: [...this.#flaky.values()],
      states: this.#states,
      endsAtFailure: this.#endsAtFailure,
      problems,
    };
  }

  #detailsOf({
    message = '',
    text = '',
    file,
    line,
  }: Reported): Pick<TestCase, 'message' | 'excerpt' | 'file' | 'line'> {
    const [said, body] = [
      this.#plain(message).trim(),
      this.#plain(text)
        .replace(/^\s*\n/, '')
        .trimEnd(),
    ];
    const [firstLine = ''] = (said || body).trimStart().split('\n', 1);
    return {
      message: truncate(oneLine(firstLine), LONGEST_MESSAGE),
      excerpt: truncate(body || said, LONGEST_EXCERPT),
      file: file && this.#plain(file),
      line,
    };
  }

  #suiteOf(parts: readonly string[]): string {
    const written = parts.join('\n');
    const known = this.#suites.get(written);
    if (known !== undefined) return known;
    const suite = parts.flatMap((part) => this.#tidy(part) || []).join(' › ');
    this.#suites.set(written, suite);
    return suite;
  }

  #tidy(name: string): string {
    // Nearly every name is already tidy, and a large report has hundreds of thousands.
    const isTidy = name.length <= LONGEST_NAME && !/[^ -~]|^ | $| {2}/.test(name);
    return isTidy ? this.#withoutRoot(name) : truncate(oneLine(this.#plain(name)), LONGEST_NAME);
  }

  #plain(text: string): string {
    // XML cannot hold the escape character, so runners drop it or spell it out, each in its own way.
    const colours = /(?:&#(?:27|x1b);|#x1B|&amp#27;|\\u001b|\\x1b|\uFFFD|\u241B)\[[\d;]*m/gi;
    return this.#withoutRoot(printable(text.slice(0, LONGEST_EXCERPT * 4)).replace(colours, ''));
  }

  #withoutRoot(text: string): string {
    if (!/[\\/]/.test(text)) return text;
    return this.#prefixes.reduce((rest, prefix) => rest.replaceAll(prefix, ''), text);
  }
}

/** A name that holds a fresh UUID or the time would be a new test in every run. */
function steady(name: string): string {
  if (!name.includes('-')) return name;
  return name.replace(/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b\d{4}-\d\d-\d\d[T ][\d:]{8}\.\d+/gi, '…');
}
