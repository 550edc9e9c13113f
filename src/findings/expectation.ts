import { z } from 'zod';

/** What holds on a healthy page once the steps are done. */
export const expectationSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('page-loads'), route: z.string() }),
  z.object({ kind: z.literal('request-succeeds'), method: z.string(), url: z.string() }),
  z.object({ kind: z.literal('no-error'), channel: z.enum(['exception', 'console']), text: z.string() }),
  z.object({ kind: z.literal('text-absent'), selector: z.string(), text: z.string() }),
  z.object({ kind: z.literal('rule-passes'), rule: z.string(), selector: z.string().optional() }),
]);
export type Expectation = z.infer<typeof expectationSchema>;
