import { z } from 'zod';
import { elementSchema, endpointSchema } from './step.js';

/** What holds on a healthy page once the steps are done. */
export const expectationSchema = z.discriminatedUnion('kind', [
  /** `missing`: the defect is that there is no such page, and not that the page fails. */
  z.object({ kind: z.literal('page-loads'), route: z.string(), missing: z.literal(true).optional() }),
  /** The link that the last step clicks, whose address is written as `href`, leads to a page or is gone. */
  z.object({ kind: z.literal('link-works'), route: z.string(), href: z.string() }),
  z.object({ kind: z.literal('image-loads'), url: z.string(), selector: z.string() }),
  z.object({ kind: z.literal('request-succeeds'), method: z.string(), url: z.string() }),
  z.object({ kind: z.literal('no-error'), channel: z.enum(['exception', 'console']), text: z.string() }),
  z.object({
    kind: z.literal('text-absent'),
    selector: z.string(),
    text: z.string(),
    /** The text is wrong only as long as this request fails. */
    whileFailing: z.object({ method: z.string(), url: z.string() }).optional(),
  }),
  z.object({ kind: z.literal('rule-passes'), rule: z.string(), selector: z.string().optional() }),
  /** From the element, the keyboard can bring the focus to something that is not among the `stops`. */
  z.object({ kind: z.literal('focus-can-leave'), selector: z.string(), stops: z.array(z.string()) }),
  z.object({ kind: z.literal('focus-shows'), selector: z.string() }),
  /** The last step, a submit, gets some answer from the page. */
  z.object({ kind: z.literal('submit-answered') }),
  /** The intercepted write is sent once. */
  z.object({ kind: z.literal('writes-once') }),
  /** After the intercepted write fails, the page does not say `text`. */
  z.object({ kind: z.literal('no-false-success'), text: z.string() }),
  z.object({ kind: z.literal('input-kept'), selector: z.string(), value: z.string() }),
  /** The typed marker stays text. `reads` are the POSTs on the way that only read. */
  z.object({ kind: z.literal('markup-escaped'), reads: z.array(endpointSchema) }),
  /** After the intercepted read fails, this element does not go on saying "nothing here" or "loading". */
  z.object({ kind: z.literal('read-failure-shown'), selector: z.string(), text: z.string() }),
  /** The role is not given these values, whether `target` is a page or data. */
  z.object({
    kind: z.literal('read-refused'),
    read: z.enum(['page', 'data']),
    target: z.string(),
    marks: z.array(z.string()).min(1),
  }),
  /** Something follows from the last step, a click. */
  z.object({ kind: z.literal('has-effect') }),
  /** Escape, one of the `closers` or the backdrop closes the dialog. */
  z.object({ kind: z.literal('dialog-closes'), selector: z.string(), closers: z.array(elementSchema) }),
  /** The closed dialog leaves no `backdrop` behind or, without one, no lock on the page. */
  z.object({ kind: z.literal('page-released'), backdrop: z.string().optional() }),
  /** The `cells` inside the table or list are in order: in this `direction`, or else in either. */
  z.object({
    kind: z.literal('in-order'),
    selector: z.string(),
    cells: z.string(),
    values: z.enum(['number', 'date', 'text']),
    direction: z.enum(['ascending', 'descending']).optional(),
  }),
]);
export type Expectation = z.infer<typeof expectationSchema>;
