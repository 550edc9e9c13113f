import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { shortHash } from '../base/hash.js';
import { messageOf } from '../base/setup-error.js';
import { forecastSchema } from '../findings/forecast.js';
import type { Forecast, Job } from '../findings/forecast.js';
import { lookUpText, saveText } from '../github/cache.js';
import { JOURNAL_FILE } from '../journal/events.js';
import { forecastOf } from '../journal/forecast/forecast.js';
import { HISTORY_VERSION, historyText, parseHistory } from '../journal/forecast/history.js';
import { samplesInJournal } from '../journal/forecast/journal-samples.js';
import { kindOf, samplesLike } from '../journal/forecast/sample.js';
import type { Caps, Sample } from '../journal/forecast/sample.js';
import { comparisonInWords, forecastInWords, isReady } from '../journal/forecast/words.js';
import { cacheAccess } from './cache-access.js';
import { capsOf, jobOf } from './forecast-job.js';
import type { PlannedRun } from './forecast-job.js';
import type { OutputFolder } from './output-folder.js';
import type { RunRequest, Workflow } from './request.js';
import { costCap } from './spending.js';

const CACHE_FILE = '.history.json';
/** What a forecast may add to a run. The rest of three seconds is for work that no timer can interrupt. */
const PATIENCE_MS = { beforeTheRun: 1800, inAll: 2500 };

export interface Forecasting {
  /** For the data of the run's `begin`, which makes its journal a sample. */
  opening: { job?: Job; caps?: Caps; forecast?: Forecast | undefined };
  /** Once the run has its `end`: compares it with the forecast, and adds it to the history. Never throws. */
  close(folder: OutputFolder, run: string): Promise<void>;
}

/** Names the job and, in a workflow, prints what the cached history says of it. Never throws. */
export async function openForecast(planned: PlannedRun, request: RunRequest): Promise<Forecasting> {
  const { settings, workflow, log, clock } = request;
  const began = clock.now();
  const idle = { opening: {}, async close() {} };
  try {
    const job = await jobOf(planned, settings, () => branchLines(request));
    const caps = capsOf({ ...settings, maxCost: costCap({ settings, ...planned.startingPoint }) });
    if (!workflow) return { ...idle, opening: { job, caps } };

    const prefix = prefixOf(job, workflow, request);
    const history = await restoreHistory(prefix, request, began + PATIENCE_MS.beforeTheRun);
    // It goes into the report, which must stay valid whatever the cache held.
    const made = history && forecastSchema.parse(forecastOf(job, caps, history));
    log.info(made ? forecastInWords(made) : 'No forecast: the history of past runs could not be read from the cache.');
    // Saving now would put one run in the place of a history that may only be out of reach.
    if (!made) return { ...idle, opening: { job, caps } };

    const forecast = isReady(made) ? made : undefined;
    const left = PATIENCE_MS.inAll - (clock.now() - began);
    return {
      opening: { job, caps, forecast },
      close: (folder, run) =>
        addToHistory({ folder, run, prefix, history, forecast, deadline: clock.now() + left }, request).catch(
          (error: unknown) => log.debug(`The run was not added to the history: ${messageOf(error)}`),
        ),
    };
  } catch (error) {
    log.debug(`No forecast: ${messageOf(error)}`);
    return idle;
  }
}

interface FinishedRun {
  folder: OutputFolder;
  run: string;
  prefix: string;
  history: readonly Sample[];
  forecast: Forecast | undefined;
  deadline: number;
}

async function addToHistory({ folder, run, prefix, history, forecast, deadline }: FinishedRun, request: RunRequest) {
  // A cancelled job has only seconds left.
  if (request.signal.aborted) return;
  const outcome = samplesInJournal(join(folder.path, JOURNAL_FILE)).samples.find((sample) => sample.run === run);
  if (!outcome) return;
  if (forecast) request.log.info(comparisonInWords(forecast, outcome));
  const text = historyText(samplesLike(outcome, [...history, outcome]));
  // An entry cannot be replaced, so each run has a key of its own.
  await saveText(`${prefix}${run}`, text, accessUntil(deadline, request));
}

/** Undefined if there may be a history that this run cannot read. A damaged one is begun anew. */
async function restoreHistory(prefix: string, request: RunRequest, deadline: number): Promise<Sample[] | undefined> {
  const answer = await lookUpText([prefix], accessUntil(deadline, request));
  if (!answer) return undefined;
  const reading = parseHistory(answer.text ?? '');
  if ('samples' in reading) return reading.samples;
  return reading.trouble === 'newer' ? undefined : [];
}

/** Each kind has its own entry, so jobs that run side by side do not drop each other's samples. */
function prefixOf(job: Job, { step }: Workflow, { settings }: RunRequest): string {
  return `outrider-history-${HISTORY_VERSION}-${shortHash(settings.name, step, kindOf(job))}-`;
}

function accessUntil(deadline: number, request: RunRequest) {
  return { ...cacheAccess(request, CACHE_FILE), patienceMs: deadline - request.clock.now() };
}

/** The review itself says what is wrong with a branch that cannot be measured. */
function branchLines({ workspace, settings, signal }: RunRequest): Promise<number | undefined> {
  const patienceMs = PATIENCE_MS.beforeTheRun / 2;
  const counting = import('./branch-size.js').then(({ branchSize }) =>
    branchSize(workspace, settings.base, AbortSignal.timeout(patienceMs)),
  );
  return Promise.race([counting, pause(patienceMs, undefined, { signal, ref: false })]).catch(() => undefined);
}
