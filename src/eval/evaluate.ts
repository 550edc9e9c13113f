import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { systemClock } from '../base/clock.js';
import type { Log } from '../base/log.js';
import type { Secrets } from '../base/secrets.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import { tryGit } from '../git/git.js';
import { chooseModel } from '../model/choice.js';
import { openModel } from '../model/model.js';
import type { Model } from '../model/model.js';
import { priceOf } from '../model/prices.js';
import { settingNamed } from '../settings/resolve.js';
import { secretValues } from '../settings/secret-values.js';
import type { WrittenSettings } from './cases/case.js';
import { findCases } from './cases/find.js';
import { withScratch } from './cases/scratch.js';
import { digestOf } from './digest.js';
import { writeJson } from './files.js';
import { modelJudge } from './grade/judge.js';
import type { Arm } from './play/arms.js';
import { Caps } from './play/caps.js';
import type { Limits } from './play/caps.js';
import { inputsOf, settingsOf } from './play/step.js';
import { evalPage } from './results/page.js';
import { resultOf } from './results/result.js';
import type { EvalResult, PlayResult } from './results/result.js';
import { playInWords } from './results/tables.js';
import { stageCase } from './stage-case.js';
import type { StagedCase } from './stage-case.js';
import { runTrial } from './trial.js';

export interface EvalRequest {
  paths: readonly string[];
  arms: readonly Arm[];
  trials: number;
  /** Plays that run at once. */
  jobs: number;
  beta: number;
  /** For every arm. */
  settings: WrittenSettings;
  judgeModel: string | undefined;
  /** On the whole eval. Each round also has its own. */
  limits: Limits;
  /** Play again what an earlier command has played. */
  fresh: boolean;
  /** For fetching real pull requests. */
  token: string | undefined;
  actionFolder: string;
  out: string;
  log: Log;
  secrets: Secrets;
  signal: AbortSignal;
}

/** Plays each case with each arm, grades the plays, and writes the result. */
export async function evaluate(request: EvalRequest): Promise<EvalResult> {
  const { arms, trials, out, log, secrets, signal } = request;
  if (!(await tryGit('.', ['--version']))) throw new SetupError('An eval needs git. Install it, and try again.');
  const listings = findCases(request.paths, { ...request, env: process.env, into: join(out, 'fetched') });
  for (const arm of arms) checkArm(arm, request);
  try {
    mkdirSync(out, { recursive: true });
  } catch (error) {
    throw new SetupError(`Cannot write to ${out}: ${messageOf(error)}. Name another folder with --out.`);
  }
  const caps = new Caps(request.limits);
  let opening: Promise<Model | undefined> | undefined;
  const judge = modelJudge({
    model: () => (opening ??= openJudge(request)),
    caps,
    file: join(out, 'verdicts.json'),
    signal,
  });
  const build = digestOf(null, [join(request.actionFolder, 'dist')], (name) => name === 'vendor');
  const shared = { ...request, caps, judge, build };

  const plays = await withScratch(async (scratch) => {
    const cases = listings.map((listing) => {
      let staging: Promise<StagedCase> | undefined;
      const stage = async () => stageCase(await listing.load(), join(scratch, listing.name));
      return { ...listing, staged: () => (staging ??= stage()) };
    });
    // Trial by trial, and the arms together, so that an eval which ends early still compares like with like.
    const trialNumbers = Array.from({ length: trials }, (_, index) => index + 1);
    const entries = trialNumbers.flatMap((trial) =>
      cases.flatMap((one) => arms.map((arm) => ({ ...one, arm, trial }))),
    );
    const results: PlayResult[] = [];
    const queue = entries.entries();
    async function work(): Promise<void> {
      for (const [index, entry] of queue) {
        const result = (results[index] = await runTrial(entry, shared));
        if (result.rounds.length > 0 || result.state === 'error') log.info(progressOf(result, request));
      }
    }
    await Promise.all(Array.from({ length: request.jobs }, work));
    return results;
  });

  const judgeId = (await opening?.catch(() => undefined))?.id ?? null;
  const measured = { build, arms: arms.map((arm) => describeArm(arm, request.settings)), judge: judgeId };
  const result = secrets.redactData(resultOf(plays, { beta: request.beta, trials, ...measured, usage: caps.spent }));
  writeJson(join(out, 'eval.json'), result);
  writeFileSync(join(out, 'eval.html'), evalPage(result));
  return result;
}

/** Throws for a model that cannot be used, and declares the arm's secrets. */
function checkArm(arm: Arm, { settings: flags, limits, secrets, log }: EvalRequest): void {
  const settings = settingsOf(inputsOf(flags, arm.settings));
  const choice = chooseModel(settings, process.env);
  for (const secret of [...secretValues(settings, process.env), choice?.apiKey]) secrets.add(secret);
  const isUnbounded = limits.maxTokens === Infinity && limits.maxTurns === Infinity;
  if (isUnbounded && choice && 'model' in choice && !priceOf(choice.model, choice.prices)) {
    log.warning(`${choice.model} has no known price, so no cost cap holds the eval. Give --prices, or --max-tokens.`);
  }
}

/** One judge for all arms: the model that the flags name, or else the first arm's that has one. */
async function openJudge({ settings, arms, judgeModel, log, secrets }: EvalRequest): Promise<Model | undefined> {
  for (const own of [...(settings.model ? [{}] : []), ...arms.map((arm) => arm.settings)]) {
    const given = settingsOf(inputsOf(settings, own, { model: judgeModel }));
    const choice = chooseModel({ ...given, recordReplies: undefined, playReplies: undefined }, process.env);
    if (choice) return openModel(choice, { log, secrets, clock: systemClock });
  }
  return undefined;
}

function describeArm({ name, settings, forgets }: Arm, flags: WrittenSettings): EvalResult['arms'][number] {
  const open = Object.entries(inputsOf(flags, settings)).filter(([setting]) => !settingNamed(setting)?.secret);
  return { name, settings: Object.fromEntries(open), forgets };
}

function progressOf(play: PlayResult, { arms, trials }: EvalRequest): string {
  const name = [play.case, arms.length > 1 && play.arm, trials > 1 && `trial ${play.trial}`].filter(Boolean).join(', ');
  return `${name}: ${playInWords(play)}${play.isKept ? ' (played before)' : ''}`;
}
