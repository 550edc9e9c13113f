import type { Finding } from '../findings/finding.js';
import type { Target } from '../github/target.js';
import { pullSummary } from '../report/pull-summary.js';
import type { Ledger } from '../rounds/ledger.js';
import { standingOf } from '../rounds/standing.js';
import type { Standing } from '../rounds/standing.js';
import type { Thread } from '../rounds/threads.js';
import type { Settings } from '../settings/settings.js';

export interface View {
  standing: Standing;
  summary: string;
}

export interface Viewpoint {
  target: Target;
  settings: Pick<Settings, 'name' | 'failOn'>;
  threads: readonly Thread[];
  draft: boolean;
  /** This run's, which say more than their entries. */
  findings: readonly Finding[];
}

/** Where a ledger leaves the pull request, as data and as Markdown. */
export function viewOf(ledger: Ledger, { target, settings, threads, draft, findings }: Viewpoint): View {
  const standing = standingOf(ledger, findings, threads);
  const repositoryUrl = `${target.serverUrl}/${target.owner}/${target.repo}`;
  const { name, failOn } = settings;
  return { standing, summary: pullSummary({ ledger, standing, draft, name, failOn, repositoryUrl }) };
}
