import { randomUUID } from 'node:crypto';
import { SetupError } from '../base/setup-error.js';
import { FIXED_FIELDS, REPORT_VERSION, reportSchema } from '../findings/report.js';
import type { Report } from '../findings/report.js';
import { isMended } from '../findings/fix.js';
import type { CommandComment } from '../github/event.js';
import { proofKindOf } from '../fix/checks.js';
import { fix } from '../fix/fix.js';
import type { FixResult } from '../fix/fix.js';
import type { FixModels } from '../fix/fix-models.js';
import { Budget } from '../model/budget.js';
import { chooseModel } from '../model/choice.js';
import type { ModelChoice } from '../model/choice.js';
import { openModel } from '../model/model.js';
import type { Model } from '../model/model.js';
import { CONFIG_PATH } from '../settings/config-file.js';
import { checkSignIn } from '../settings/credentials.js';
import type { SourceContext } from '../source/context.js';
import { objectionToProbes } from './checkout-guard.js';
import { subjectOf } from './fix-subject.js';
import { findStartingPoint } from './starting-point.js';
import { openForecast } from './forecasting.js';
import { OutputFolder } from './output-folder.js';
import type { RunRequest, RunResult } from './request.js';
import { journalIn, recordSpending, timesSince } from './run-records.js';
import { costCap, usageOf } from './spending.js';
import { filesToPublish, writeReport } from './write-report.js';

/**
 * A run of `fix`. It is no round. In a terminal it adds to the output folder, whose report says what there is to fix.
 * `answers`: the comment that asked for it.
 */
export async function runFix(request: RunRequest, answers?: CommandComment): Promise<RunResult> {
  const { workspace, log, secrets, clock, signal, workflow } = request;
  const startedAt = clock.now();
  const settings = workflow ? { ...request.settings, name: `${request.settings.name}-fix` } : request.settings;
  const choice = chooseModel(settings, process.env);
  secrets.add(choice?.apiKey);
  const objection = objectionToProbes(workflow?.target.pull);
  if (objection) throw new SetupError(objection);
  const { commit, pull, diff, earlier, blind } = await findStartingPoint(request);
  if (blind)
    throw new SetupError('The earlier rounds could not be read, so nobody knows what is left to spend. Ask again.');
  const before = OutputFolder.reportIn(settings.out, workflow?.job);
  const finding = subjectOf(settings, before, pull && earlier);
  if (['replay', 'persona'].includes(proofKindOf(finding, settings))) checkSignIn(settings);

  const id = randomUUID();
  const folder = workflow
    ? OutputFolder.open(settings.out, settings.name, workflow.job)
    : OutputFolder.reopen(settings.out, settings.name);
  const journal = journalIn(folder, id, request);
  const forecasting = await openForecast({ plan: { fix: choice }, startingPoint: { pull, diff, earlier } }, request);
  const whole = journal.begin('run', { name: settings.name, command: ['fix'], id: finding.id, ...forecasting.opening });
  const saveFile = async (path: string, content: Uint8Array | string) => folder.save(path, content);
  const shared = { settings, workspace, log, journal, clock, secrets, signal, saveFile, pull, earlier };
  const context = { ...shared, changedLines: new Map(), deadline: Infinity, keepPartial() {} };
  const { models, budget } = modelsFor(choice, context);

  const reportOf = ({ fix: made, stop }: Pick<FixResult, 'stop'> & Partial<FixResult>): Report => ({
    sources: [],
    findings: [finding],
    ignored: [],
    coverage: { routes: [], gaps: [], examined: [] },
    ...(!workflow && before),
    version: REPORT_VERSION,
    status: stop === 'done' ? 'complete' : 'partial',
    stop,
    run: { id, name: settings.name, ...timesSince(startedAt, clock), commit, head: pull?.headSha, pull: pull?.number },
    fix: made,
    notes: [...request.notes, ...budget.notes],
    usage: usageOf(budget),
    forecast: forecasting.opening.forecast,
  });
  let result: FixResult;
  try {
    log.info(`Fixing ${finding.id}: ${finding.title}`);
    result = await fix(finding, models, context);
  } catch (error) {
    whole.end(signal.aborted ? 'stopped' : 'failed');
    await recordSpending(reportOf({ stop: 'could-not-start' }), pull, request);
    throw error;
  }
  const report = reportSchema.parse(secrets.redactData(reportOf(result), FIXED_FIELDS));
  const ending = { fix: result.fix.outcome, attempts: result.fix.attempts, stop: result.stop };
  whole.end(signal.aborted ? 'stopped' : isMended(result.fix) ? 'passed' : 'failed', ending);
  writeReport(folder, report, settings.sarifAnchor ?? CONFIG_PATH, settings);
  await recordSpending(report, pull, request);
  await forecasting.close(folder, id);

  const failures = report.stop === 'provider-error' && !result.fix.patch ? [report.fix?.account.join(' ') ?? ''] : [];
  const done = { report, folder: folder.path, blocking: [], failures };
  if (!workflow || signal.aborted) return done;
  const { publishFix } = await import('../publish/fix.js');
  const files = filesToPublish(folder, report, settings);
  const offer = { changes: result.changes, answers, rounds: request.settings.name };
  return { ...done, published: await publishFix({ ...shared, ...workflow, ...files, diff, report }, offer) };
}

function modelsFor(choice: ModelChoice | undefined, context: SourceContext): { models: FixModels; budget: Budget } {
  const { settings, clock } = context;
  let [excluded, since] = [0, undefined as number | undefined];
  // It stands still while a check runs.
  const modelClock = { now: () => (since ?? clock.now()) - excluded };
  const budget = new Budget({ ...settings, maxCostUsd: costCap(context), clock: modelClock });
  const own = { ...context, clock: modelClock };
  const { fixModel: model } = settings;
  let opening: Promise<Model> | undefined;
  const models: FixModels = {
    share: budget.share({ deadline: clock.now() + settings.maxMinutes * 60_000 }),
    async open() {
      if (!choice) throw new SetupError('"fix" needs a model. Set "api-key" (or "api-url" and "model").');
      return (await (opening ??= openModel(choice, own))).apart();
    },
    stronger:
      model && choice && choice.provider !== 'playback'
        ? () => openModel({ ...choice, model, recordTo: undefined }, own)
        : undefined,
    async untimed(work) {
      const began = (since = clock.now());
      try {
        return await work();
      } finally {
        [excluded, since] = [excluded + clock.now() - began, undefined];
      }
    },
  };
  return { models, budget };
}
