import type { App } from '../app/app.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import { isOpinion } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import { laneOf } from '../findings/verification.js';
import { runProbe } from '../scratch/probe.js';
import type { Settings } from '../settings/settings.js';
import type { SourceContext } from '../source/context.js';
import type { LaneRun } from '../verify/lane-run.js';
import { laneProof, noWorse, runLanesIn } from './lane-checks.js';
import type { LaneRuns } from './lane-checks.js';
import type { FixModels } from './fix-models.js';
import type { Verdict } from './verdict.js';
import type { Edits, WorkingCopy } from './working-copy.js';

/** Of what is left, what one play by a persona may spend. */
const PERSONA_SHARE = 0.3;
/** A proof that fails outweighs any number of failing tests. */
const PROOF_WEIGHT = { passes: 0, fails: 1e6, unclear: 1e9 };

export type ProofKind = 'lane' | 'probe' | 'replay' | 'persona';

/** How a finding can be checked. Throws if it cannot be, before anything is spent on it. */
export function proofKindOf(finding: Finding, { verify, start, serve, program }: Settings): ProofKind {
  const { id, source, probe, expectation, steps, proof } = finding;
  if (probe) return 'probe';
  if (source === 'verify') {
    if (verify.some(({ name }) => name === laneOf(finding))) return 'lane';
    throw new SetupError(
      `No lane is named "${laneOf(finding)}", so a fix could not be checked. Give its command under "verify".`,
    );
  }
  const isReplayable = expectation !== undefined && steps.length > 0 && proof !== 'flaky' && !isOpinion(finding);
  if (!isReplayable && source !== 'playtest') {
    const hint = source === 'review' ? ' With "probes" on, a review can give it one.' : '';
    throw new SetupError(`${id} has no proof, so a fix could not be checked.${hint}`);
  }
  if (start ?? serve ?? (!isReplayable && program)) return isReplayable ? 'replay' : 'persona';
  throw new SetupError(
    'A fix is checked on an app that is built from the edited files, which "url" alone is not. Set "start" or "serve".',
  );
}

export interface Closing {
  verdicts: Verdict[];
  /** 0 when everything passes. */
  distance: number;
}

/** Everything that code runs to judge the edits. The same edits are never checked twice. */
export class Checks {
  readonly #proofs = new Map<Edits, Verdict>();
  readonly #lanes = new Map<Edits, LaneRuns>();
  #before: LaneRuns = new Map();
  #runs = 0;

  constructor(
    readonly kind: ProofKind,
    private readonly finding: Finding,
    private readonly copy: WorkingCopy,
    private readonly context: SourceContext,
    private readonly models: FixModels,
  ) {}

  /** Notes how the lanes stand before any edit. */
  async runLanesBefore(): Promise<void> {
    this.#before = await this.#runLanes(this.context.settings.verify.map(({ name }) => name));
  }

  async proof(): Promise<Verdict> {
    const { edits } = this.copy;
    const verdict = this.#proofs.get(edits) ?? (await this.#recorded('proof', () => this.#prove()));
    this.#proofs.set(edits, verdict);
    return verdict;
  }

  lanes(names: readonly string[]): Promise<Verdict> {
    return this.#recorded(names.join(', '), async () => noWorse(this.#before, await this.#runLanes(names)));
  }

  /** The proof and every lane. The lanes are spared while the proof fails. */
  async closing(): Promise<Closing> {
    const names = this.context.settings.verify.map(({ name }) => name);
    const proof = await this.proof();
    if (proof.state !== 'passes')
      return { verdicts: [proof], distance: PROOF_WEIGHT[proof.state] + (proof.failures ?? 1) };
    if (names.length === 0) {
      return {
        verdicts: [proof, { state: 'passes', account: 'There are no verify lanes, so nothing else was checked.' }],
        distance: 0,
      };
    }
    const lanes = await this.lanes(names);
    const distance =
      lanes.state === 'unclear' ? PROOF_WEIGHT.unclear : lanes.state === 'fails' ? (lanes.failures ?? 1) : 0;
    return { verdicts: [proof, lanes], distance };
  }

  async #recorded(check: string, run: () => Promise<Verdict>): Promise<Verdict> {
    const { journal, signal } = this.context;
    const attempt = journal.begin('fix/check', { check, files: [...this.copy.edits.keys()] });
    const verdict = await run().catch((error: unknown): Verdict => {
      if (!(error instanceof SetupError) || signal.aborted) throw error;
      const [account = '', ...output] = messageOf(error).split('\n');
      return { state: 'unclear', account: account.replace(/ Its last output:$/, ''), output: output.join('\n') };
    });
    signal.throwIfAborted();
    attempt.end(verdict.state === 'passes' ? 'passed' : 'failed', verdict);
    return verdict;
  }

  async #prove(): Promise<Verdict> {
    const { finding, copy, kind } = this;
    if (kind === 'lane') return laneProof(finding, await this.#runLanes([laneOf(finding)]));
    return this.models.untimed(() => copy.check((app) => (kind === 'probe' ? this.#probe(app) : this.#play(app))));
  }

  async #probe(app: App): Promise<Verdict> {
    const { finding, copy, context } = this;
    if (!finding.probe) throw new Error('The finding has no probe.');
    await app.build(context.signal);
    const { result, ending, output } = await runProbe(finding.probe, copy.scratch, context.secrets, context.signal);
    if (result === 'passes') return { state: 'passes', account: 'Its probe passes.' };
    if (result === 'fails') return { state: 'fails', account: 'Its probe fails.', output };
    return { state: 'unclear', account: `Its probe ${ending} for another reason than the defect.`, output };
  }

  async #play(app: App): Promise<Verdict> {
    const { finding, kind, context, models } = this;
    const { settings, folder } = this.copy.scratch;
    const { personaProof, replayProof } = await import('./browser-checks.js');
    const isProgram = kind === 'persona' && settings.program !== undefined;
    const url = await (isProgram ? app.build(context.signal).then(() => undefined) : app.open(context.signal));
    const own = {
      ...context,
      settings,
      workspace: folder,
      deadline: context.clock.now() + settings.maxMinutes * 60_000,
    };
    if (url !== undefined && kind === 'replay') return replayProof(finding, url, own);
    const mind = isOpinion(finding)
      ? { model: await models.open(), share: models.share.share({ fraction: PERSONA_SHARE }) }
      : undefined;
    return personaProof(finding, url, own, mind);
  }

  async #runLanes(names: readonly string[]): Promise<LaneRuns> {
    const { copy, context } = this;
    const known = this.#lanes.get(copy.edits) ?? new Map<string, LaneRun>();
    const missing = context.settings.verify.filter(({ name }) => names.includes(name) && !known.has(name));
    if (missing.length === 0) return known;
    const occasion = `fix-${this.finding.id}-${++this.#runs}`;
    const ran = await this.models.untimed(() =>
      copy.check((app) => runLanesIn(copy.scratch, app, missing, context, occasion)),
    );
    const all = new Map([...known, ...ran]);
    this.#lanes.set(copy.edits, all);
    return all;
  }
}
