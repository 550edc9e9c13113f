import { messageOf } from '../base/setup-error.js';
import { count } from '../base/text.js';
import { isModelRule, isOpinion } from '../findings/finding.js';
import type { ModelLaneRecord } from '../findings/lanes.js';
import type { SourceResult } from '../findings/source-result.js';
import type { Model } from '../model/model.js';
import type { Share } from '../model/share.js';
import type { Memory } from '../scout/claims/memory.js';
import type { LaneSetup } from '../scout/driving/lane-protocol.js';
import type { Expedition } from '../scout/expedition.js';
import { ownsRoute } from '../scout/frontier/ownership.js';
import { prove } from '../scout/proof/prove.js';
import { routesIn } from '../settings/focus.js';
import type { ServerEnd } from './child.js';
import { Completion } from './completion.js';
import { Connection } from './connection.js';
import { Judge } from './duplicates/judge.js';
import { mergeDuplicates } from './duplicates/merge.js';
import type { Merger } from './duplicates/merge.js';
import { remembered, retire } from './earlier.js';
import { readIntent } from './intent.js';
import { Lane } from './lane.js';
import { DEMANDS } from './levels.js';
import { withLanes } from './outcome.js';
import { pagesFor } from './pages.js';
import type { Page } from './pages.js';
import { split } from './split.js';
import { Team } from './team.js';

/** Of the time that is left, what the lanes leave for the judge and the proofs. */
const KEPT_BACK = { share: 0.25, milliseconds: 90_000 };
/** Of the budget. The judge has the rest, and whatever the lanes leave. */
const LANES_SHARE = 0.93;

const NO_VERDICT = 'The judge of duplicates failed, or had no budget left, for {}';
const UNJUDGED = `${NO_VERDICT}, so one defect may be listed twice.`;
const HELD_BACK = `${NO_VERDICT}. What may repeat an earlier finding gets no comment until a later run has judged it.`;

export interface Means {
  model: Model;
  share: Share;
  memory: Memory;
  startServer(setup: LaneSetup): Promise<ServerEnd>;
}

/** The model's part of a scouting run: explore in lanes, merge duplicates, prove. Its account can be read at any moment. */
export class Exploration {
  readonly #expedition: Expedition;
  readonly #means: Means;
  readonly #completion = new Completion();
  readonly #merged: Merger[] = [];
  readonly #gaps: string[] = [];
  readonly #pages: Page[];
  readonly #pool: Share;
  readonly #lanes: Lane[];
  readonly #fewer: string | undefined;
  /** The level's allowance ends the lanes before `max-tokens` does. */
  readonly #isAllowanceLess: boolean;
  #server: Connection | undefined;
  #judge: Judge | undefined;
  #failure: string | undefined;

  constructor(expedition: Expedition, means: Means) {
    const { context, survey, frontier, bounds, walls } = expedition;
    const { settings, clock, deadline } = context;
    const { tokens, pagesPerLane } = DEMANDS[settings.level];
    this.#expedition = expedition;
    this.#means = means;
    const named = routesIn(settings.focus).flatMap((word) => bounds.site.routeFor(word) ?? []);
    const order = (route: string) => frontier.taken.indexOf(route);
    const seen = survey.pages.filter((route) => !walls.has(route));
    const isOwn = (route: string) =>
      seen.includes(route) ? !survey.isForeign(route) : ownsRoute(expedition.shard, route);
    this.#pages = pagesFor(settings.level, {
      // Other shards' changed pages are named too, or this one would take it that the change has none.
      seen: seen.filter((route) => isOwn(route) || frontier.touched.has(route)).sort((a, b) => order(a) - order(b)),
      focused: named.filter((route) => !bounds.barrierTo(route)),
      touched: [...frontier.touched],
      lastExplored: (route) => means.memory.lastExplored(route),
    }).filter(({ route }) => isOwn(route));
    this.#isAllowanceLess = tokens < means.share.left.tokens;
    this.#pool = means.share.share({ mostTokens: tokens });
    const until = deadline - Math.min((deadline - clock.now()) * KEPT_BACK.share, KEPT_BACK.milliseconds);
    const all = this.#pool.share({ fraction: LANES_SHARE, deadline: until });
    const { parts, fewer } = split(this.#pages, settings.lanes, pagesPerLane, all.left);
    this.#fewer = fewer;
    this.#lanes = parts.map(
      (pages, index) => new Lane(`lane ${index + 1}`, pages, all.share({ fraction: 1 / parts.length })),
    );
  }

  async run(signal: AbortSignal): Promise<void> {
    const expedition = this.#expedition;
    const { book, context } = expedition;
    const { model, memory } = this.#means;
    if (this.#lanes.length === 0) return;
    context.log.info(
      `${model.id} explores ${count(this.#pages.length, 'page')} in ${count(this.#lanes.length, 'lane')}.`,
    );
    const earlier = remembered(expedition, memory);
    const dismissed = memory.known.filter(({ isIgnored }) => isIgnored);
    const [server, intent] = await Promise.all([this.#connect(dismissed, signal), readIntent(context)]);
    if (!server) return;
    if (intent.failure) this.#gaps.push(`The model explored without the pull request's description: ${intent.failure}`);

    const completion = this.#completion;
    const team = new Team({ expedition, server, intent, completion, earlier, lanes: this.#lanes.length });
    await Promise.all(
      this.#lanes.map(async (lane) => {
        await lane.run(team, model.apart(), signal);
        lane.share.handOver(this.#lanes.filter(({ hasEnded }) => !hasEnded).map(({ share }) => share));
      }),
    );
    memory.noteExplored(this.#pages.filter((page) => completion.isDone(page)).map(({ route }) => route));
    await this.close();
    if (signal.aborted) return;

    const halfway = (context.clock.now() + context.deadline) / 2;
    const judge = (this.#judge = new Judge(model.apart(), this.#pool.share({ deadline: halfway }), context));
    await mergeDuplicates({
      book,
      added: team.added,
      earlier,
      judge: (claim, candidates) => judge.sameAs(claim, candidates, signal),
      onMerged: (merger) => {
        this.#merged.push(merger);
        if (earlier.some(({ id }) => id === merger.id)) retire(merger.id, expedition, memory);
      },
      onUnjudged: ({ id, mayRepeat }) => expedition.survey.gaps.add(mayRepeat ? HELD_BACK : UNJUDGED, id),
    });
    // A claim was replayed when it was filed. What the rules saw on the model's way has yet to be.
    const sighted = book.findings().filter(({ id, rule }) => team.added.has(id) && !isModelRule(rule));
    await prove(expedition, context.deadline, new Set(sighted.map(({ id }) => id)));
  }

  async close(): Promise<void> {
    await this.#server?.close();
  }

  /** The scout's result, with what the lanes did and what they left. */
  amend(result: SourceResult): SourceResult {
    if (this.#lanes.length === 0) return result;
    const { level } = this.#expedition.context.settings;
    const otherwise = this.#failure
      ? ({ stop: 'server-lost', error: this.#failure } as const)
      : ({ stop: result.stop === 'time' ? 'time' : 'cancelled' } as const);
    const lanes = this.#lanes.map((lane): ModelLaneRecord => {
      const record = lane.record(otherwise);
      return record.stop === 'tokens' && this.#isAllowanceLess
        ? { ...record, stop: 'allowance', error: undefined }
        : record;
    });
    const left = this.#completion.gaps(this.#pages, level);
    const judge = this.#judge?.record;
    const gaps = [
      ...left,
      lanes.some(({ stop }) => stop === 'allowance') &&
        `The model used up the ${count(DEMANDS[level].tokens, 'token')} that \`level: ${level}\` allows. Raise \`level\`, or give a \`focus\`.`,
      ...this.#gaps,
    ].filter((gap) => typeof gap === 'string');
    const { id: model } = this.#means.model;
    const account = {
      model,
      level,
      levelMet: left.length === 0,
      fewer: this.#fewer,
      lanes,
      merged: this.#merged,
      judge,
    };
    return withLanes(result, account, gaps);
  }

  async #connect(dismissed: readonly { id: string }[], signal: AbortSignal): Promise<Connection | undefined> {
    const { context, bounds, book, crew } = this.#expedition;
    const { settings, workspace, changedLines } = context;
    try {
      await crew.dismiss();
      const end = await this.#means.startServer({
        settings,
        workspace,
        url: bounds.site.urlOf(bounds.site.startRoute),
        changedLines: [...changedLines].map(([path, lines]) => [path, [...lines]]),
        knownIds: [...book.findings().filter((finding) => !isOpinion(finding)), ...dismissed].map(({ id }) => id),
      });
      this.#server = new Connection(end);
      await this.#server.connect(signal);
      return this.#server;
    } catch (error) {
      if (!signal.aborted) this.#failure = `The browser's process for the lanes did not start: ${messageOf(error)}`;
      await this.close();
      return undefined;
    }
  }
}
