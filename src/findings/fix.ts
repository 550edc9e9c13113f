import { z } from 'zod';

/** What `fix` made of one finding. */
export const fixSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** `passes-already`: the check passed before anything was changed. `no-patch`: nothing was written that could be kept. */
  outcome: z.enum(['verified', 'unverified', 'no-patch', 'passes-already']),
  /** What the checks showed, or why the work ended, in sentences. */
  account: z.array(z.string()),
  /** In the model's words. */
  cause: z.string().optional(),
  /** In the output folder. */
  patch: z.string().optional(),
  files: z.array(z.string()),
  /** The patch, cut if it is long. */
  diff: z.string().optional(),
  attempts: z.int(),
  /** The branch that it was pushed to. */
  branch: z.string().optional(),
});
export type Fix = z.infer<typeof fixSchema>;

export function isMended({ outcome }: Fix): boolean {
  return outcome === 'verified' || outcome === 'passes-already';
}
