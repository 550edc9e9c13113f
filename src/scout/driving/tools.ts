import { z } from 'zod';
import { claimSchema } from '../claims/claim.js';
import { fileClaim } from '../claims/file-claim.js';
import type { Driver } from './driver.js';
import { carryOut, carryOutAll, orderSchema } from './orders.js';
import type { Order } from './orders.js';
import { replyAfter, replyWith, screenshotOf } from './reply.js';
import type { Reply } from './reply.js';
import { requestAs } from './request.js';

const MOST_STEPS = 20;

/** A tool that works on one session's page. */
export interface PageTool<Input = unknown> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** It leaves the page and the app as they are. */
  onlyLooks?: boolean;
  run(driver: Driver, input: Input): Promise<Reply>;
}

function pageTool<Input>(tool: PageTool<Input>): PageTool {
  return tool;
}

function action<Input>(
  name: string,
  description: string,
  input: z.ZodType<Input>,
  ordersOf: (input: Input) => Order[],
) {
  return pageTool({
    name: `scout_${name}`,
    description,
    input,
    async run(driver, given) {
      const notes: string[] = [];
      for (const order of ordersOf(given)) notes.push(...(await carryOut(driver, order)));
      return replyAfter(driver, notes);
    },
  });
}

const ref = z.string();
const nothing = z.object({});

export const PAGE_TOOLS: readonly PageTool[] = [
  pageTool({
    name: 'scout_snapshot',
    description: 'What the page shows, with a [ref=e12] on what can be acted on. `find` or `from` shows what was cut.',
    input: z.object({ find: z.string().optional(), from: z.number().optional() }),
    onlyLooks: true,
    run: async (driver, view) => replyWith(driver, await driver.observer.look(driver.page.tab, view)),
  }),
  pageTool({
    name: 'scout_navigate',
    description: 'Opens a route of the app. `fresh` first forgets cookies, storage and recorded steps.',
    input: z.object({ target: z.string(), fresh: z.boolean().optional() }),
    run: async (driver, { target, fresh }) => replyAfter(driver, await driver.open(target, { fresh })),
  }),
  action(
    'click',
    'Clicks. In every tool, `ref` is like e12, or the name of a control.',
    z.object({ ref, double: z.boolean().optional() }),
    (input) => [{ do: input.double ? 'double-click' : 'click', ref: input.ref }],
  ),
  action(
    'type',
    "Replaces a field's text. `submit` then presses Enter.",
    z.object({ ref, text: z.string(), submit: z.boolean().optional() }),
    ({ submit, ...field }) => [{ do: 'type', ...field }, ...(submit ? [{ do: 'press', text: 'Enter' } as const] : [])],
  ),
  action('select', 'Chooses an option of a select by its text.', z.object({ ref, option: z.string() }), (input) => [
    { do: 'select', ref: input.ref, text: input.option },
  ]),
  action('press', 'Presses a key, such as Escape or Shift+Tab.', z.object({ key: z.string() }), ({ key }) => [
    { do: 'press', text: key },
  ]),
  action('hover', 'Points at an element.', z.object({ ref }), (input) => [{ do: 'hover', ...input }]),
  action('scroll', 'Scrolls to the end, to load lazy content.', nothing, () => [{ do: 'scroll' }]),
  action(
    'upload',
    'Gives a file field a small made-up file of this name.',
    z.object({ ref, name: z.string().optional() }),
    (input) => [{ do: 'upload', ref: input.ref, text: input.name }],
  ),
  action('back', 'Goes back.', nothing, () => [{ do: 'back' }]),
  pageTool({
    name: 'scout_steps',
    description: 'Does several steps, and tells what each changed. After a page change, name controls in `ref`.',
    input: z.object({ steps: z.array(orderSchema).min(1).max(MOST_STEPS) }),
    run: (driver, { steps }) => carryOutAll(driver, steps),
  }),
  pageTool({
    name: 'scout_screenshot',
    description: 'A picture of the window.',
    input: nothing,
    onlyLooks: true,
    run: async (driver) => ({ text: `Page ${driver.route}`, image: await screenshotOf(driver) }),
  }),
  pageTool({
    name: 'scout_request',
    description: "Requests a path of the app as the session's user. Writes are held as a page's are.",
    input: z.object({
      path: z.string(),
      method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']).optional(),
      body: z.string().optional(),
    }),
    run: async (driver, { method = 'GET', ...rest }) => ({ text: await requestAs(driver, { method, ...rest }) }),
  }),
  pageTool({
    name: 'scout_finding',
    description: 'Reports a defect that is on screen. Code checks the expectation, and replays your steps.',
    input: claimSchema,
    run: async (driver, claim) => ({ text: await fileClaim(driver, claim) }),
  }),
];
