import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../base/setup-error.js';
import { oneLine } from '../base/text.js';
import { chooseModel } from '../model/choice.js';
import { SETTINGS } from '../settings/settings.js';
import type { WrittenSettings } from './cases/case.js';
import type { Listing } from './cases/find.js';
import { digestOf } from './digest.js';
import type { Judge } from './grade/match.js';
import type { Arm } from './play/arms.js';
import { NO_USAGE } from './play/caps.js';
import type { Limits } from './play/caps.js';
import { keepPlay, keptPlay, Stopped } from './play/play.js';
import type { Outcome, Play } from './play/play.js';
import { inputsOf, settingsOf } from './play/step.js';
import type { PlayContext } from './play/step.js';
import { roundName } from './results/tables.js';
import type { PlayResult } from './results/result.js';
import type { StagedCase } from './stage-case.js';

const NEEDS_MODEL = 'They need a model. Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or give --api-url and --model.';
const SILENCE: Outcome = { posted: [], held: [], closed: [], dismissed: [], coverage: 0, usage: NO_USAGE, seconds: 0 };

export interface Entry extends Pick<Listing, 'name' | 'needsModel'> {
  staged: () => Promise<StagedCase>;
  arm: Arm;
  trial: number;
}

export interface Shared extends Pick<PlayContext, 'actionFolder' | 'caps' | 'signal'> {
  settings: WrittenSettings;
  out: string;
  fresh: boolean;
  limits: Limits;
  /** A digest of the bundle. */
  build: string;
  judge: Judge;
}

/** Plays one case with one arm, unless that is done, and grades it. Never throws: the rounds before a failure stand. */
export async function runTrial({ name, needsModel, staged, arm, trial }: Entry, shared: Shared): Promise<PlayResult> {
  const result: PlayResult = { case: name, arm: arm.name, trial, suite: null, state: 'played', rounds: [] };
  const modelFor = (own: WrittenSettings) =>
    chooseModel(settingsOf(inputsOf(own, shared.settings, arm.settings)), process.env);
  const skipped = () =>
    ({ ...result, suite: result.suite ?? 'review', state: 'skipped', reason: NEEDS_MODEL }) as const;
  try {
    if (needsModel && !modelFor({})) return skipped();
    shared.signal.throwIfAborted();
    const one = await staged();
    result.suite = one.suite;
    const usesModel = one['needs-model'];
    const model = usesModel ? modelFor(one.settings) : undefined;
    if (usesModel && !model) return skipped();

    const path = `${name}/${arm.name}/${trial}`;
    // A job has none of this process's credentials, so a key from the environment goes as an input.
    const chosen = model &&
      'model' in model && { provider: model.provider, model: model.model, 'api-key': model.apiKey };
    const inputs = inputsOf(one.settings, shared.settings, arm.settings, chosen || {});
    const context: PlayContext = { ...shared, path, folder: join(shared.out, 'plays', path), inputs, usesModel };
    const open = SETTINGS.filter(({ secret }) => !secret).map((setting) => inputs[setting.name]);
    const replies = inputs['play-replies'] ? [join(inputs['play-replies'], path)] : [];
    const whole = digestOf([shared.build, one.fingerprint, open, arm.forgets], replies);
    // A play that the eval's caps have squeezed stands only for a command with the same caps.
    const clipped = digestOf([whole, shared.limits], []);
    const kept = shared.fresh ? undefined : keptPlay(context.folder, [whole, clipped]);
    const play = kept ?? (await playAnew(one, context, arm, () => (context.wasClipped ? clipped : whole)));
    Object.assign(result, {
      state: play.state,
      reason: play.reason,
      isKept: kept !== undefined,
      folder: `plays/${path}`,
      model: inputs.model && usesModel ? inputs.model : null,
      labels: one.labels,
    } satisfies Partial<PlayResult>);

    const grade = one.grader(shared.judge);
    for (const outcome of play.rounds) result.rounds.push(await grade(outcome));
    // An arm must not gain by failing before the hard part.
    for (let round = play.rounds.length; play.state === 'error' && round < one.length; round++) {
      (result.lostRounds ??= []).push(await grade(SILENCE));
    }
    return result;
  } catch (error) {
    return { ...result, ...endingFor(error, shared.signal) };
  }
}

/** The last play stays until this one has a round, or an error, to show. */
async function playAnew(one: StagedCase, context: PlayContext, arm: Arm, fingerprint: () => string): Promise<Play> {
  const aside = `${context.folder}.last`;
  const remove = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  remove(aside);
  if (existsSync(context.folder)) renameSync(context.folder, aside);
  const play: Play = { version: 1, fingerprint: '', state: 'played', rounds: [] };
  try {
    for await (const outcome of one.play(context, arm)) play.rounds.push(outcome);
  } catch (error) {
    const { state, reason } = endingFor(error, context.signal);
    const where = state === 'error' ? `In ${roundName(one.suite, play.rounds.length)}: ` : '';
    Object.assign(play, { state, reason: where + reason });
  }
  if (play.state === 'stopped' && play.rounds.length === 0 && existsSync(aside)) {
    remove(context.folder);
    renameSync(aside, context.folder);
  } else keepPlay(context.folder, { ...play, fingerprint: fingerprint() });
  remove(aside);
  return play;
}

function endingFor(error: unknown, signal: AbortSignal): { state: 'stopped' | 'error'; reason: string } {
  const cause: unknown = signal.aborted ? signal.reason : error;
  if (!signal.aborted && !(cause instanceof Stopped)) return { state: 'error', reason: oneLine(messageOf(cause)) };
  const why = cause instanceof Stopped ? cause.message : 'The eval was interrupted.';
  return { state: 'stopped', reason: `${why} To go on, run it again, without --fresh.` };
}
