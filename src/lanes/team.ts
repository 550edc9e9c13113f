import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../base/setup-error.js';
import { isModelRule, isOpinion } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import type { Expedition } from '../scout/expedition.js';
import { noteHeld } from '../scout/note-held.js';
import type { SourceContext } from '../source/context.js';
import type { Completion } from './completion.js';
import { withDoubt } from './duplicates/merge.js';
import { knownTo } from './earlier.js';
import type { Remembered } from './earlier.js';
import type { Intent } from './intent.js';
import type { Page } from './pages.js';
import { briefingFor } from './prompts.js';
import type { ToolResult, Connection } from './connection.js';

interface Parts {
  expedition: Expedition;
  server: Connection;
  intent: Intent;
  completion: Completion;
  earlier: readonly Remembered[];
  lanes: number;
}

/** What the lanes share. Whatever the server learns goes into the run's book at once, so a stop loses nothing. */
export class Team {
  readonly context: SourceContext;
  readonly server: Connection;
  readonly intent: Intent;
  readonly completion: Completion;
  /** The ids of what the lanes added to the book: the model's claims, and what the rules saw on its way. */
  readonly added = new Set<string>();
  readonly #expedition: Expedition;
  readonly #earlier: readonly Remembered[];
  readonly #lanes: number;

  constructor({ expedition, server, intent, completion, earlier, lanes }: Parts) {
    this.context = expedition.context;
    this.server = server;
    this.intent = intent;
    this.completion = completion;
    this.#expedition = expedition;
    this.#earlier = earlier;
    this.#lanes = lanes;
  }

  briefing(pages: readonly Page[], turns: number): string {
    const { changedLines, settings } = this.context;
    const known = knownTo(this.#expedition, this.#earlier);
    return briefingFor({
      intent: this.intent,
      changedFiles: [...changedLines.keys()],
      writes: settings.writes,
      pages,
      known,
      turns,
      hasColleagues: this.#lanes > 1,
    });
  }

  /** What the lanes' models have filed so far. */
  get claims(): Finding[] {
    return this.#expedition.book.findings().filter(({ id, rule }) => this.added.has(id) && isModelRule(rule));
  }

  async call(
    lane: string,
    tool: string,
    input: object,
    signal: AbortSignal,
  ): Promise<ToolResult & { claims: string[] }> {
    const result = await this.server.call(lane, tool, input, signal);
    const { findings = [], held = [] } = result.news ?? {};
    for (const request of held) noteHeld(this.#expedition, { referer: undefined, ...request });
    for (const finding of findings) await this.#keep(finding);
    return { ...result, claims: findings.filter(({ rule }) => isModelRule(rule)).map(({ id }) => id) };
  }

  async #keep(finding: Finding): Promise<void> {
    const { book } = this.#expedition;
    // The first pass has proved its own, and a second telling would undo that.
    const known = book.get(finding.id);
    if (known && !isOpinion(known) && !this.added.has(finding.id)) return;
    if (!known && this.#isKnownOnceMasked(finding)) return;
    const [screenshot, test] = [await this.#copy(finding.screenshot), await this.#copy(finding.test)];
    book.enter(withDoubt({ ...finding, screenshot, test }, this.#earlier));
    this.added.add(finding.id);
  }

  /** The server is not told the key or the token, so its id for an error that quotes one is not the first pass's. */
  #isKnownOnceMasked({ rule, expectation }: Finding): boolean {
    if (expectation?.kind !== 'no-error' || isModelRule(rule)) return false;
    const masked = { ...expectation, text: this.context.secrets.redact(expectation.text) };
    const isSame = (other: Finding) => other.rule === rule && isDeepStrictEqual(other.expectation, masked);
    return masked.text !== expectation.text && this.#expedition.book.findings().some(isSame);
  }

  /** A finding stands without its picture or test, so this never throws. */
  async #copy(path: string | undefined): Promise<string | undefined> {
    const content = path === undefined ? undefined : await this.server.read(path);
    if (path === undefined || !content) return undefined;
    try {
      await this.context.saveFile(path, content);
      return path;
    } catch (error) {
      this.context.log.debug(`${path} was not kept: ${messageOf(error)}`);
      return undefined;
    }
  }
}
