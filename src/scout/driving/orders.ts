import { z } from 'zod';
import { messageOf } from '../../base/setup-error.js';
import type { Driver } from './driver.js';
import { replyAfter } from './reply.js';
import type { Reply } from './reply.js';
import { ROOM } from './snapshot/observer.js';

const BATCH_ROOM = { whole: 8000, leastEach: 700 };

export const orderSchema = z.object({
  do: z.enum(['navigate', 'click', 'double-click', 'type', 'select', 'press', 'hover', 'scroll', 'upload', 'back']),
  ref: z.string().optional(),
  text: z.string().optional().describe('The route, text, option, key or file name'),
});
export type Order = z.infer<typeof orderSchema>;

/** Does one thing, and tells what happened. */
export async function carryOut(driver: Driver, order: Order): Promise<string[]> {
  const given = (field: 'ref' | 'text') => {
    const value = order[field];
    if (value === undefined) throw new Error(`"${order.do}" needs "${field}".`);
    return value;
  };
  const element = () => driver.observer.elementOf(driver.page.tab, given('ref'));
  switch (order.do) {
    case 'navigate':
      return driver.open(given('text'));
    case 'click':
    case 'double-click':
    case 'hover':
      return driver.act({ action: order.do, ...(await element()) });
    case 'type':
      return driver.act({ action: 'fill', ...(await element()), value: given('text') });
    case 'select':
      return driver.act({ action: 'select', ...(await element()), option: given('text') });
    case 'upload':
      return driver.act({ action: 'upload', ...(await element()), file: order.text ?? 'sample.png' });
    case 'press':
      if (order.ref !== undefined) await driver.act({ action: 'focus', ...(await element()) });
      return driver.act({ action: 'press', key: given('text') });
    case 'scroll':
    case 'back':
      return driver.act({ action: order.do });
  }
}

/** Does one thing after another, with what each changed, and stops at the first that cannot be done. */
export async function carryOutAll(driver: Driver, orders: readonly Order[]): Promise<Reply> {
  const replies: Reply[] = [];
  let left = BATCH_ROOM.whole;
  for (const [index, order] of orders.entries()) {
    const heading = `${index + 1}. ${order.do}:`;
    try {
      const later = orders.slice(index + 1).filter((other) => other.do !== 'type').length;
      const room = Math.min(ROOM, Math.max(BATCH_ROOM.leastEach, Math.floor((1.5 * left) / (later + 1.5))));
      const reply = await replyAfter(driver, await carryOut(driver, order), room);
      left -= reply.text.length;
      replies.push({ ...reply, text: `${heading} ${reply.text}` });
    } catch (error) {
      const rest = index + 1 < orders.length ? ' The steps after it were not done.' : '';
      replies.push({ text: `${heading} ${messageOf(error)}${rest}`, isError: true });
      break;
    }
  }
  const text = replies.map((reply) => reply.text).join('\n');
  return { ...replies.at(-1), text, isUnchanged: replies.every(({ isUnchanged }) => isUnchanged) };
}
