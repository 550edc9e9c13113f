import { groupBy } from '../base/group.js';
import { SetupError } from '../base/setup-error.js';
import { listSome } from '../base/text.js';
import type { Job } from '../findings/forecast.js';
import { forecastOf } from '../journal/forecast/forecast.js';
import { gatherSamples } from '../journal/forecast/gather.js';
import { distinct, kindOf } from '../journal/forecast/sample.js';
import type { Sample } from '../journal/forecast/sample.js';
import { forecastInWords } from '../journal/forecast/words.js';
import { capsOf } from '../run/forecast-job.js';
import { EXIT } from '../run/shell.js';
import { wholeNumber } from '../settings/values.js';
import { numberOption } from './arguments.js';
import type { Invocation } from './arguments.js';
import { localSettings } from './local-settings.js';
import type { Shell } from './terminal.js';

/** Prints a forecast for each kind of run in the folders. */
export async function forecastCommand(
  { paths: folders, flags, options }: Invocation,
  { log, print, printJson, secrets }: Shell,
): Promise<number> {
  const { json, only } = options;
  const amount = numberOption(options, 'size', wholeNumber(0));
  const caps = capsOf((await localSettings(flags, secrets)).settings);
  const { samples, skipped } = gatherSamples(folders);
  for (const { path, why } of skipped) log.warning(`Skipped in ${path}: ${why}`);
  if (samples.length === 0) {
    throw new SetupError('No run was found. Name output folders such as outrider-out, or unpacked artifacts.');
  }

  const command = only
    ?.toLowerCase()
    .split(/[\s,+]+/)
    .filter(Boolean)
    .sort()
    .join('+');
  const wanted = distinct(samples).filter(
    (sample) => (!command || sample.command === command) && (!flags.model || sample.model === flags.model),
  );
  const forecasts = [...groupBy(wanted, kindOf).values()]
    .flatMap((runs) => jobLike(runs, amount) ?? [])
    .map((job) => forecastOf(job, caps, wanted))
    .sort((a, b) => b.samples - a.samples);
  if (amount !== undefined && forecasts.length > 0 && forecasts.every((forecast) => !forecast.size)) {
    log.warning('--size has no effect: too few of these runs have a size.');
  }

  if (json) printJson({ version: 1, caps, forecasts, skipped });
  else print(forecasts.map(forecastInWords).join('\n\n') || noMatch(samples));
  return EXIT.passed;
}

function jobLike(runs: readonly Sample[], amount: number | undefined): Job | undefined {
  const [newest, unit] = [runs.at(-1), runs.findLast(({ size }) => size)?.size?.unit];
  return newest && { ...newest, size: amount === undefined || unit === undefined ? null : { amount, unit } };
}

function noMatch(samples: readonly Sample[]): string {
  const kinds = new Set(samples.map(({ command, model }) => `${command} with ${model ?? 'no model'}`));
  return `No forecast yet: no run matches. There are runs of ${listSome([...kinds])}.`;
}
