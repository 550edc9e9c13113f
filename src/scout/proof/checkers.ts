import type { Expectation } from '../../findings/finding.js';
import type { Checker } from './checker.js';

type Checkers = { [Kind in Expectation['kind']]?: Checker<Kind> };

/** One line for each kind of expectation. */
const CHECKERS: Checkers = {};

export function checkerFor<Kind extends Expectation['kind']>(kind: Kind): Checker<Kind> | undefined {
  return CHECKERS[kind];
}
