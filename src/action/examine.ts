import { SetupError } from '../base/setup-error.js';
import type { Usage } from '../findings/report.js';
import { NothingToDo } from '../run/nothing-to-do.js';
import { run } from '../run/run.js';
import type { Settings } from '../settings/settings.js';
import { fix } from './fix.js';
import { requestOf } from './preparation.js';
import type { Prepared, Step } from './preparation.js';
import { present, presentWithoutOutputs } from './present.js';
import { show } from './show.js';
import { stepNumber } from './step-number.js';

/** Of `max-minutes`, what is kept back for a `show` that follows a round. */
const SHOW_SHARE = 0.2;

/** Runs the step's commands, and gives the exit code. `show` is a run of its own, and leaves the outputs to a round. */
export async function examine(step: Step, prepared: Prepared): Promise<number> {
  const { settings } = prepared;
  if (settings.command.includes('fix')) {
    if (settings.command.length > 1)
      throw new SetupError('"fix" cannot share a step. Give it one of its own, after the one that finds the problem.');
    return present(await fix(step, prepared), settings, step.log);
  }
  const command = settings.command.filter((name) => name !== 'show');
  if (command.length === 0) return present(await show(step, prepared), settings, step.log);
  const shows =
    settings.show !== undefined && !settings.shard && (settings.command.includes('show') || command.includes('auto'));
  const forShow = shows ? settings.maxMinutes * SHOW_SHARE : 0;
  const forRound = { ...settings, command, maxMinutes: settings.maxMinutes - forShow };
  const round = await run(
    requestOf(step, { ...prepared, settings: forRound }, stepNumber(step.event.job, settings.name)),
  );
  const exitCode = await present(round, settings, step.log);
  if (!shows || step.signal.aborted) return exitCode;
  const left = { ...settings, ...capsAfter(round.report.usage, settings), maxMinutes: forShow };
  try {
    return Math.max(
      exitCode,
      await presentWithoutOutputs(await show(step, { ...prepared, settings: left }), settings, step.log),
    );
  } catch (error) {
    // Passed on, it would replace the round's exit code and outputs with those of an idle step.
    if (!(error instanceof NothingToDo)) throw error;
    step.log.info(`Nothing is shown: ${error.message}.`);
    return exitCode;
  }
}

function capsAfter(usage: Usage, { maxTurns, maxTokens, maxCost }: Settings): Partial<Settings> {
  return {
    maxTurns: Math.max(0, maxTurns - (usage.turns ?? 0)),
    maxTokens: Math.max(0, maxTokens - (usage.inputTokens ?? 0) - (usage.outputTokens ?? 0)),
    maxCost: Math.max(0, maxCost - (usage.costUsd ?? usage.leastCostUsd ?? 0)),
  };
}
