import type { Side } from './diff.js';

export interface Reaction {
  id: number;
  author: string;
  content: string;
  createdAt: string;
}

/** Anything written in a discussion. People are named by their REST login, such as `github-actions[bot]`. */
export interface Remark {
  id: number;
  author: string;
  body: string;
  createdAt: string;
  lastEdit?: { by: string; at: string };
  /** Why it is hidden, such as `outdated`. */
  minimized?: string;
  reactions: Reaction[];
}

export interface Review extends Remark {
  state: 'PENDING' | 'COMMENTED' | 'APPROVED' | 'CHANGES_REQUESTED' | 'DISMISSED';
  commit: string;
}

export interface ReviewComment extends Remark {
  review: Review;
}

/** Lines of a pull request's diff at one head. Both are null for a whole file. */
export interface Place {
  commit: string;
  mergeBase: string;
  line: number | null;
  startLine: number | null;
}

/** The fields of `Place` follow each push. Once the thread is outdated its lines are null. */
export interface Thread extends Place {
  id: string;
  path: string;
  side: Side;
  startSide: Side | null;
  original: Place;
  diffHunk: string;
  outdated: boolean;
  resolved?: { by: string; reason?: string };
  comments: ReviewComment[];
}

export interface Issue extends Remark {
  number: number;
  title: string;
  state: 'open' | 'closed';
  comments: Remark[];
}

export interface Pull extends Issue {
  draft: boolean;
  fork: boolean;
  merged: boolean;
  branch: string;
  /** Where the repository keeps the branch. A fork's is hidden from clients. */
  headRef: string;
  baseRef: string;
  headSha: string;
  /** The base branch as of the last push to the head: GitHub's `base.sha` lags in the same way. */
  baseSha: string;
  mergeBase: string;
  /** The test merge; undefined while there is a conflict. */
  mergeSha?: string;
  /** Every head it has had, oldest first. */
  heads: string[];
  /** Issues linked by hand, beside those that the body closes. */
  linkedIssues: number[];
  reviews: Review[];
  threads: Thread[];
}

export interface WorkflowRun {
  id: number;
  event: string;
  workflowPath: string;
  headSha: string;
  headBranch: string;
  pull?: Pull;
}

export interface Artifact {
  id: number;
  runId: number;
  jobId: string;
  name: string;
  mimeType: string;
  /** As uploaded: a zip, unless archiving was skipped. */
  content: Buffer;
  digest: string;
  createdAt: string;
  expiresAt: string;
}

export interface SarifUpload {
  id: string;
  ref: string;
  commit: string;
  checkoutUri?: string;
  sarif: unknown;
  status: 'pending' | 'complete' | 'failed';
  errors: string[];
}

export interface Alert {
  number: number;
  state: 'open' | 'fixed';
  ref: string;
  commit: string;
  tool: string;
  category: string;
  rule: string;
  level: string;
  message: string;
  path: string;
  line: number;
  endLine: number;
  fingerprint: string;
}

export function isPull(issue: Issue): issue is Pull {
  return 'headSha' in issue;
}
