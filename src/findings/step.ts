import { z } from 'zod';

export const elementSchema = z.object({
  /** CSS. ` >>> ` steps into a shadow root or a frame. */
  selector: z.string(),
  /** Its accessible name, or its text. */
  label: z.string(),
  /** Its ARIA role, where it has one. */
  role: z.string().optional(),
});
export type ElementRef = z.infer<typeof elementSchema>;

/** One of the app's endpoints. */
export const endpointSchema = z.object({
  method: z.string(),
  /** A path, or a whole address for another of the app's origins. `*` stands for one segment that varies. */
  path: z.string(),
  /** The GraphQL operation. */
  operation: z.string().optional(),
});
export type Endpoint = z.infer<typeof endpointSchema>;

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
  /** To the end of the page. */
  z.object({ action: z.literal('scroll') }),
  /**
   * From here on Outrider answers this endpoint itself: with a server error, or not at all until the steps are done.
   * One that directly follows `open` already holds while the page loads.
   */
  z.object({ action: z.literal('intercept'), endpoint: endpointSchema, answer: z.enum(['fail', 'wait']) }),
]);
export type Step = z.infer<typeof stepSchema>;
