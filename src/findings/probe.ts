import { z } from 'zod';

export const LONGEST_PROBE = 6000;

/** A model's test or script that fails while a defect is there. */
export const probeSchema = z.object({
  /** A new file, relative to the repository's root. */
  path: z.string().max(200),
  content: z.string().max(LONGEST_PROBE),
  command: z.string().max(500),
  /** What it prints when it fails for the right reason. */
  failsWith: z.string().max(200),
  /** What it printed at the head, and what became of it on the base. */
  output: z.string().optional(),
  onBase: z.enum(['passes', 'absent']).optional(),
});
export type Probe = z.infer<typeof probeSchema>;
