import type { Clock } from '../../base/clock.js';
import type { Grant, Role } from './access.js';
import type { Alert, Artifact, Issue, Pull, Remark, SarifUpload, WorkflowRun } from './records.js';
import { isPull } from './records.js';
import type { Repository } from './repository.js';

/** Links point here, as they do on a real runner. The artifact client refuses any other host. */
export const SERVER_URL = 'https://github.com';

export interface Hosting {
  owner: string;
  repo: string;
  private: boolean;
  /** False for a repository with no code scanning licence. */
  codeScanning: boolean;
  /** People whose membership of the organisation is hidden. */
  privateMembers: readonly string[];
  requestsPerHour: number;
  creationsPerMinute: number;
  creationsPerHour: number;
}

/** Everything that the stand-in knows. */
export class World {
  readonly roles = new Map<string, Role>([
    ['maintainer', 'admin'],
    ['author', 'write'],
  ]);
  readonly grants = new Map<string, Grant>();
  readonly issues: Issue[] = [];
  readonly runs: WorkflowRun[] = [];
  readonly artifacts: Artifact[] = [];
  readonly sarifUploads: SarifUpload[] = [];
  readonly alerts: Alert[] = [];
  private lastId = 2_000_000_000;

  constructor(
    readonly hosting: Hosting,
    readonly repository: Repository,
    readonly clock: Clock,
    readonly apiUrl: string,
  ) {}

  get fullName(): string {
    return `${this.hosting.owner}/${this.hosting.repo}`;
  }

  get htmlUrl(): string {
    return `${SERVER_URL}/${this.fullName}`;
  }

  get repoUrl(): string {
    return `${this.apiUrl}/repos/${this.fullName}`;
  }

  get pulls(): Pull[] {
    return this.issues.filter(isPull);
  }

  nextId(): number {
    return ++this.lastId;
  }

  /** GitHub's times are in whole seconds, so two writes can carry the same one. */
  timestamp(at = this.clock.now()): string {
    return new Date(at).toISOString().replace(/\.\d{3}/, '');
  }

  remark(author: string, body: string): Remark {
    return { id: this.nextId(), author, body, createdAt: this.timestamp(), reactions: [] };
  }
}
