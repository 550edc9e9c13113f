import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { messageOf, SetupError } from '../base/setup-error.js';

const repository = z.object({ full_name: z.string().optional() }).nullish();
const branch = z.object({ sha: z.string(), ref: z.string().default(''), repo: repository });

const payloadSchema = z.object({
  action: z.string().nullish(),
  repository: z.object({ default_branch: z.string().optional() }).nullish(),
  deleted: z.boolean().optional(),
  pull_request: z
    .object({
      number: z.int(),
      state: z.string().optional(),
      draft: z.boolean().optional(),
      head: branch,
      base: branch,
    })
    .optional(),
  issue: z.object({ number: z.int(), state: z.string().optional(), pull_request: z.object({}).nullish() }).optional(),
  comment: z
    .object({
      id: z.int(),
      in_reply_to_id: z.int().nullish(),
      body: z.string().nullish(),
      user: z.object({ login: z.string(), type: z.string().optional() }).nullish(),
    })
    .optional(),
  workflow_run: z
    .object({
      id: z.int(),
      event: z.string(),
      conclusion: z.string().nullish(),
      head_sha: z.string(),
      head_branch: z.string().nullish(),
      head_repository: repository,
    })
    .optional(),
  deployment_status: z.object({ state: z.string(), environment_url: z.string().nullish() }).optional(),
  merge_group: z.object({ base_sha: z.string().optional() }).optional(),
});
export type Payload = z.infer<typeof payloadSchema>;

/** The parts of an event that Outrider reads, from the file that the runner wrote. */
export function readPayload(eventName: string, path: string | undefined): Payload {
  try {
    return payloadSchema.parse(path ? JSON.parse(readFileSync(path, 'utf8')) : {});
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new SetupError(`The ${eventName} event is not as expected: ${cause}`);
  }
}
