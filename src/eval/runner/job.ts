import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { Permissions } from '../stand-in/access.js';
import type { WorkflowRun } from '../stand-in/records.js';
import type { StandIn } from '../stand-in/stand-in.js';
import { type Inputs, prepareAction } from './action-file.js';
import { checkOut } from './checkout.js';
import { deliver, type Delivery, type WorkflowEvent } from './events.js';
import { StepFiles } from './step-files.js';
import { type Annotation, StepLog, type WorkflowCommand } from './step-log.js';
import { type Ending, runProcess } from './step-process.js';
import { contextVariables, githubContext, machineVariables } from './variables.js';

const MAX_SUMMARY_BYTES = 1024 * 1024;

export interface JobOptions {
  /** The workflow's `permissions`. A fork's or Dependabot's `pull_request` lowers them all to `read`. */
  permissions?: Permissions;
  /** Joins another job's run, as the jobs of a matrix do. */
  run?: WorkflowRun;
  /** False for a job with no checkout step. */
  checkout?: boolean;
}

export interface StepOptions {
  with?: Inputs;
  /** Wins over the runner's own variables, so a GHES host is `{ GITHUB_SERVER_URL }`. */
  env?: Record<string, string>;
  /** Cancels the job. */
  signal?: AbortSignal;
  /** Gets each line of `log` as it appears. */
  onLine?: (line: string) => void;
}

export interface StepResult extends Ending {
  /** As a reader sees it: commands obeyed and secrets masked. */
  log: string;
  /** Both streams as the step wrote them. */
  rawLog: string;
  outputs: Record<string, string>;
  summary: string;
  /** The workflow commands that were obeyed. */
  commands: WorkflowCommand[];
  annotations: Annotation[];
}

/**
 * One job of a workflow run, as a hosted runner starts it: the event's commit is checked out at depth 1 in a fresh
 * workspace. The event is fixed when the job is made, so a push after that is a push during the run.
 *
 *     const job = new Job(github, { name: 'pull_request', pull });
 *     const { exitCode, outputs, log } = await job.step(actionFolder, { with: { serve: 'site' } });
 *
 * Its folders go when the stand-in closes.
 */
export class Job {
  readonly workspace: string;
  /** `RUNNER_TEMP` */
  readonly temp: string;
  readonly token: string;
  readonly run: WorkflowRun;
  private readonly delivery: Delivery;
  private readonly context: Record<string, string>;
  private readonly env: Record<string, string>;
  private readonly masks: Set<string>;
  private steps = 0;

  constructor(
    private readonly github: StandIn,
    event: WorkflowEvent,
    { permissions, run, checkout = true }: JobOptions = {},
  ) {
    this.delivery = deliver(github.world, event);
    const { sha, ref, actor, pull, payload } = this.delivery;
    const head = pull ? { pull } : { headSha: sha, headBranch: ref.replace(/^refs\/heads\//, '') };
    this.run = run ?? github.startRun({ event: event.name, ...head });
    const readOnly =
      event.name !== 'pull_request_target' && pull !== undefined && (pull.fork || actor === 'dependabot[bot]');
    this.token = github.token({ permissions, readOnly, runId: this.run.id });

    const folder = mkdtempSync(join(github.folder, 'job-'));
    this.workspace = join(folder, github.repo, github.repo);
    this.temp = join(folder, '_temp');
    for (const path of [this.workspace, this.temp]) mkdirSync(path, { recursive: true });
    const paths = { workspace: this.workspace, event_path: join(this.temp, 'event.json') };
    writeFileSync(paths.event_path, JSON.stringify(payload, null, 2));

    const artifacts = github.artifactEnvironment(this.run);
    this.context = { ...githubContext(github, this.run, this.delivery), ...paths };
    this.env = { ...machineVariables(), ...contextVariables(this.context), ...artifacts, RUNNER_TEMP: this.temp };
    this.masks = new Set([this.token, artifacts.ACTIONS_RUNTIME_TOKEN]);
    if (checkout) this.checkout();
  }

  /** A checkout step: of the event's commit, or of any ref or SHA. Depth 0 is all history of all branches. */
  checkout({ ref, depth = 1 }: { ref?: string; depth?: number } = {}): void {
    const { repository } = this.github;
    const wanted = ref ? { sha: repository.sha(ref), ref } : this.delivery;
    checkOut(this.workspace, repository.url, wanted, depth);
  }

  /** A `uses:` step, for the Action in a folder. */
  async step(actionFolder: string, options: StepOptions = {}): Promise<StepResult> {
    const { signal, onLine } = options;
    const context = { ...this.context, token: this.token };
    const { entry, variables, unknown } = prepareAction(resolve(actionFolder), options.with ?? {}, context);
    const files = new StepFiles(this.temp);
    const log = new StepLog(this.masks, onLine);
    if (unknown.length > 0) log.annotate('warning', `Unexpected input(s) '${unknown.join("', '")}'`);
    const id = ++this.steps === 1 ? '__self' : `__self_${this.steps}`;
    const env = { ...this.env, GITHUB_ACTION: id, ...files.variables, ...variables, ...options.env };
    const ending = await runProcess({ entry, cwd: this.workspace, env, signal, onLine: (line) => log.read(line) });
    this.carryOver(files);
    const summary = summaryOf(files, log);
    return {
      ...ending,
      log: log.shown.join('\n'),
      rawLog: log.written.join('\n'),
      outputs: files.values('GITHUB_OUTPUT'),
      summary,
      commands: log.commands,
      annotations: log.annotations,
    };
  }

  private carryOver(files: StepFiles) {
    Object.assign(this.env, files.values('GITHUB_ENV'));
    const path = Object.keys(this.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
    const added = files.text('GITHUB_PATH').split(/\r?\n/).filter(Boolean).reverse();
    this.env[path] = [...added, this.env[path]].join(delimiter);
  }
}

function summaryOf(files: StepFiles, log: StepLog) {
  const summary = files.text('GITHUB_STEP_SUMMARY');
  if (Buffer.byteLength(summary) <= MAX_SUMMARY_BYTES) return summary;
  log.annotate('error', '$GITHUB_STEP_SUMMARY upload aborted, supports content up to a size of 1024k.');
  return '';
}
