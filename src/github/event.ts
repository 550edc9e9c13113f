import { context } from '@actions/github';
import { z } from 'zod';
import { SetupError } from '../base/setup-error.js';
import type { PullRequestTarget, Target } from './target.js';

const branch = z.object({
  sha: z.string(),
  ref: z.string().default(''),
  repo: z.object({ full_name: z.string().optional() }).nullish(),
});

const payloadSchema = z.object({
  action: z.string().nullish(),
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
  deployment_status: z.object({ state: z.string(), environment_url: z.string().nullish() }).optional(),
  merge_group: z.object({ base_sha: z.string().optional() }).optional(),
});
type Payload = z.infer<typeof payloadSchema>;

export interface WorkflowEvent {
  target: Target;
  /** Tells this job from every other, and is the same for all of its steps. */
  job: string;
  /** Why this event needs no work. */
  idle?: string;
  /** Set for a deployment: its address, empty if it gave none. */
  deploymentUrl?: string;
  /** The commit that a merge queue's entry would land on. */
  queueBase?: string;
}

export function readEvent(): WorkflowEvent {
  const parsed = payloadSchema.safeParse(context.payload);
  if (!parsed.success)
    throw new SetupError(`The ${context.eventName} event is not as expected: ${z.prettifyError(parsed.error)}`);
  if (!process.env.GITHUB_REPOSITORY)
    throw new SetupError('This is the Action, and no workflow is running. In a terminal, run dist/cli.js.');
  const payload = parsed.data;
  const { GITHUB_RUN_ID: runId = '0', GITHUB_RUN_ATTEMPT: runAttempt = '1' } = process.env;
  const { GITHUB_SHA: sha = '', GITHUB_REF: ref = '' } = process.env;
  const { serverUrl, apiUrl, graphqlUrl, eventName } = context;
  const deployment = payload.deployment_status;
  return {
    target: {
      ...context.repo,
      serverUrl,
      apiUrl,
      graphqlUrl,
      eventName,
      sha,
      ref,
      runId,
      runAttempt,
      workflowPath: workflowPath(),
      pull: pullOf(payload),
    },
    job: [runId, runAttempt, context.job, sha].join('/'),
    idle: whyIdle(eventName, payload),
    deploymentUrl: deployment && (deployment.environment_url ?? ''),
    queueBase: payload.merge_group?.base_sha,
  };
}

function whyIdle(eventName: string, payload: Payload): string | undefined {
  const deployment = payload.deployment_status;
  if (payload.pull_request?.state === 'closed' || (payload.pull_request && payload.action === 'closed'))
    return 'the pull request is closed';
  if (deployment && deployment.state !== 'success') return `the deployment is ${deployment.state.replace('_', ' ')}`;
  if (payload.deleted || eventName === 'delete') return 'the branch was deleted';
  if (/^(?:issue_comment|issues|pull_request_review(?:_comment)?)$/.test(eventName))
    return 'this event changes no code';
  return undefined;
}

function pullOf({ pull_request: pull }: Payload): PullRequestTarget | undefined {
  if (!pull) return undefined;
  const headRepository = pull.head.repo?.full_name;
  return {
    number: pull.number,
    headSha: pull.head.sha,
    baseSha: pull.base.sha,
    baseRef: pull.base.ref,
    // A fork that was deleted has no repository.
    fork: headRepository?.toLowerCase() !== process.env.GITHUB_REPOSITORY?.toLowerCase(),
    draft: pull.draft ?? false,
  };
}

/** `GITHUB_WORKFLOW_REF` reads `owner/repo/.github/workflows/ci.yml@refs/heads/main`. */
function workflowPath(): string {
  return (
    /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0] ?? '.github/workflows/outrider.yml'
  );
}
