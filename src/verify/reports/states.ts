import type { TestCase, TestState } from './evidence.js';

const RANK: Record<TestState, number> = { skip: 0, pass: 1, fail: 2, error: 3 };

type Named = Pick<TestCase, 'id' | 'suite' | 'name'>;

export const idOf = (suite: string, name: string): string => (suite === '' ? name : `${suite} › ${name}`);

/** The worst state among the tests of each name. Kept by suite, because an id for every test would double the memory. */
export class TestStates {
  readonly #bySuite = new Map<string, Map<string, TestState>>();

  note(suite: string, name: string, state: TestState): void {
    const tests = this.#bySuite.get(suite) ?? new Map<string, TestState>();
    if (tests.size === 0) this.#bySuite.set(suite, tests);
    const before = tests.get(name);
    if (before === undefined || RANK[state] > RANK[before]) tests.set(name, state);
  }

  of({ suite, name }: Named): TestState | undefined {
    return this.#bySuite.get(suite)?.get(name);
  }

  thatEnded(wanted: TestState): Named[] {
    return [...this.#bySuite].flatMap(([suite, tests]) =>
      [...tests].flatMap(([name, state]) => (state === wanted ? { id: idOf(suite, name), suite, name } : [])),
    );
  }
}
