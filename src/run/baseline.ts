import type { App } from '../app/app.js';
import { count } from '../base/text.js';
import { findBaseCommit } from '../change/base-commit.js';
import { changeByRecord } from '../findings/baseline-record.js';
import { isBrokenPromise, isOpinion } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import type { SourceResult } from '../findings/source-result.js';
import { settingForRule, tuneFindings } from '../findings/tuning.js';
import { Comparison } from '../scout/baseline/comparison.js';
import type { Expedition } from '../scout/expedition.js';
import { repositoryOf } from '../scratch/scratch.js';
import { canBuildBase, failureInBrief, withBaseApp } from './baseline-app.js';
import { findRecord, isOnDefaultBranch, keepRecord } from './baseline-cache.js';
import type { Workflow } from './request.js';
import type { TimedContext } from './supervise.js';

/** The share of the scout's time that is kept back for a base that can be visited. */
const SHARE = 0.15;
const SHAPES_LOOKS =
  /\.(?:s?css|sass|less|styl|html?|[jt]sx|vue|svelte|astro|erb|haml|njk|hbs|ejs|pug|twig|liquid|svg|png|jpe?g|webp)$/i;

/** Tells the scout's new findings from those that the base branch has too. */
export class Baseline {
  /** When the scout must be done with the head. */
  readonly headDeadline: number;
  readonly #context: TimedContext;
  readonly #workflow: Workflow | undefined;
  readonly #comparison: Comparison | undefined;
  #commit: Promise<string> | undefined;
  #knowsHead = false;

  static async plan(context: TimedContext, workflow: Workflow | undefined): Promise<Baseline> {
    const { baseline, baselineUrl } = context.settings;
    // On the default branch itself, `baseline-url` shows this very code, and would excuse every finding.
    const hasUrl = baseline !== 'off' && baselineUrl !== undefined && !(workflow && isOnDefaultBranch(workflow));
    return new Baseline(context, workflow, hasUrl || (await canBuildBase(context)));
  }

  private constructor(context: TimedContext, workflow: Workflow | undefined, canVisit: boolean) {
    const { deadline, clock } = context;
    this.#context = context;
    this.#workflow = workflow;
    this.#comparison = canVisit ? new Comparison(context) : undefined;
    this.headDeadline = deadline - (canVisit ? (deadline - clock.now()) * SHARE : 0);
  }

  /** For the scout to call once it has seen the head's pages. */
  async noteHead(expedition: Expedition): Promise<void> {
    const { settings, pull, changedLines } = this.#context;
    const isOn = settingForRule(settings.rules, 'visual-change') !== 'off';
    // A base that is built takes long, and one that is deployed may be some commits away.
    const needsReason = (settings.baselineUrl ?? settings.setup ?? settings.start) !== undefined;
    const isWorthIt = !needsReason || !pull || [...changedLines.keys()].some((path) => SHAPES_LOOKS.test(path));
    this.#knowsHead = true;
    await this.#comparison?.noteHead(expedition, isOn && isWorthIt);
  }

  /** For a playtest that no scout went before. */
  async noteSite(expedition: Expedition): Promise<void> {
    if (!this.#knowsHead) await this.#comparison?.noteHead(expedition, false);
  }

  /** Classes the findings of several sources in one visit to the base. The first that ran takes the gaps. */
  async applyToAll(heads: readonly SourceResult[], app: App): Promise<SourceResult[]> {
    const ran = heads.filter(({ status }) => status !== 'failed');
    const [first] = ran;
    if (!first) return [...heads];
    const all = await this.#apply({ ...first, findings: ran.flatMap(({ findings }) => findings) }, app);
    return heads.map((head) => {
      const findings = all.findings.filter(({ source }) => source === head.source);
      return ran.includes(head) ? { ...(head === first ? all : head), findings } : head;
    });
  }

  /** The head's result with its findings classed. Trouble with the base is a gap, and never loses a finding. */
  async #apply(head: SourceResult, app: App): Promise<SourceResult> {
    const { settings, signal, earlier } = this.#context;
    if (settings.baseline === 'off' || head.status === 'failed' || signal.aborted) return head;
    const workflow = this.#workflow;
    // A shard has seen only a part, so the merge keeps the record.
    if (workflow && isOnDefaultBranch(workflow) && !settings.shard) await keepRecord(head, workflow, this.#context);

    const gaps: string[] = [];
    const comparable = head.findings.filter((finding) => !isOpinion(finding) && !isBrokenPromise(finding));
    const shown = new Set(tuneFindings(comparable, settings).findings.map(({ id }) => id));
    const wanted = head.findings.filter(({ id }) => shown.has(id));
    const visited = await this.#visit(wanted, app).catch((error: unknown) => {
      if (!signal.aborted) gaps.push(`Nothing was compared with the base branch. ${failureInBrief(error)}`);
      return undefined;
    });
    const changes = visited?.changes ?? (await this.#recall(wanted));
    // A base that is down for one round must not turn what was there before into news.
    const wasExisting = new Set(earlier.entries.flatMap(({ id, change }) => (change === 'existing' ? id : [])));
    const classed = head.findings.map((finding): Finding => {
      if (isBrokenPromise(finding)) return { ...finding, change: 'new' };
      const change = changes?.get(finding.id) ?? 'unknown';
      return { ...finding, change: change === 'unknown' && wasExisting.has(finding.id) ? 'existing' : change };
    });
    const unknown = classed.filter(
      ({ id, change, proof }) => shown.has(id) && change === 'unknown' && proof !== 'flaky',
    );
    if (changes && unknown.length > 0) {
      const why = visited?.shortfall ?? (visited ? 'the base gave no clear answer' : WHY_NOT_BY_RECORD);
      gaps.push(`${count(unknown.length, 'finding')} could not be told new or old: ${why}.`);
    }
    return {
      ...head,
      ...(this.#context.signal.aborted ? { status: 'partial', stop: 'cancelled' } : {}),
      findings: [...classed, ...(visited?.looks ?? [])],
      coverage: { ...head.coverage, gaps: [...gaps, ...head.coverage.gaps, ...(visited?.gaps ?? [])] },
    };
  }

  async #visit(findings: readonly Finding[], head: App) {
    const { clock, deadline } = this.#context;
    const comparison = this.#comparison;
    if (!comparison || (findings.length === 0 && !comparison.hasPictures)) return undefined;
    // Counted from when the base answers, because building it has its own limits.
    const allowed = Math.max(deadline - clock.now(), deadline - this.headDeadline);
    const compare = (url: string) => comparison.against(url, findings, clock.now() + allowed);
    return withBaseApp(head, () => this.#baseCommit(), this.#context, compare);
  }

  async #recall(findings: readonly Finding[]): Promise<Map<string, Finding['change']> | undefined> {
    const { pull, signal } = this.#context;
    if (!this.#workflow || !pull || findings.length === 0 || signal.aborted) return undefined;
    const commit = await this.#baseCommit().catch(() => undefined);
    const record = await findRecord(commit, this.#workflow, this.#context);
    return record && new Map(findings.map((finding) => [finding.id, changeByRecord(finding, record, commit)]));
  }

  #baseCommit(): Promise<string> {
    return (this.#commit ??= findBaseCommit(repositoryOf(this.#context)));
  }
}

const WHY_NOT_BY_RECORD = "the default branch's last run did not examine those pages at this pull request's base";
