import { z } from 'zod';
import { messageOf } from '../base/setup-error.js';
import { oneLine, truncate } from '../base/text.js';
import type { Change } from '../change/change.js';
import { LONGEST_PROBE } from '../findings/probe.js';
import type { Probe } from '../findings/probe.js';
import { paragraphs, section } from '../model/fence.js';
import { defineTool } from '../model/tool.js';
import type { Tool } from '../model/tool.js';
import { PROBE_SECONDS, runProbe } from '../scratch/probe.js';
import type { ProbeRun } from '../scratch/probe.js';
import { Scratch } from '../scratch/scratch.js';
import type { SourceContext } from '../source/context.js';
import type { Prior } from './earlier-findings.js';
import type { Unit } from './units/unit.js';

const MOST_TRIES = 3;

/** What code makes of a suspicion's last probe. */
export type Trial = { outcome: 'reproduced'; probe: Probe } | { outcome: 'refuted' | 'unclear' };

const probeInput = z.object({
  id: z.string().describe('The suspicion, such as S1'),
  path: z.string().max(200).describe('A new file, where its imports resolve and the runner will look'),
  content: z.string().min(1).max(LONGEST_PROBE),
  command: z.string().min(1).max(500).describe("Runs only this file, from the repository's root"),
  failsWith: z.string().trim().min(6).max(200).describe('Text within one line of its output when the defect shows'),
});

/** Runs the reviewer's probes, one at a time, in throw-away checkouts of the head and the merge base. */
export class Prover {
  readonly gaps = new Set<string>();
  readonly #change: Change;
  readonly #context: SourceContext;
  readonly #opening = new Map<'head' | 'base', Promise<Scratch>>();
  readonly #opened: Scratch[] = [];
  readonly #trials = new Map<string, Trial>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(change: Change, context: SourceContext) {
    this.#change = change;
    this.#context = context;
  }

  trialOf(suspicion: string): Trial | undefined {
    return this.#trials.get(suspicion);
  }

  /** For one conversation. `units` has the code that each of its suspicions is about. */
  tool(units: ReadonlyMap<string, Unit>): Tool {
    const tries = new Map<string, number>();
    return defineTool({
      name: 'probe',
      description: `Runs a small test or script of yours on the code after and before the change, for at most ${PROBE_SECONDS} s. The file is removed afterwards.`,
      input: probeInput,
      run: ({ id, ...probe }, signal) => {
        const unit = units.get(id);
        if (!unit) throw new Error(`Name one of ${[...units.keys()].join(', ')}.`);
        tries.set(id, (tries.get(id) ?? 0) + 1);
        if ((tries.get(id) ?? 0) > MOST_TRIES)
          throw new Error(`${id} has had its ${MOST_TRIES} probes. Give your verdict.`);
        return this.#inTurn(async () => {
          const { trial, told } = await this.#try(probe, unit, signal);
          this.#trials.set(id, trial);
          return told;
        });
      },
    });
  }

  /** Decides each earlier finding that has a probe by running it. One whose probe no longer works is left to the model. */
  async rerun(priors: readonly Prior[]): Promise<void> {
    const { earlier, signal, settings, clock, deadline } = this.#context;
    const isNewCommit = earlier.head !== this.#change.headSha || settings.full;
    for (const prior of priors.filter(({ fate }) => fate === 'due' || (fate === 'stands' && isNewCommit))) {
      const probe = earlier.probeOf(prior.entry.id);
      if (!probe || clock.now() > deadline) continue;
      const run = await this.#run('head', probe, signal).catch(() => undefined);
      if (run && run.result !== 'breaks') prior.fate = run.result === 'passes' ? 'gone' : 'stands';
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#opening.values());
    await Promise.all(this.#opened.map((scratch) => scratch.close()));
  }

  async #try(probe: Probe, unit: Unit, signal: AbortSignal): Promise<{ trial: Trial; told: string }> {
    const unclear = (...told: string[]) => ({ trial: { outcome: 'unclear' } as const, told: paragraphs(...told) });
    const printed = ({ output }: ProbeRun) => section('Its output:', output);
    const head = await this.#run('head', probe, signal);
    if (head.result === 'passes') {
      const told = 'It passes after the change. Unless a further probe fails, the suspicion is dropped.';
      return { trial: { outcome: 'refuted' }, told: paragraphs(told, printed(head)) };
    }
    if (head.result === 'breaks')
      return unclear(
        `It ${head.ending}, which proves nothing: it must both exit with an error and print failsWith, or do neither.`,
        printed(head),
      );
    if ((await this.#run('head', probe, signal)).result !== 'fails')
      return unclear('It fails only some of the time, which proves nothing.');

    const base = await this.#run('base', probe, signal);
    if (base.result === 'fails') {
      return unclear(
        'It fails in the same way before the change: the defect is older, or the probe does not test it.',
        printed(base),
      );
    }
    if (base.result === 'breaks' && (await this.#existedBefore(unit))) {
      return unclear(
        `It fails as you said, but before the change it ${base.ending} for another reason, so it proves nothing.`,
        printed(base),
      );
    }
    const onBase = base.result === 'passes' ? 'passes' : 'absent';
    const told = `It fails after the change${onBase === 'passes' ? ' and passes before it' : ', whose code is new'}. If this output shows a real defect, confirm it.`;
    return {
      trial: { outcome: 'reproduced', probe: { ...probe, output: head.output, onBase } },
      told: paragraphs(told, printed(head)),
    };
  }

  async #existedBefore({ path, oldPath, symbol }: Unit): Promise<boolean> {
    // Under its old name, the probe cannot import it.
    const before = oldPath === undefined ? await this.#change.before.read(path) : undefined;
    const name = symbol?.split(/[.:#]+/).at(-1);
    return before !== undefined && (!name || !/^[\w$]+$/.test(name) || before.split(/[^\w$]+/).includes(name));
  }

  async #run(side: 'head' | 'base', probe: Probe, signal: AbortSignal): Promise<ProbeRun> {
    const { journal, secrets } = this.#context;
    const opening = this.#opening.get(side) ?? this.#open(side);
    this.#opening.set(side, opening);
    const scratch = await opening;
    await scratch.reset();
    const attempt = journal.begin('probe', { side, probe });
    const run = await runProbe(probe, scratch, secrets, signal).catch((error: unknown) => {
      attempt.end('stopped', { error: messageOf(error) });
      throw error;
    });
    attempt.end(run.result === 'passes' ? 'passed' : 'failed', run);
    return run;
  }

  async #open(side: 'head' | 'base'): Promise<Scratch> {
    const context = this.#context;
    try {
      const scratch = await (side === 'head' ? Scratch.ofHead(context) : Scratch.at(this.#change.mergeBase, context));
      this.#opened.push(scratch);
      // Building takes from the review's time, and few probes need it. One that does can build in its command.
      if (!(await scratch.copyPackages()) && context.settings.setup) {
        const app = scratch.app();
        await app.build(context.signal).finally(() => app.stop());
      }
      await scratch.seal();
      return scratch;
    } catch (error) {
      this.gaps.add(`No probe could run on the ${side}. ${truncate(oneLine(messageOf(error)), 300)}`);
      throw new Error('Probes cannot run here. Give your verdict from the code.', { cause: error });
    }
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}
