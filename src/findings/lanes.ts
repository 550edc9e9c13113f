import { z } from 'zod';
import { HALTS } from './halts.js';
import { usageSchema } from './usage.js';

export const LEVELS = ['minimal', 'medium', 'extensive'] as const;
export type Level = (typeof LEVELS)[number];

/** `allowance`: the tokens that `level` gives were used up. `server-lost`: the browser's process ended or never began. */
const laneStopSchema = z.enum(['done', 'allowance', ...HALTS, 'server-lost']);
export type LaneStop = z.infer<typeof laneStopSchema>;

const laneSchema = z.object({
  name: z.string(),
  /** The pages that it was given. */
  routes: z.array(z.string()),
  stop: laneStopSchema,
  error: z.string().optional(),
  turns: z.int(),
  usage: usageSchema,
  /** How many findings it filed, before duplicates were merged. */
  filed: z.int(),
  /** The model's own account of what it tried. */
  summary: z.string().optional(),
});
export type ModelLaneRecord = z.infer<typeof laneSchema>;

/** What the model did in the app. */
export const lanesSchema = z.object({
  model: z.string(),
  level: z.enum(LEVELS),
  /** Whether everything that the level asks for was covered. If not, the gaps say what is missing. */
  levelMet: z.boolean(),
  /** Why there are fewer lanes than the setting asks for. */
  fewer: z.string().optional(),
  lanes: z.array(laneSchema),
  /** Findings that were taken for another, by id. */
  merged: z.array(z.object({ id: z.string(), into: z.string(), by: z.enum(['rule', 'judge']) })),
  /** Present if the judge of duplicates was asked. It is `off` after three failures in a row. */
  judge: z.object({ calls: z.int(), failures: z.int(), off: z.boolean(), usage: usageSchema }).optional(),
});
export type Lanes = z.infer<typeof lanesSchema>;
