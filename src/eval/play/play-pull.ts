import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../../base/setup-error.js';
import { withoutMarker } from '../../rounds/markers.js';
import type { PullCase, ScriptedRemark } from '../cases/case.js';
import type { Chain } from '../cases/chain.js';
import type { Places } from '../cases/places.js';
import { writeJson } from '../files.js';
import { nearness } from '../grade/match.js';
import { Job } from '../runner/job.js';
import type { PullRequest } from '../stand-in/pull-request.js';
import type { Remark, Thread } from '../stand-in/records.js';
import { DEFAULT_BRANCH } from '../stand-in/repository.js';
import { startStandIn } from '../stand-in/stand-in.js';
import type { Outcome, Post } from './play.js';
import { runStep, settingsOf } from './step.js';
import type { PlayContext } from './step.js';
import { Watcher } from './watcher.js';

const HOUR_MS = 3_600_000;
const PERMISSIONS = { contents: 'read', issues: 'read', 'pull-requests': 'write', 'security-events': 'write' } as const;

export interface StagedPull extends PullCase {
  chain: Chain;
  places: Places;
}

interface Told {
  post: Post;
  round: number;
  thread: Thread | undefined;
}

/** Plays the rounds on one stand-in, each in a fresh job. Nothing passes between them but what is on the pull request. */
export async function* playPull(one: StagedPull, context: PlayContext, forgets: boolean): AsyncGenerator<Outcome> {
  const { history, links } = one.chain;
  // It stays behind the Action's own clock, to which the future would be strange.
  let hoursAgo = links.length + 1;
  const github = await startStandIn({ clock: { now: () => Date.now() - hoursAgo * HOUR_MS } });
  try {
    const { repository } = github;
    const linkedIssues = one.issues.map((issue) => github.openIssue({ ...issue, author: 'maintainer' }).number);
    const told: Told[] = [];
    let [pull, watcher]: [PullRequest?, Watcher?] = [];
    for (const [index, link] of links.entries()) {
      const round = index + 1;
      hoursAgo--;
      // A round's commits arrive with it, so no later fix can be read.
      const [base, head] = [repository.fetch(history.folder, link.base), repository.fetch(history.folder, link.head)];
      repository.move(DEFAULT_BRANCH, base);
      if (pull) repository.move(pull.record.headRef, head);
      else pull = github.openPull({ title: one.title, body: one.body, from: head, linkedIssues });
      for (const remark of one.rounds[index]?.discussion ?? []) say(remark, pull, threadsOn(remark, one, told));

      const event = { name: 'pull_request', pull, action: round === 1 ? 'opened' : 'synchronize' } as const;
      const job = new Job(github, event, { permissions: PERMISSIONS });
      const left = join(one.folder, `workspace-${round}`);
      if (existsSync(left)) cpSync(left, job.workspace, { recursive: true });
      const name = `${settingsOf(context.inputs).name}${forgets ? `-${round}` : ''}`;
      if (!watcher || forgets) watcher = new Watcher(pull, name);
      const out = join(context.folder, `round-${round}`);
      const report = await runStep(job, context, out, { inputs: { name } });
      const outcome = watcher.look(report);
      writeJson(join(out, 'posts.json'), postsOn(pull));
      if (!outcome) throw new SetupError('It left no summary on the pull request. Its workflow.log says why.');
      writeJson(join(out, 'ledger.json'), watcher.ledger);
      told.push(...outcome.posted.map((post) => ({ post, round, thread: watcher?.threadOf(post.id) })));
      yield outcome;
    }
  } finally {
    await github.close();
  }
}

function say({ by, says, on, dismiss }: ScriptedRemark, pull: PullRequest, threads: readonly Thread[]): void {
  if (on === undefined && says) pull.comment(by, says);
  for (const thread of threads) {
    if (says) pull.reply(thread, by, says);
    if (dismiss) pull.resolve(thread, by);
  }
}

/** The threads that lie nearest to the gold. */
function threadsOn({ on }: ScriptedRemark, { gold, places }: StagedPull, told: readonly Told[]): Thread[] {
  const wanted = gold.find(({ id }) => id === on);
  if (!wanted) return [];
  const near = told.flatMap(({ post, round, thread }) =>
    thread ? { thread, lines: nearness(post, wanted, places.of(wanted, round)) } : [],
  );
  const least = Math.min(...near.map(({ lines }) => lines));
  return near.filter(({ lines }) => lines === least && lines < Infinity).map(({ thread }) => thread);
}

function postsOn({ comments, threads }: PullRequest) {
  const shown = ({ author, createdAt, body }: Remark) => ({ author, createdAt, body: withoutMarker(body) });
  return {
    version: 1,
    comments: comments.map(shown),
    threads: threads.map(({ path, line, original, outdated, resolved, comments: said }) => ({
      ...{ path, line, originalLine: original.line, outdated, resolvedBy: resolved?.by },
      comments: said.map(shown),
    })),
  };
}
