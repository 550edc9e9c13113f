import type { Brief } from '../../../settings/brief.js';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const WASD = ['a', 'd', 'w', 's'];
/** What most games use. Left, right and Space count double, since more games use those. */
export const USUAL_KEYS = [...ARROWS, 'ArrowLeft', 'ArrowRight', 'Space', 'Space', ...WASD, 'Enter'];

const NAMED: [RegExp, string[]][] = [
  [/^(?:arrow)?left$|^←$/, ['ArrowLeft']],
  [/^(?:arrow)?right$|^→$/, ['ArrowRight']],
  [/^(?:arrow)?up$|^↑$/, ['ArrowUp']],
  [/^(?:arrow)?down$|^↓$/, ['ArrowDown']],
  [/^wasd$/, WASD],
  [/^space(?:bar)?$/, ['Space']],
  [/^(?:enter|return)$/, ['Enter']],
  [/^shift(?:left|right)?$/, ['Shift']],
  [/^esc(?:ape)?$/, ['Escape']],
];
const GESTURE = /click|mouse|tap|swipe|drag|pointer|touch|wheel|stick|gamepad/i;

/** The keys that a brief's controls name, such as `ArrowLeft`, `A / D` or `arrow keys`. */
export function keysIn(controls: Brief['controls']): string[] {
  const inputs = controls.flatMap(({ input }) => input.split(/,|\bor\b/)).filter((input) => !GESTURE.test(input));
  const keys = inputs.flatMap((input) => {
    const words = input.toLowerCase().match(/[a-z\d]+|[←→↑↓]/g) ?? [];
    const named = words.flatMap(
      (word) => /^(?:key|digit)?([a-z\d])$/.exec(word)?.[1] ?? NAMED.find(([name]) => name.test(word))?.[1] ?? [],
    );
    const meansAllArrows = /\b(?:arrows?|cursor)\b/i.test(input) && !named.some((key) => ARROWS.includes(key));
    return meansAllArrows ? [...ARROWS, ...named] : named;
  });
  return [...new Set(keys)];
}
