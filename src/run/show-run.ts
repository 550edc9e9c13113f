import { randomUUID } from 'node:crypto';
import { App, namesAnApp } from '../app/app.js';
import { SetupError } from '../base/setup-error.js';
import { FIXED_FIELDS, REPORT_VERSION, reportSchema } from '../findings/report.js';
import type { Report } from '../findings/report.js';
import { Budget } from '../model/budget.js';
import { chooseModel } from '../model/choice.js';
import { checkSignIn, lacksPassword } from '../settings/credentials.js';
import { CONFIG_PATH } from '../settings/config-file.js';
import { readWish } from '../show/wish.js';
import { findStartingPoint } from './starting-point.js';
import { NothingToDo } from './nothing-to-do.js';
import { OutputFolder } from './output-folder.js';
import type { RunRequest, RunResult } from './request.js';
import { showInApp } from './showing.js';
import { journalIn, recordSpending, timesSince } from './run-records.js';
import { costCap, usageOf } from './spending.js';
import { filesToPublish, writeReport } from './write-report.js';

const UNREDACTED = new Set([...FIXED_FIELDS, 'by', 'lacks', 'after', 'before', 'difference', 'context']);

/** A run of `show`. It is no round: the pull request's ledger learns only what a model cost. */
export async function runShow(request: RunRequest): Promise<RunResult> {
  const { workspace, log, secrets, clock, signal, workflow } = request;
  const startedAt = clock.now();
  // Its own name keeps its folder and artifact apart from those of the job's rounds.
  const settings = { ...request.settings, name: `${request.settings.name}-show` };
  const wish = readWish(settings.show);
  if (!namesAnApp(settings)) throw new SetupError('There is no app to show it in. Set "url", "start" or "serve".');
  const choice = wish.readings.length > 0 ? chooseModel(settings, process.env) : undefined;
  secrets.add(choice?.apiKey);
  const { commit, pull, diff, earlier, blind } = await findStartingPoint(request);
  if (earlier.paused && !workflow?.requested) throw new NothingToDo('Outrider is paused on this pull request');
  if (pull?.fork && lacksPassword(settings)) throw new NothingToDo('there is no password to sign in with');
  checkSignIn(settings);

  const id = randomUUID();
  const folder = OutputFolder.open(settings.out, settings.name, workflow?.job);
  const journal = journalIn(folder, id, request);
  const whole = journal.begin('run', { name: settings.name, command: ['show'] });
  const saveFile = async (path: string, content: Uint8Array | string) => folder.save(path, content);
  const changedLines = diff?.changedLines ?? new Map<string, Set<number>>();
  const context = { settings, workspace, log, journal, clock, secrets, signal, saveFile, pull, earlier, changedLines };
  const budget = new Budget({ ...settings, maxCostUsd: costCap(context), clock });

  const app = new App(settings, log);
  let report: Report;
  try {
    // Without the earlier rounds, nobody knows what is left to spend.
    const models = { choice: blind ? undefined : choice, budget };
    const { shown, url, stop, pages, notes } = await showInApp(wish, app, context, models);
    const times = timesSince(startedAt, clock);
    const assembled: Report = {
      version: REPORT_VERSION,
      status: !shown.found ? 'failed' : shown.base?.state === 'unknown' ? 'partial' : 'complete',
      stop,
      run: { id, name: settings.name, ...times, url, commit, head: pull?.headSha, pull: pull?.number },
      sources: [],
      findings: [],
      ignored: [],
      coverage: { routes: pages.map((route) => ({ route, state: 'visited' })), gaps: [], examined: [] },
      shown,
      notes: [...request.notes, ...notes, ...budget.notes],
      usage: usageOf(budget),
    };
    report = reportSchema.parse(secrets.redactData(assembled, UNREDACTED));
    whole.end(signal.aborted ? 'stopped' : report.shown?.found ? 'passed' : 'failed', {
      status: report.status,
      stop: report.stop,
    });
    writeReport(folder, report, CONFIG_PATH, settings);
  } finally {
    await app.stop();
  }

  await recordSpending(report, pull, request);

  const failures = report.shown?.error ? [report.shown.error] : [];
  const result = { report, folder: folder.path, blocking: [], failures };
  if (!workflow || signal.aborted) return result;
  const { publishShown } = await import('../publish/shown.js');
  const files = filesToPublish(folder, report, settings);
  return { ...result, published: await publishShown({ ...context, ...workflow, ...files, report }) };
}
