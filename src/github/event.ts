import { parseCommand } from '../rounds/command.js';
import type { CommentCommand, Mistake } from '../rounds/command.js';
import { readPayload } from './event-payload.js';
import type { Payload } from './event-payload.js';
import type { CommentAddress } from './people.js';
import type { PullRequestTarget, Target } from './target.js';

type Variables = Readonly<Record<string, string | undefined>>;

/** A new comment on a pull request that is addressed to Outrider. Its author's permission is not yet known. */
export interface CommandComment extends CommentAddress {
  pull: number;
  login: string;
  /** The first comment of its review thread. */
  openingId: number | undefined;
  command: CommentCommand | Mistake;
}

/** The run that set off a `workflow_run` event, as GitHub describes it. */
export interface UpstreamRun {
  id: number;
  event: string;
  /** Undefined while it is running. */
  conclusion: string | undefined;
  /** `repository` is `owner/name`, and empty for a fork that was deleted. */
  head: { sha: string; branch: string; repository: string };
}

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
  comment?: CommandComment;
  upstream?: UpstreamRun;
}

/** The event that the runner's variables describe. Undefined outside a workflow. */
export function readEvent(env: Variables): WorkflowEvent | undefined {
  const { GITHUB_REPOSITORY: repository = '', GITHUB_EVENT_NAME: eventName = '' } = env;
  const [owner, repo] = repository.split('/');
  if (!owner || !repo) return undefined;
  const payload = readPayload(eventName, env.GITHUB_EVENT_PATH);
  const { GITHUB_RUN_ID: runId = '0', GITHUB_RUN_ATTEMPT: runAttempt = '1' } = env;
  const { GITHUB_SHA: sha = '', GITHUB_REF: ref = '' } = env;
  const apiUrl = env.GITHUB_API_URL ?? 'https://api.github.com';
  const deployment = payload.deployment_status;
  const comment = commandIn(eventName, payload);
  return {
    target: {
      owner,
      repo,
      serverUrl: env.GITHUB_SERVER_URL ?? 'https://github.com',
      apiUrl,
      graphqlUrl: env.GITHUB_GRAPHQL_URL ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`,
      eventName,
      sha,
      ref,
      defaultBranch: payload.repository?.default_branch,
      runId,
      runAttempt,
      workflowPath: workflowPath(env),
      pull: pullOf(payload, repository),
    },
    job: [runId, runAttempt, env.GITHUB_JOB, sha].join('/'),
    idle: whyIdle(eventName, payload) ?? (typeof comment === 'string' ? comment : undefined),
    deploymentUrl: deployment && (deployment.environment_url ?? ''),
    queueBase: payload.merge_group?.base_sha,
    comment: typeof comment === 'string' ? undefined : comment,
    upstream: upstreamOf(payload),
  };
}

function whyIdle(eventName: string, payload: Payload): string | undefined {
  const { deployment_status: deployment, pull_request: pull, issue } = payload;
  if (pull?.state === 'closed' || (pull && payload.action === 'closed')) return 'the pull request is closed';
  if (issue?.pull_request && issue.state === 'closed') return 'the pull request is closed';
  if (deployment && deployment.state !== 'success') return `the deployment is ${deployment.state.replace('_', ' ')}`;
  if (payload.deleted || eventName === 'delete') return 'the branch was deleted';
  if (eventName === 'issues' || eventName === 'pull_request_review') return 'this event changes no code';
  return undefined;
}

/** For a comment's event, the command or the reason why there is none. */
function commandIn(eventName: string, payload: Payload): CommandComment | string | undefined {
  if (eventName !== 'issue_comment' && eventName !== 'pull_request_review_comment') return undefined;
  const { action, comment, issue } = payload;
  const pull = issue?.pull_request ? issue.number : payload.pull_request?.number;
  if (pull === undefined) return 'the comment is not on a pull request';
  if (action !== 'created' || !comment?.user) return 'only a new comment can give a command';
  const { id, user, body } = comment;
  if (user.type === 'Bot' || user.login.endsWith('[bot]')) return 'a bot wrote the comment';
  const place = eventName === 'issue_comment' ? 'conversation' : 'thread';
  const command = parseCommand(body ?? '', place);
  if (!command) return 'the comment holds no command';
  const openingId = place === 'thread' ? (comment.in_reply_to_id ?? id) : undefined;
  return { id, place, pull, login: user.login, openingId, command };
}

function upstreamOf({ workflow_run: run }: Payload): UpstreamRun | undefined {
  if (!run) return undefined;
  const head = { sha: run.head_sha, branch: run.head_branch ?? '', repository: run.head_repository?.full_name ?? '' };
  return { id: run.id, event: run.event, conclusion: run.conclusion ?? undefined, head };
}

function pullOf({ pull_request: pull }: Payload, repository: string): PullRequestTarget | undefined {
  if (!pull) return undefined;
  return {
    number: pull.number,
    headSha: pull.head.sha,
    baseSha: pull.base.sha,
    baseRef: pull.base.ref,
    // A fork that was deleted has no repository.
    fork: pull.head.repo?.full_name?.toLowerCase() !== repository.toLowerCase(),
    draft: pull.draft ?? false,
  };
}

/** `GITHUB_WORKFLOW_REF` reads `owner/repo/.github/workflows/ci.yml@refs/heads/main`. */
function workflowPath(env: Variables): string {
  return /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0] ?? '.github/workflows/outrider.yml';
}
