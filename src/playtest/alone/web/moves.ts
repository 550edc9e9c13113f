import type { Conditions } from '../../../findings/conditions.js';
import type { Gesture, Point } from '../../../findings/step.js';
import type { Dice } from '../dice.js';
import { USUAL_KEYS } from './keys.js';

const SPLASH_MS = 2500;
const TAP_MS = 120;
/** A splash screen may outlast the first try at starting, and a game that is over wants starting again. */
const MOVES_PER_ROUND = 6;

export interface MoveOptions {
  dice: Dice;
  conditions: Conditions;
  /** The brief's. */
  keys: readonly string[];
  /** Where the pointer may go, the middle first. */
  points: readonly Point[];
}

/** The moves of a game, without end. They depend on the dice alone and never on the picture, so they can be replayed. */
export function* movesOf(options: MoveOptions): Generator<Gesture, never> {
  const { conditions, points, keys } = options;
  const [middle] = conditions.noPointer ? [] : points;
  const hasKeys = !conditions.touch;
  const untried = hasKeys ? [...keys] : [];
  yield { action: 'wait', ms: conditions.impatient ? SPLASH_MS / 5 : SPLASH_MS };
  for (let round = 0; ; round++) {
    if (middle) yield { action: 'click-at', ...middle };
    if (hasKeys) yield { action: 'hold', keys: [round % 2 === 0 ? 'Space' : 'Enter'], ms: TAP_MS };
    for (let left = MOVES_PER_ROUND; left > 0; left--) {
      const key = untried.shift();
      if (key) yield { action: 'hold', keys: [key], ms: 600 };
      else if (!hasKeys) yield left % 2 === 0 ? pointerMove(options) : { action: 'wait', ms: heldMs(options) };
      else yield middle && options.dice.next() < 0.35 ? pointerMove(options) : keyMove(options);
    }
  }
}

/** The least time that moves take. */
export function durationOf(moves: readonly Gesture[]): number {
  return moves.reduce((sum, move) => sum + ('ms' in move ? move.ms : 0), 0);
}

function keyMove(options: MoveOptions): Gesture {
  const { dice, keys } = options;
  const key = () => dice.pick(keys.length > 0 && dice.next() < 0.8 ? keys : USUAL_KEYS) ?? 'Space';
  const together = dice.next() < 0.25 ? [key(), key()] : [key()];
  return { action: 'hold', keys: [...new Set(together)], ms: heldMs(options) };
}

function pointerMove({ dice, points, conditions }: MoveOptions): Gesture {
  const point = () => dice.pick(points) ?? { x: 0, y: 0 };
  const chance = dice.next();
  if (chance < 0.3) return { action: 'drag', from: point(), to: point() };
  return { action: chance < 0.65 || conditions.touch ? 'click-at' : 'point-at', ...point() };
}

function heldMs({ dice }: MoveOptions): number {
  return 100 * dice.between(5, 12);
}
