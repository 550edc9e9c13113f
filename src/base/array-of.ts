import { z } from 'zod';

/** Like `z.array`, but stops at the first wrong item. Describing millions of them takes minutes, and all the memory. */
export function arrayOf<Item extends z.ZodType>(item: Item) {
  return z.array(z.unknown()).transform((given, check) => {
    const items: z.output<Item>[] = [];
    for (const [index, entry] of given.entries()) {
      const parsed = item.safeParse(entry);
      if (!parsed.success) {
        const { message = 'is wrong', path = [] } = parsed.error.issues[0] ?? {};
        check.addIssue({ code: 'custom', message, path: [index, ...path] });
        return z.NEVER;
      }
      items.push(parsed.data);
    }
    return items;
  });
}
