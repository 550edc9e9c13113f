export interface PullRequestTarget {
  number: number;
  /** The head that this run examines, which is no longer the pull request's if someone has pushed since. */
  headSha: string;
  baseSha: string;
  baseRef: string;
  fork: boolean;
  draft: boolean;
}

/** Where a workflow run's results go. */
export interface Target {
  owner: string;
  repo: string;
  serverUrl: string;
  apiUrl: string;
  graphqlUrl: string;
  eventName: string;
  /** `GITHUB_SHA` and `GITHUB_REF`. The ref may be empty. */
  sha: string;
  ref: string;
  defaultBranch?: string;
  runId: string;
  runAttempt: string;
  /** The running workflow's file, relative to the repository. */
  workflowPath: string;
  pull?: PullRequestTarget;
}
