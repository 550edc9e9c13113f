import { z } from 'zod';
import { Refusal } from '../base/refusal.js';
import { messageOf } from '../base/setup-error.js';
import { oneLine, truncate } from '../base/text.js';
import type { ModelLaneRecord, LaneStop } from '../findings/lanes.js';
import type { Attempt } from '../journal/journal.js';
import { runAgent } from '../model/agent.js';
import type { Outlook } from '../model/conversation.js';
import { paragraphs, section } from '../model/fence.js';
import { interruptible } from '../model/interruption.js';
import type { Part } from '../model/messages.js';
import type { Model } from '../model/model.js';
import type { Share } from '../model/share.js';
import { haltedBy } from '../model/stop.js';
import type { Cap } from '../model/stop.js';
import { defineTool } from '../model/tool.js';
import type { Answer } from '../model/tool.js';
import { objectionToPromise } from './intent.js';
import type { Page } from './pages.js';
import { digestOf, filedByOthers, LAST_CALL, MOST_CALLS, STALLED, SYSTEM, warning } from './prompts.js';
import type { ToolResult } from './connection.js';
import type { Team } from './team.js';

const RESTART_TOKENS = 14_000;
/** A request's size, halfway to a restart. */
const USUAL_TURN_TOKENS = 9000;
const STALL_CALLS = 5;
const WARNING_TURNS = 3;
const MOST_OBJECTIONS = 2;
const LONGEST = { summary: 500, deed: 150 };

type Screen = Pick<ToolResult, 'text' | 'parts'> & Partial<Pick<ToolResult, 'news'>>;
type Ending = { stop: LaneStop; error?: string | undefined; summary?: string };

/** One conversation, in its own session of the browser. */
export class Lane {
  readonly name: string;
  readonly share: Share;
  readonly #pages: readonly Page[];
  readonly #deeds: string[] = [];
  readonly #filed = new Set<string>();
  readonly #told = new Set<string>();
  /** The first page, which is covered only once the model has answered to it. */
  #unread: Screen | undefined;
  #ending: Ending | undefined;
  #unchanged = 0;
  #objections = 0;
  /** Set while the budget is about to end. */
  #closingBy: Cap | undefined;

  constructor(name: string, pages: readonly Page[], share: Share) {
    this.name = name;
    this.share = share;
    this.#pages = pages;
  }

  get hasEnded(): boolean {
    return this.#ending !== undefined;
  }

  /** Can be read at any moment. One that has not ended is told as stopped by `otherwise`. */
  record(otherwise: Ending): ModelLaneRecord {
    const { usage } = this.share;
    const routes = this.#pages.map(({ route }) => route);
    const filed = this.#filed.size;
    return { name: this.name, routes, ...(this.#ending ?? otherwise), turns: usage.turns ?? 0, usage, filed };
  }

  /** Never throws. It ends without a stop of its own if the signal aborts. */
  async run(team: Team, model: Model, signal: AbortSignal): Promise<void> {
    const attempt = team.context.journal.begin(this.name, { routes: this.#pages.map(({ route }) => route) });
    const own = AbortSignal.any([signal, team.server.lost]);
    const ending = await this.#converse(team, model, attempt, own);
    const isLost = ending.stop === 'cancelled' && !signal.aborted;
    if (isLost) this.#ending = { stop: 'server-lost', error: "The browser's process ended. Memory may be short." };
    else if (ending.stop !== 'cancelled') this.#ending = ending;
    const stop = this.#ending?.stop ?? 'cancelled';
    attempt.end(stop === 'done' ? 'passed' : 'stopped', { stop, error: this.#ending?.error });
  }

  async #converse(team: Team, model: Model, attempt: Attempt, signal: AbortSignal): Promise<Ending> {
    const { share } = this;
    const bounds = { signal, deadline: share.deadline, clock: team.context.clock };
    const target = this.#pages[0]?.route;
    const first = await interruptible(bounds, (own) => this.#screen(team, 'scout_navigate', { target }, own));
    if ('stop' in first) return first;
    this.#unread = first;

    const { answer, stop, error } = await runAgent({
      model,
      share,
      attempt,
      signal,
      system: SYSTEM,
      prompt: this.#prompt(team, '', first),
      tools: team.server.tools.map((spec) =>
        defineTool({ ...spec, input: z.looseObject({}), run: (input, own) => this.#use(team, spec.name, input, own) }),
      ),
      answer: this.#done(team),
      // The share bounds the turns, and may grow when another lane ends.
      maxTurns: Infinity,
      maxCallsPerTurn: MOST_CALLS,
      remark: (outlook) => this.#remark(team, outlook),
      lastCall: LAST_CALL,
      digest: {
        afterTokens: RESTART_TOKENS,
        write: async (latest, own) => {
          const screen = await this.#screen(team, 'scout_snapshot', {}, own);
          const left = team.completion.left(this.#pages, Infinity);
          return this.#prompt(team, digestOf({ deeds: this.#deeds, left, latest }), screen);
        },
      },
    });
    const isCovered = team.completion.left(this.#pages).length === 0;
    if (stop !== 'answered') return { stop, error };
    const summary = truncate(oneLine(team.context.secrets.redact(answer?.summary ?? '')), LONGEST.summary);
    return { ...(this.#closingBy && !isCovered ? haltedBy(this.#closingBy) : { stop: 'done' }), summary };
  }

  #prompt(team: Team, digest: string, { text, parts }: Screen): Part[] {
    const { turns, tokens } = this.share.left;
    const likely = Math.max(1, Math.min(turns, Math.floor(tokens / USUAL_TURN_TOKENS)));
    const words = paragraphs(team.briefing(this.#pages, likely), digest, section('On screen now:', text));
    return [{ type: 'text', text: words }, ...parts.filter(({ type }) => type === 'image')];
  }

  /** A call of our own. If it fails, the model is told so and may go elsewhere. */
  #screen(team: Team, tool: string, input: object, signal: AbortSignal): Promise<Screen> {
    return team.call(this.name, tool, input, signal).catch((error: unknown) => ({ text: messageOf(error), parts: [] }));
  }

  async #use(team: Team, tool: string, input: Record<string, unknown>, signal: AbortSignal): Promise<Part[]> {
    const isFinding = tool === 'scout_finding';
    const objection = isFinding && objectionToPromise(input.promise, team.intent);
    if (objection) throw new Error(objection);
    const { parts, text, failed, news, claims } = await team.call(this.name, tool, input, signal);
    this.#noteRead(team, { text, parts, news });
    for (const id of claims) this.#filed.add(id);
    this.#unchanged = !isFinding && (failed || news?.isUnchanged) ? this.#unchanged + 1 : 0;
    const deed = `${tool.replace('scout_', '')} ${JSON.stringify(isFinding ? input.title : input)} → ${text}`;
    this.#deeds.push(truncate(oneLine(team.context.secrets.redact(deed)), LONGEST.deed));
    if (failed) throw news?.isRefused ? new Refusal(text) : new Error(text);
    return parts;
  }

  #noteRead({ completion }: Team, screen?: Screen): void {
    for (const read of [this.#unread, screen]) if (read) completion.note(read.news?.pages ?? [], read.text);
    if (screen?.news?.lost) completion.reopen(screen.news.lost);
    this.#unread = undefined;
  }

  #remark(team: Team, { turns, cap }: Outlook): string | undefined {
    const others = team.claims.filter(({ id }) => !this.#filed.has(id) && !this.#told.has(id));
    for (const { id } of others) this.#told.add(id);
    const wasClosing = this.#closingBy !== undefined;
    this.#closingBy = turns <= WARNING_TURNS ? cap : undefined;
    const isStalled = this.#unchanged >= STALL_CALLS;
    if (isStalled) this.#unchanged = 0;
    return paragraphs(
      filedByOthers(others),
      isStalled ? STALLED : '',
      this.#closingBy && !wasClosing && turns > 1 ? warning(turns) : '',
    );
  }

  #done(team: Team): Answer<{ summary: string }> {
    return {
      name: 'done',
      description: 'Ends your work. `summary` says in a sentence or two what you checked.',
      input: z.object({ summary: z.string() }),
      check: () => {
        this.#noteRead(team);
        const left = team.completion.left(this.#pages, Infinity);
        if (left.length === 0 || this.#closingBy || this.#objections++ >= MOST_OBJECTIONS) return undefined;
        return `There is budget left, and you have yet to ${left.join(', and to ')}.`;
      },
    };
  }
}
