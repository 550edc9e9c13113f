import { z } from 'zod';
import { VIEWPORT_SIZES } from '../../browser/tab.js';
import type { Conditions } from '../../findings/conditions.js';
import { LONGEST_STEP_MS } from '../../findings/step.js';
import type { Gesture } from '../../findings/step.js';

const BY_KEYBOARD = [
  'click',
  'type',
  'select',
  'press',
  'hold',
  'wait',
  'scroll',
  'back',
  'navigate',
  'upload',
] as const;
const BY_TOUCH = ['double-click', 'click-at', 'drag'] as const;
const BY_MOUSE = ['hover', 'point-at'] as const;
const USUAL_MS = { hold: 400, wait: 1000 };

const moveSchema = z.object({
  do: z.enum([...BY_KEYBOARD, ...BY_TOUCH, ...BY_MOUSE]),
  ref: z.string().optional(),
  text: z.string().optional(),
  ms: z.number().optional(),
  at: z.array(z.number()).optional(),
});
export type WebMove = z.infer<typeof moveSchema>;

export function webMoveSchema({ noPointer, touch }: Conditions): z.ZodType<WebMove> {
  if (noPointer) return moveSchema.omit({ at: true }).extend({ do: z.enum(BY_KEYBOARD) });
  return touch ? moveSchema.extend({ do: z.enum([...BY_KEYBOARD, ...BY_TOUCH]) }) : moveSchema;
}

/** Pictures are small, since a model pays by the pixel. Positions are given in a picture's pixels. */
export function pictureSize({ touch }: Conditions): { scale: number; width: number; height: number } {
  const { width, height } = VIEWPORT_SIZES[touch ? 'phone' : 'desktop'];
  const scale = touch ? 1 : 0.625;
  return { scale, width: width * scale, height: height * scale };
}

export function webManual(conditions: Conditions): string {
  const { width, height } = pictureSize(conditions);
  return [
    "`ref` is like e12, or a control's name. `text` is what to type, the option, the route, or a key such as Escape.",
    `hold keeps keys down for \`ms\` (text "ArrowLeft" or "w+Space"), and wait lets \`ms\` pass, at most ${LONGEST_STEP_MS}.`,
    conditions.noPointer
      ? 'You have no pointer: click goes to the control with Tab and presses Enter or Space.'
      : `For a canvas, \`at\` is [x, y] in the ${width}×${height} picture, or [x1, y1, x2, y2] for drag.`,
    'An action answers with what changed. A game goes on while you think.',
  ].join(' ');
}

/** Undefined for a move that is not a gesture. Throws, in words for a model, if something is missing. */
export function gestureOf(move: WebMove, conditions: Conditions): Gesture | undefined {
  const lasting = (usual: number) => Math.round(Math.min(Math.max(move.ms ?? usual, 0), LONGEST_STEP_MS));
  const point = (index: number) => {
    const { scale, width, height } = pictureSize(conditions);
    const [x, y] = move.at?.slice(2 * index) ?? [];
    if (x === undefined || y === undefined)
      throw new Error(`"${move.do}" needs "at": ${move.do === 'drag' ? '[x1, y1, x2, y2]' : '[x, y]'}.`);
    if (x < 0 || y < 0 || x >= width || y >= height)
      throw new Error(`[${x}, ${y}] is outside the picture, which is ${width}×${height}.`);
    return { x: Math.floor(x / scale), y: Math.floor(y / scale) };
  };
  switch (move.do) {
    case 'wait':
      return { action: 'wait', ms: lasting(USUAL_MS.wait) };
    case 'hold': {
      const keys = keysOf(move.text ?? '');
      if (keys.length === 0 || keys.length > 4)
        throw new Error('"hold" needs one to four keys in "text", such as "w+Space".');
      return { action: 'hold', keys, ms: lasting(USUAL_MS.hold) };
    }
    case 'click-at':
    case 'point-at':
      return { action: move.do, ...point(0) };
    case 'drag':
      return { action: 'drag', from: point(0), to: point(1) };
    default:
      return undefined;
  }
}

/** Takes "left" for ArrowLeft and "space" for Space. */
function keysOf(text: string): string[] {
  const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
  const named = text === ' ' ? ['Space'] : text.length === 1 ? [text] : text.split(/[+\s]+/).filter(Boolean);
  return named.map((key) => {
    const arrow = /^(?:arrow)?(left|right|up|down)$/i.exec(key)?.[1];
    return arrow ? `Arrow${capital(arrow.toLowerCase())}` : key.length > 1 ? capital(key) : key;
  });
}
