import { plainGitEnvironment } from '../stand-in/plain-git.js';
import type { WorkflowRun } from '../stand-in/records.js';
import type { StandIn } from '../stand-in/stand-in.js';
import type { Delivery } from './events.js';

const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = { win32: 'Windows', darwin: 'macOS' };

/** This machine's environment, less whatever a real runner around us has set. */
export function machineVariables(): Record<string, string> {
  const own = Object.entries(plainGitEnvironment()).filter(([name]) => !/^(?:GITHUB|ACTIONS|RUNNER)_/i.test(name));
  const env = Object.fromEntries(own);
  const direct = [env.NO_PROXY ?? env.no_proxy, '127.0.0.1'].filter(Boolean).join(',');
  const system = { RUNNER_OS: SYSTEMS[process.platform] ?? 'Linux', RUNNER_ARCH: process.arch.toUpperCase() };
  return {
    ...env,
    ...system,
    NO_PROXY: direct,
    no_proxy: direct,
    ACTIONS_CACHE_SERVICE_V2: 'true',
    CI: 'true',
    GITHUB_ACTIONS: 'true',
  };
}

/** The `github` context. Each entry is also a variable: `run_id` is `GITHUB_RUN_ID`. */
export function githubContext(github: StandIn, run: WorkflowRun, { sha, ref, actor, pull }: Delivery) {
  const { fullName, runs } = github.world;
  return {
    actor,
    triggering_actor: actor,
    api_url: github.apiUrl,
    graphql_url: github.graphqlUrl,
    server_url: github.serverUrl,
    repository: fullName,
    repository_owner: github.owner,
    event_name: run.event,
    sha,
    ref,
    ref_name: ref.split('/').slice(2).join('/'),
    ref_type: ref.startsWith('refs/tags/') ? 'tag' : 'branch',
    head_ref: pull?.branch ?? '',
    base_ref: pull?.baseRef ?? '',
    run_id: String(run.id),
    run_number: String(runs.indexOf(run) + 1),
    run_attempt: '1',
    retention_days: '90',
    job: 'outrider',
    workflow: run.workflowPath,
    workflow_ref: `${fullName}/${run.workflowPath}@${ref || sha}`,
    workflow_sha: sha,
  };
}

export function contextVariables(context: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(context).map(([name, value]) => [`GITHUB_${name.toUpperCase()}`, value]));
}
