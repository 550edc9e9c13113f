import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { type Clock, systemClock } from '../../base/clock.js';
import { removeTemporary } from '../../system/busy-files.js';
import { listenOnLoopback } from '../../system/loopback.js';
import { realPath } from '../../system/paths.js';
import { issueToken, type Role, type TokenOptions } from './access.js';
import { runtimeToken } from './artifact-service.js';
import type { Fault, Hook, LoggedRequest, RequestMatch } from './faults.js';
import { Gateway } from './gateway.js';
import { PullRequest } from './pull-request.js';
import { type IssueOptions, notePush, openIssue, openPull, type PullOptions } from './pulls.js';
import type { Alert, Artifact, Issue, SarifUpload, WorkflowRun } from './records.js';
import { type Changes, DEFAULT_BRANCH, Repository } from './repository.js';
import { processUploads } from './sarif-processing.js';
import { type Hosting, SERVER_URL, World } from './world.js';

export interface StandInOptions extends Partial<Hosting> {
  /** The first commit on `main`. */
  files?: Changes;
  clock?: Clock;
  /** Beside `maintainer` (admin) and `author` (write). Anyone else is a stranger. */
  users?: Record<string, Role>;
}

const HOSTING: Hosting = {
  owner: 'acme',
  repo: 'shop',
  private: false,
  codeScanning: true,
  privateMembers: [],
  requestsPerHour: 1000,
  creationsPerMinute: 80,
  creationsPerHour: 500,
};

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const server = createServer({ keepAliveTimeout: 0 });
  const port = await listenOnLoopback(server);
  const folder = realPath(mkdtempSync(join(tmpdir(), 'outrider-stand-in-')));
  try {
    return new StandIn(server, port, folder, options);
  } catch (error) {
    server.close();
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

/**
 * One repository on a local GitHub: REST, GraphQL, code scanning and artifacts on a loopback port, over real git.
 * Everything but starting and closing is synchronous.
 *
 *     const github = await startStandIn({ files: { 'app.js': 'one\n' } });
 *     const pull = github.openPull({ files: { 'app.js': 'one\ntwo\n' } });
 *     github.fail(/^POST .*reviews$/, 'bad-gateway-after-write');
 *     await codeUnderTest({ baseUrl: github.apiUrl, auth: github.token() });
 *     pull.threads[0].comments[0].body;                     // also pull.comments, github.alerts, github.requests
 *     pull.push({ 'app.js': 'one\n2\n' });                  // also forcePush, rebase, rename, comment, resolve
 *     github.repository.commit('main', { 'other.js': '' }); // the base moves on
 *     await github.close();
 */
export class StandIn {
  readonly serverUrl = SERVER_URL;
  readonly apiUrl: string;
  readonly graphqlUrl: string;
  readonly owner: string;
  readonly repo: string;
  readonly repository: Repository;
  /** The stored state, for the runner and for what has no method here. */
  readonly world: World;
  private readonly gateway: Gateway;

  constructor(
    private readonly server: Server,
    port: number,
    /** A temporary folder, removed on closing. */
    readonly folder: string,
    { files = {}, clock = systemClock, users = {}, ...choices }: StandInOptions,
  ) {
    const hosting = { ...HOSTING, ...choices };
    this.owner = hosting.owner;
    this.repo = hosting.repo;
    this.apiUrl = `http://127.0.0.1:${port}`;
    this.graphqlUrl = `${this.apiUrl}/graphql`;
    this.repository = new Repository(join(folder, 'origin.git'), clock, (ref) => notePush(this.world, ref));
    this.world = new World(hosting, this.repository, clock, this.apiUrl);
    this.gateway = new Gateway(this.world);
    for (const [login, role] of Object.entries(users)) this.world.roles.set(login, role);
    this.repository.commit(DEFAULT_BRANCH, files, { message: 'Start', author: 'maintainer' });
    server.on('request', (request, response) => {
      this.gateway.handle(request, response).catch(() => response.destroy());
    });
  }

  /** A new token. With no options it is a workflow's, with the permissions that Outrider asks for. */
  token(options?: TokenOptions): string {
    return issueToken(this.world, options);
  }

  openPull(options: PullOptions): PullRequest {
    return new PullRequest(this.world, openPull(this.world, options));
  }

  openIssue(options: IssueOptions): Issue {
    return openIssue(this.world, options);
  }

  /** Registers a workflow run, to which artifacts belong. By default it is a push to `main`. */
  startRun(details: Partial<Omit<WorkflowRun, 'id'>> = {}): WorkflowRun {
    const { pull } = details;
    const run = {
      id: this.world.nextId(),
      event: pull ? 'pull_request' : 'push',
      workflowPath: '.github/workflows/outrider.yml',
      headSha: pull?.headSha ?? this.repository.sha(DEFAULT_BRANCH),
      headBranch: pull?.branch ?? DEFAULT_BRANCH,
      ...details,
    };
    this.world.runs.push(run);
    return run;
  }

  /** The variables with which `@actions/artifact` acts as a new job of a run. */
  artifactEnvironment(run = this.startRun()) {
    return { ACTIONS_RESULTS_URL: `${this.apiUrl}/`, ACTIONS_RUNTIME_TOKEN: runtimeToken(run.id) };
  }

  /** Answers the next matching requests with a fault. Injected rate limits ask for a wait of one second. */
  fail(match: RequestMatch, fault: Fault, times = 1): void {
    this.gateway.faults.add(match, fault, times);
  }

  /** Runs a hook, and waits for it, when a matching request has arrived and before it is served. */
  when(match: RequestMatch, hook: Hook, times = 1): void {
    this.gateway.hooks.add(match, hook, times);
  }

  /** Every request so far, in order of arrival. */
  get requests(): LoggedRequest[] {
    return [...this.gateway.requests];
  }

  /** The uploads, all processed by the time they are read here. */
  get sarifUploads(): SarifUpload[] {
    processUploads(this.world);
    return [...this.world.sarifUploads];
  }

  /** Open and fixed alerts, of every ref and category. */
  get alerts(): Alert[] {
    processUploads(this.world);
    return [...this.world.alerts];
  }

  get artifacts(): Artifact[] {
    return [...this.world.artifacts];
  }

  /** An artifact's files by path. */
  filesOf({ name, mimeType, content }: Artifact): Record<string, Buffer> {
    if (mimeType !== 'application/zip') return { [name]: content };
    return Object.fromEntries(Object.entries(unzipSync(content)).map(([path, bytes]) => [path, Buffer.from(bytes)]));
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
    await removeTemporary(this.folder);
  }
}
