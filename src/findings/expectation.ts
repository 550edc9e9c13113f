import { z } from 'zod';
import { elementSchema } from './step.js';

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
  /** The keyboard can do what the last step, a click, does. */
  z.object({ kind: z.literal('keyboard-operates') }),
  /** The page goes on answering through all the steps. */
  z.object({ kind: z.literal('stays-responsive') }),
  /** The last step, a submit, gets some answer from the page. */
  z.object({ kind: z.literal('submit-answered') }),
  /** The intercepted write is sent once. */
  z.object({ kind: z.literal('writes-once') }),
  /** After the intercepted write fails, the page does not say `text`. */
  z.object({ kind: z.literal('no-false-success'), text: z.string() }),
  z.object({ kind: z.literal('input-kept'), selector: z.string(), value: z.string() }),
  /** The typed marker stays text. */
  z.object({ kind: z.literal('markup-escaped') }),
  /** After the intercepted read fails, this element does not go on saying "nothing here" or "loading". */
  z.object({ kind: z.literal('read-failure-shown'), selector: z.string(), text: z.string() }),
  /** The role is not given the values that have these hashes, whether `target` is a page or data. */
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
  /** A model's. The page does not show `wrong`, and shows `expected`. At least one is given. */
  z.object({
    kind: z.literal('page-says'),
    wrong: z.string().optional(),
    expected: z.string().optional(),
    /** `wrong` is wrong only as long as the page before the last `open` shows this. */
    against: z.string().optional(),
    /** For a wrong number: a hash of all the numbers on the screen, from which the right one follows. */
    figures: z.string().optional(),
  }),
  /** A model's. The field holds `value`, where it held `wrong`. */
  elementSchema.extend({ kind: z.literal('field-holds'), value: z.string(), wrong: z.string() }),
  /** A model's. The steps send this request. `incomplete`: the defect is that it lacks `containing`, not that none is sent. */
  z.object({
    kind: z.literal('request-sent'),
    method: z.string(),
    /** `*` stands for one segment that varies. */
    path: z.string(),
    containing: z.string().optional(),
    incomplete: z.literal(true).optional(),
  }),
]);
export type Expectation = z.infer<typeof expectationSchema>;
