import { z } from 'zod';

/** What the browser holds a visitor to, in play and in every replay. */
export const conditionsSchema = z.object({
  /** Controls are reached with Tab, and worked with Enter or Space. */
  noPointer: z.boolean().optional(),
  /** A phone: its screen, and taps in place of a mouse. */
  touch: z.boolean().optional(),
  slowNetwork: z.boolean().optional(),
  /** Buttons are pressed twice, and nothing is waited for long. */
  impatient: z.boolean().optional(),
  /** Makes the page's `Math.random` give the same numbers each time. */
  seed: z.int().optional(),
});
export type Conditions = z.infer<typeof conditionsSchema>;

/** Such as "with the keyboard alone". */
export function describeConditions({ noPointer, touch, slowNetwork, impatient }: Conditions = {}): string[] {
  return [
    noPointer && 'with the keyboard alone',
    touch && 'on a touch screen',
    slowNetwork && 'on a slow network',
    impatient && 'pressing buttons twice and not waiting',
  ].filter((words) => typeof words === 'string');
}
