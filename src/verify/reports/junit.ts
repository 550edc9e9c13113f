import { SaxesParser } from 'saxes';
import { DEEPEST_NESTING, Unreadable } from './evidence.js';
import type { ReportReader, TestState } from './evidence.js';
import { hasFailed, LONGEST_EXCERPT } from './tally.js';
import type { Reported, Tally } from './tally.js';

type Attributes = Record<string, string | undefined>;

const NOT_RUN = new Set(['disabled', 'skipped', 'notrun', 'ignored', 'pending']);
const WORST_FIRST: readonly TestState[] = ['fail', 'error', 'skip', 'pass'];
const STATE_OF: Record<string, TestState | undefined> = { failure: 'fail', error: 'error', skipped: 'skip' };
/** Runners write colour codes as they are, although XML forbids them. */
const TOLERATED = /disallowed character\.$|malformed character entity\.$/;

interface Suite {
  name: string;
  attributes: Attributes;
  hasTests: boolean;
}

interface OpenTest extends Reported {
  isFlaky: boolean;
  isLeaf: boolean;
}

/** Counts the `testcase` elements. A suite's own totals are often wrong, so they count only where it holds nothing else. */
export class JunitReader implements ReportReader {
  readonly #parser = new SaxesParser();
  readonly #tally: Tally;
  readonly #suites: Suite[] = [];
  readonly #tests: OpenTest[] = [];
  /** What to do at the end of each open element. */
  readonly #closers: ((() => void) | undefined)[] = [];
  #hasBegun = false;
  /** After `bail`, Vitest lists the tests that it never reached like passes. Only their time, exactly 0, tells them apart. */
  #isFailedVitestRun = false;

  constructor(tally: Tally) {
    this.#tally = tally;
    this.#parser.on('doctype', (declared) => {
      if (declared.includes('<!ENTITY')) throw new Unreadable('declares entities, which Outrider does not expand');
    });
    this.#parser.on('error', ({ message }) => {
      if (TOLERATED.test(message)) return;
      throw new Unreadable(`is cut off or is not well-formed XML (${message.replace(/\.$/, '').slice(0, 200)})`);
    });
    this.#parser.on('opentag', ({ name, attributes }) => this.#open(name, attributes));
    this.#parser.on('closetag', () => this.#closers.pop()?.());
  }

  write(text: string): void {
    // What a crash leaves in place of blocks that were never written.
    if (text.includes('\0')) throw new Unreadable('is damaged: it holds NUL bytes');
    const rest = this.#hasBegun ? text : text.trimStart();
    this.#hasBegun ||= rest !== '';
    this.#parser.write(rest);
  }

  end(): void {
    this.#parser.close();
  }

  #open(name: string, attributes: Attributes): void {
    const depth = this.#closers.length;
    if (depth >= DEEPEST_NESTING) throw new Unreadable(`nests more than ${DEEPEST_NESTING} elements deep`);
    if (depth === 0 && name !== 'testsuites' && name !== 'testsuite') {
      throw new Unreadable(`is not a JUnit report: it starts with <${name.slice(0, 40)}>`);
    }
    if (depth === 0) this.#isFailedVitestRun = attributes.name === 'vitest tests' && Number(attributes.failures) > 0;
    this.#closers.push(this.#enter(name, attributes));
  }

  #enter(element: string, attributes: Attributes): (() => void) | undefined {
    if (element === 'testcase') return this.#enterTest(attributes);
    if (element === 'testsuite') return this.#enterSuite(attributes);
    const test = this.#tests.at(-1);
    if (!test) return element === 'error' || element === 'failure' ? this.#enterSuiteError(attributes) : undefined;
    if (element === 'flakyFailure' || element === 'flakyError') {
      test.isFlaky = true;
      return hasFailed(test.state) ? undefined : this.#readDetails(test, attributes);
    }
    const state = Object.hasOwn(STATE_OF, element) ? STATE_OF[element] : undefined;
    if (!state || WORST_FIRST.indexOf(state) >= WORST_FIRST.indexOf(test.state)) return undefined;
    test.state = state;
    return hasFailed(state) ? this.#readDetails(test, attributes) : undefined;
  }

  #enterSuite(attributes: Attributes): () => void {
    const suite = { name: attributes.name ?? '', attributes, hasTests: false };
    this.#suites.push(suite);
    return () => {
      const claimsFailure = Number(attributes.errors) > 0 || Number(attributes.failures) > 0;
      if (claimsFailure && !suite.hasTests) this.#enterSuiteError({ message: 'It failed before any test ran.' })();
      this.#suites.pop();
    };
  }

  #enterTest(attributes: Attributes): () => void {
    const { name = '', classname = '', status = '', line, time } = attributes;
    const hasNotRun = NOT_RUN.has(status.toLowerCase()) || (this.#isFailedVitestRun && time === '0');
    const outer = this.#tests.at(-1);
    if (outer) outer.isLeaf = false;
    const suites = this.#suites.map((suite) => suite.name).filter((suite) => !classname.includes(suite));
    const test: OpenTest = {
      suites: name.includes(classname.trim()) ? this.#suites.map((suite) => suite.name) : [...suites, classname],
      name,
      state: hasNotRun ? 'skip' : 'pass',
      file: attributes.file || this.#suites.at(-1)?.attributes.file,
      line: Number(line) > 0 ? Math.trunc(Number(line)) : undefined,
      isLeaf: true,
      isFlaky: false,
    };
    this.#tests.push(test);
    return () => {
      this.#tests.pop();
      test.isFlaky &&= test.state === 'pass';
      if (test.isLeaf || hasFailed(test.state)) this.#add(test);
    };
  }

  #enterSuiteError(attributes: Attributes): () => void {
    const names = this.#suites.map((suite) => suite.name);
    const file = this.#suites.at(-1)?.attributes.file;
    const test: Reported = { suites: names.slice(0, -1), name: names.at(-1) || 'The test run', state: 'error', file };
    const stop = this.#readDetails(test, attributes);
    return () => {
      stop();
      this.#add(test);
    };
  }

  /** The parser gathers text only while someone listens, which keeps a report's captured output out of memory. */
  #readDetails(test: Reported, { message, type }: Attributes): () => void {
    test.message = message;
    test.text = '';
    const gather = (text: string) => {
      test.text = `${test.text}${text}`.slice(0, LONGEST_EXCERPT * 2);
    };
    this.#parser.on('text', gather);
    this.#parser.on('cdata', gather);
    return () => {
      this.#parser.off('text');
      this.#parser.off('cdata');
      if (!test.message && !test.text?.trim()) test.message = type;
    };
  }

  #add(test: Reported): void {
    for (const suite of this.#suites) suite.hasTests = true;
    this.#tally.count(test.state);
    this.#tally.name(test);
  }
}
