import { z } from 'zod';

/** In a selector, steps into a shadow root or a frame. */
export const INTO = ' >>> ';

export const elementSchema = z.object({
  /** CSS selectors, joined by `INTO`. */
  selector: z.string(),
  /** Its accessible name, or its text. */
  label: z.string(),
  /** Its ARIA role, where it has one. */
  role: z.string().optional(),
});
export type ElementRef = z.infer<typeof elementSchema>;

/** One of the app's endpoints. */
const endpointSchema = z.object({
  method: z.string(),
  /** A path, or a whole address for another of the app's origins. `*` stands for one segment that varies. */
  path: z.string(),
  /** The GraphQL operation. */
  operation: z.string().optional(),
});
export type Endpoint = z.infer<typeof endpointSchema>;

/** In CSS pixels from the window's top left corner. */
const pointSchema = z.object({ x: z.number().min(0).max(10_000), y: z.number().min(0).max(10_000) });
export type Point = z.infer<typeof pointSchema>;

export const LONGEST_STEP_MS = 10_000;
const duration = z.int().min(0).max(LONGEST_STEP_MS);

export const stepSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('open'), route: z.string() }),
  elementSchema.extend({ action: z.literal('click') }),
  elementSchema.extend({ action: z.literal('double-click') }),
  elementSchema.extend({ action: z.literal('hover') }),
  elementSchema.extend({ action: z.literal('focus') }),
  elementSchema.extend({ action: z.literal('fill'), value: z.string() }),
  /** `option` is the option's text. */
  elementSchema.extend({ action: z.literal('select'), option: z.string() }),
  elementSchema.extend({ action: z.literal('check'), checked: z.boolean() }),
  /** Chooses a small made-up file of this name. */
  elementSchema.extend({ action: z.literal('upload'), file: z.string() }),
  /** On whatever has the focus. */
  z.object({ action: z.literal('press'), key: z.string(), times: z.int().positive().optional() }),
  /** Keeps keys down together. */
  z.object({ action: z.literal('hold'), keys: z.array(z.string()).min(1).max(4), ms: duration }),
  pointSchema.extend({ action: z.literal('click-at') }),
  pointSchema.extend({ action: z.literal('point-at') }),
  z.object({ action: z.literal('drag'), from: pointSchema, to: pointSchema }),
  z.object({ action: z.literal('wait'), ms: duration }),
  z.object({ action: z.literal('back') }),
  /** To the end of the page. */
  z.object({ action: z.literal('scroll') }),
  /**
   * From here on Outrider answers this endpoint itself: with a server error, or not at all until the steps are done.
   * One that directly follows `open` already holds while the page loads.
   */
  z.object({ action: z.literal('intercept'), endpoint: endpointSchema, answer: z.enum(['fail', 'wait']) }),
]);
export type Step = z.infer<typeof stepSchema>;

const GESTURES = ['hold', 'click-at', 'point-at', 'drag', 'wait'] as const;
/** A step that needs no element, as on a canvas. A game goes on in real time, so little is waited for after one. */
export type Gesture = Extract<Step, { action: (typeof GESTURES)[number] }>;

export function isGesture(step: Step): step is Gesture {
  return GESTURES.some((action) => action === step.action);
}
