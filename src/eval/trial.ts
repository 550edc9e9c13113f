import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../base/setup-error.js';
import { oneLine } from '../base/text.js';
import { chooseModel } from '../model/choice.js';
import { SETTINGS } from '../settings/settings.js';
import type { WrittenSettings } from './cases/case.js';
import type { Listing } from './cases/find.js';
import type { Judge } from './grade/match.js';
import type { Arm } from './play/arms.js';
import { keepPlay, keptPlay, Stopped } from './play/play.js';
import type { Play } from './play/play.js';
import { inputsOf, settingsOf } from './play/step.js';
import type { Stage } from './play/step.js';
import { roundName } from './results/tables.js';
import type { PlayResult } from './results/result.js';
import { digestOf } from './stage-case.js';
import type { StagedCase } from './stage-case.js';

const NEEDS_MODEL = 'They need a model. Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or give --api-url and --model.';

export interface Entry extends Pick<Listing, 'name' | 'needsModel'> {
  staged: () => Promise<StagedCase>;
  arm: Arm;
  trial: number;
}

export interface Shared extends Pick<Stage, 'actionFolder' | 'caps' | 'signal'> {
  settings: WrittenSettings;
  out: string;
  fresh: boolean;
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
    const stage = { ...shared, path, folder: join(shared.out, 'plays', path), inputs, usesModel };
    const open = SETTINGS.filter(({ secret }) => !secret).map((setting) => inputs[setting.name]);
    const fingerprint = digestOf([], [shared.build, one.fingerprint, open, arm.forgets]);
    const kept = shared.fresh ? undefined : keptPlay(stage.folder, fingerprint);
    const play = kept ?? (await playAnew(one, stage, arm, fingerprint));
    Object.assign(result, {
      state: play.state,
      reason: play.reason,
      isKept: kept !== undefined,
      folder: `plays/${path}`,
    });

    const grade = one.grader(shared.judge);
    for (const outcome of play.rounds) result.rounds.push(await grade(outcome));
    return result;
  } catch (error) {
    return { ...result, ...endingFor(error, shared.signal) };
  }
}

async function playAnew(one: StagedCase, stage: Stage, arm: Arm, fingerprint: string): Promise<Play> {
  rmSync(stage.folder, { recursive: true, force: true });
  const play: Play = { version: 1, fingerprint, state: 'played', rounds: [] };
  try {
    for await (const outcome of one.play(stage, arm)) play.rounds.push(outcome);
  } catch (error) {
    const { state, reason } = endingFor(error, stage.signal);
    const where = state === 'error' ? `In ${roundName(one.suite, play.rounds.length)}: ` : '';
    Object.assign(play, { state, reason: where + reason });
  }
  keepPlay(stage.folder, play);
  return play;
}

function endingFor(error: unknown, signal: AbortSignal): { state: 'stopped' | 'error'; reason: string } {
  const cause: unknown = signal.aborted ? signal.reason : error;
  if (!signal.aborted && !(cause instanceof Stopped)) return { state: 'error', reason: oneLine(messageOf(cause)) };
  const why = cause instanceof Stopped ? cause.message : 'The eval was interrupted.';
  return { state: 'stopped', reason: `${why} Run the same command again to go on.` };
}
