import { z } from 'zod';
import { SEVERITIES } from '../../findings/finding.js';

/** What a model says is wrong. Every request to the model carries this schema, so its words are few. */
export const claimSchema = z.object({
  title: z.string(),
  message: z.string().describe('What breaks for a user, and how you know'),
  severity: z.enum(SEVERITIES),
  wrong: z.string().optional().describe('Page text that should not be there, and is there once. May span cells'),
  expected: z.string().optional().describe('Text that should be there'),
  against: z.string().optional().describe('Text on the page before the last navigate that `wrong` contradicts'),
  field: z.string().optional().describe('Ref of a field that should hold `expected`'),
  request: z.string().optional().describe('What the last action should send: "POST /path", containing `expected`'),
  promise: z.string().optional().describe("For a missing feature: the PR's words"),
  visits: z.number().optional().describe('How many navigates back the steps begin'),
});
export type ModelClaim = z.infer<typeof claimSchema>;
