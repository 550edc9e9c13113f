import { SetupError } from '../base/setup-error.js';
import type { SourceResult } from '../findings/source-result.js';
import type { Exploration } from '../lanes/exploration.js';
import type { Memory } from '../scout/claims/memory.js';
import { replayKnown } from '../scout/claims/replay-known.js';
import type { Expedition } from '../scout/expedition.js';
import type { Sequel } from '../scout/scout.js';
import type { Allotment } from './allotments.js';

/** Of the scout's time. */
const SHARES = { lanes: 0.45, replays: 0.1 };

/** What follows the model-free pass: earlier claims are replayed, which needs no model, and then the lanes explore. */
export class ModelPass implements Sequel {
  readonly share: number;
  readonly #memory: Memory;
  readonly #allotment: Allotment | undefined;
  #exploration: Exploration | undefined;
  #failure: string | undefined;

  constructor(memory: Memory, allotment: Allotment | undefined) {
    this.share = allotment ? SHARES.lanes : memory.standing.length > 0 ? SHARES.replays : 0;
    this.#memory = memory;
    this.#allotment = allotment;
  }

  async run(expedition: Expedition, signal: AbortSignal): Promise<void> {
    await replayKnown(expedition, this.#memory);
    if (!this.#allotment) return;
    const { share, choice } = this.#allotment;
    const { childServer } = await import('../lanes/child.js');
    const { Exploration } = await import('../lanes/exploration.js');
    const model = await this.#allotment.open().catch((error: unknown) => {
      if (!(error instanceof SetupError)) throw error;
      this.#failure = `No model explored the app. ${error.message}`;
    });
    if (!model || signal.aborted) return;
    this.#exploration = new Exploration(expedition, {
      model,
      share,
      memory: this.#memory,
      startServer: (setup) => childServer(setup, choice.apiKey, expedition.context.log),
    });
    await this.#exploration.run(signal);
  }

  /** The scout's result with the lanes' part, however the scout ended. */
  async conclude(result: SourceResult): Promise<SourceResult> {
    await this.#exploration?.close();
    if (this.#failure) return { ...result, status: 'partial', stop: 'could-not-start', error: this.#failure };
    return this.#exploration?.amend(result) ?? result;
  }
}
