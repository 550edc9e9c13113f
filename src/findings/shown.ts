import { z } from 'zod';
import { VIEWPORTS } from './finding.js';
import { stepSchema } from './step.js';

const picture = z.string().regex(/^screenshots\/\w[\w-]*\.png$/);
const size = z.object({ width: z.int(), height: z.int() });

const againstBaseSchema = z.discriminatedUnion('state', [
  /** The base lacks the element, its page, or a control on the way to it. */
  z.object({ state: z.literal('new'), lacks: z.enum(['element', 'page', 'control']) }),
  z.object({ state: z.literal('unknown'), why: z.string() }),
  z.object({
    /** `surroundings`: only the margin around the element differs, as with a new shadow or neighbour. */
    state: z.enum(['same', 'surroundings', 'changed']),
    /** What the element is called on the base. */
    label: z.string(),
    size,
    /** Of the pixels that the element covers on either side, how many differ. */
    differing: z.int(),
    pixels: z.int(),
  }),
]);
export type AgainstBase = z.infer<typeof againstBaseSchema>;

/** What `show` was asked for, and what it came to. */
export const shownSchema = z.object({
  what: z.string(),
  /** Why nothing was found, and what to try. */
  error: z.string().optional(),
  found: z
    .object({
      by: z.enum(['route', 'selector', 'words', 'model']),
      route: z.string(),
      /** Absent for a whole page. */
      selector: z.string().optional(),
      label: z.string(),
      steps: z.array(stepSchema),
      viewport: z.enum(VIEWPORTS),
      size,
      /** Other elements that fit about as well. */
      others: z.array(z.object({ route: z.string(), selector: z.string().optional(), label: z.string() })),
    })
    .optional(),
  /** Absent when there is no baseline. */
  base: againstBaseSchema.optional(),
  /** `context` is the screen with the element outlined. */
  pictures: z.object({ after: picture, before: picture, difference: picture, context: picture }).partial(),
});
export type Shown = z.infer<typeof shownSchema>;
export type Found = NonNullable<Shown['found']>;
