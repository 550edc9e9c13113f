import { z } from 'zod';

const widgetSchema = z.object({
  /** Stands for the element within its document. What cannot be operated has none. */
  key: z.number().optional(),
  role: z.string(),
  name: z.string(),
  value: z.string().optional(),
  states: z.array(z.string()).optional(),
  options: z.array(z.string()).optional(),
  /** Where a link leads, if that is another origin or all that can be said of it. */
  url: z.string().optional(),
  /** A link's address as it was written, unless that only stands in for a script. Never shown. */
  href: z.string().optional(),
  /** The text of the row or card that it belongs to. */
  item: z.string().optional(),
});
export type Widget = z.infer<typeof widgetSchema>;

const lineSchema = z.object({
  parts: z.array(z.union([z.string(), widgetSchema])),
  /** `frame` is what surrounds the main content: navigation, banner, footer. */
  zone: z.enum(['dialog', 'alert', 'status', 'frame']).optional(),
  heading: z.number().optional(),
  /** Which of a run of rows or cards it is in. The last counts as the first, since it may hold a total. */
  nth: z.number().optional(),
  /** The address's fragment points here. */
  isTarget: z.boolean().optional(),
});
export type Line = z.infer<typeof lineSchema>;

/** A page as a visitor reads it, before anything is cut. */
export const readingSchema = z.object({
  documentId: z.string(),
  url: z.string(),
  title: z.string(),
  lines: z.array(lineSchema),
  /** A dialog keeps the visitor from the page, whose lines are left out. */
  isBlocked: z.boolean(),
  /** A canvas, a video or a picture takes up much of the screen. */
  isPictorial: z.boolean(),
  /** The page goes on beyond what was read. */
  isEndless: z.boolean(),
  /** Those of the keys asked about whose elements have left the document. */
  gone: z.array(z.number()),
});
export type Reading = z.infer<typeof readingSchema>;

export function widgetsOf(lines: readonly Line[]): Widget[] {
  return lines.flatMap(({ parts }) => parts.filter((part) => typeof part !== 'string'));
}
