import { onTestFinished } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { startStandIn } from '../../src/eval/stand-in/stand-in.js';
import { connect } from '../../src/github/github.js';
import { earlierOf, NO_HISTORY } from '../../src/publish/history.js';
import { loadPullDiff } from '../../src/publish/pull-diff.js';
import { planRound } from '../../src/rounds/round.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { checkOut, targetFor } from '../publish/scene.js';
import { modelServer, runReview } from '../review/scene.js';
import { aReport } from '../support/findings.js';
import { joined } from './scene.js';

/** A pull request whose every `round` is reviewed by two shards, or by `only` some, and merged into its ledger. */
export async function shardedReview({ base, files, body }) {
  const host = await startStandIn({ files: base });
  onTestFinished(() => host.close());
  const pull = host.openPull({ files, body });
  const server = await modelServer();
  let history = NO_HISTORY;

  async function round({ only = [1, 2], ...script } = {}) {
    const [target, token, earlier] = [targetFor(host, pull), host.token(), earlierOf(history)];
    const [workspace, github] = [checkOut(host, target.sha), connect(target, token, silentLog)];
    const where = { workspace, token, earlier, pull: { ...target.pull, github, target, checkedOut: true } };
    const [shards, passes] = [[], []];
    for (const index of only) {
      const shard = { index, count: 2 };
      const result = await runReview(server, where, { ...script, settings: { shard } });
      shards.push(aReport({ ...result, shard, sources: [result], marks: { review: result.marks } }));
      passes.push(...result.passes);
    }
    const { merged, roll } = joined(shards, earlier.entries);
    const diff = await loadPullDiff(github, target, workspace);
    const head = target.pull.headSha;
    const { ledger } = planRound({ ...history, report: merged, diff, head, draft: false, settings: DEFAULT_SETTINGS });
    history = { ...history, ledger };
    return { shards, passes, merged, roll, ledger };
  }
  return { pull, round };
}
