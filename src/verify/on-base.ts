import type { App } from '../app/app.js';
import { installsPackages } from '../app/installed-packages.js';
import { messageOf } from '../base/setup-error.js';
import { isTestPath } from '../base/test-paths.js';
import { oneLine, truncate } from '../base/text.js';
import { findBaseCommit } from '../change/base-commit.js';
import { headCommit, tryGit } from '../git/git.js';
import { repositoryOf, Scratch } from '../scratch/scratch.js';
import type { VerifyLane } from '../settings/verify-lanes.js';
import type { SourceContext } from '../source/context.js';
import { attemptLane, isConclusive } from './attempt.js';
import type { LaneAttempt } from './attempt.js';
import type { LaneRun } from './lane-run.js';

/** The base branch, checked out when the first lane needs it, to tell new failures from old ones. */
export class BaseCheckout {
  readonly #context: SourceContext;
  readonly #attempts = new Map<VerifyLane, LaneAttempt>();
  #opening: Promise<Scratch> | undefined;
  #scratch: Scratch | undefined;
  #app: App | undefined;

  constructor(context: SourceContext) {
    this.#context = context;
  }

  /** Trouble with the base is a remark. The failures then count. */
  async compare(lane: VerifyLane, run: LaneRun): Promise<void> {
    const { settings, pull, signal } = this.#context;
    if (settings.baseline !== 'auto' || !(pull ?? settings.base)) return;
    try {
      this.#context.log.info(`Comparing ${lane.name} with the base, to tell new failures from old ones`);
      const scratch = await (this.#opening ??= this.#open());
      const before = lane.first ? [] : settings.verify.filter(({ first }) => first);
      for (const each of [...before, lane].filter((other) => !this.#attempts.has(other))) {
        this.#context.log.info(`Running ${each.name} on the base`);
        this.#attempts.set(each, await attemptLane(each, scratch, this.#context, 'base'));
      }
      const base = (run.base = this.#attempts.get(lane));
      run.hasEditedTests = await this.#hasEditedTests(scratch);
      if (base && !isConclusive(base) && !signal.aborted) {
        run.remarks.push(`On the base it ${base.description} with no complete report, so its failures may be older.`);
      }
    } catch (error) {
      if (!signal.aborted) run.remarks.push(`It was not run on the base. ${truncate(oneLine(messageOf(error)), 300)}`);
    }
  }

  async close(): Promise<void> {
    await this.#app?.stop();
    await this.#scratch?.close();
  }

  async #hasEditedTests(scratch: Scratch): Promise<boolean> {
    const { workspace } = this.#context;
    const list = ['ls-files', '-z', '--stage'];
    const now = new Set((await tryGit(workspace, list))?.split('\0'));
    const differing = String(await scratch.git(list))
      .split('\0')
      .filter((record) => !now.has(record));
    const unstaged = (await tryGit(workspace, ['ls-files', '-z', '--modified']))?.split('\0') ?? [];
    return [...differing.map((record) => record.slice(record.indexOf('\t') + 1)), ...unstaged].some(isTestPath);
  }

  async #open(): Promise<Scratch> {
    const context = this.#context;
    const { settings, workspace, signal } = context;
    const commit = await findBaseCommit(repositoryOf(context));
    const status = () => tryGit(workspace, ['status', '--porcelain', '-uno']);
    // Comparing a commit with itself would excuse every failure.
    if (commit === (await headCommit(workspace)) && !(await status())) throw new Error('The base is this very commit.');
    const scratch = (this.#scratch = await Scratch.at(commit, context));
    const commands = [settings.setup ?? '', ...settings.verify.flatMap(({ first, run }) => (first ? run : []))];
    if (!commands.some(installsPackages)) await scratch.copyPackages();
    if (settings.setup) await (this.#app = scratch.app()).build(signal);
    return scratch;
  }
}
