import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { namesAnApp } from '../../app/app.js';
import type { Log } from '../../base/log.js';
import { messageOf } from '../../base/setup-error.js';
import { count } from '../../base/text.js';
import { readStorageState } from '../../browser/launch.js';
import { loadBrief } from '../../playtest/brief.js';
import { configPaths } from '../../run/local-config.js';
import { workersFor } from '../../scout/expedition.js';
import { accountsOf, checkSignIn } from '../../settings/credentials.js';
import { combineSettings } from '../../settings/resolve.js';
import type { Settings } from '../../settings/settings.js';
import { checkApp, checkBrowser } from './app.js';
import { checkKey } from './key.js';
import { checkDisk, checkGit, checkNode, checkWorkers } from './machine.js';
import { fail, ok, skip } from './row.js';
import type { Row, Verdict } from './row.js';
import { checkToken } from './token.js';
import { checkWorkflows } from './workflows.js';

export interface DoctorRequest {
  workspace: string;
  flags: Partial<Settings>;
  /** Reads the settings as a run does, and throws as it does. */
  load(): Promise<Settings>;
  env: NodeJS.ProcessEnv;
  log: Log;
  signal: AbortSignal;
}

/** Gives each row as soon as it is known, the slow ones last. One failure does not hide the others. */
export async function* doctor(request: DoctorRequest): AsyncGenerator<Row> {
  const { workspace, flags, env, log, signal } = request;
  const loaded = await request.load().catch(messageOf);
  const isUnread = typeof loaded === 'string';
  const settings = isUnread ? combineSettings(flags) : loaded;
  const key = checkKey(settings, env);
  const hasApp = namesAnApp(settings);

  function withoutApp(): Verdict {
    if (isUnread) return skip('Not checked until the config can be read.');
    if (settings.program) return skip('None. Personas play the text program, which was not started.');
    if (settings.verify.length + settings.reports.length > 0) return skip('None. The verify lanes were not run.');
    if (key.state === 'ok' || settings.sarif.length > 0) return skip('None, so only the diff is reviewed.');
    return fail('There is no app to visit, and no key to review with.', 'Run "outrider init", or give --url.');
  }

  const checks: Record<string, () => Verdict | Verdict[] | Promise<Verdict>> = {
    Node: () => checkNode(),
    git: () => checkGit(workspace),
    Config: () => (isUnread ? fail('It cannot be read.', loaded) : checkConfig(workspace, settings)),
    Workflow: () => checkWorkflows(workspace, settings),
    Token: () => checkToken(settings.githubToken, workspace, env, log),
    Key: () => key,
    Disk: () => checkDisk(settings.out),
    Workers: () => checkWorkers(workersFor({ settings })),
    Browser: () => (hasApp ? checkBrowser(settings, log, signal) : skip('Not needed without an app to visit.')),
    App: () => (hasApp && !isUnread ? checkApp(settings, log, signal) : withoutApp()),
  };
  for (const [name, check] of Object.entries(checks)) {
    const verdicts = await Promise.resolve()
      .then(check)
      .catch((error: unknown) => fail('The check did not pass.', messageOf(error)));
    if (signal.aborted) return;
    for (const verdict of [verdicts].flat()) yield { name, ...verdict };
  }
}

async function checkConfig(workspace: string, settings: Settings): Promise<Verdict> {
  checkSignIn(settings);
  loadBrief(settings);
  for (const { storageState } of accountsOf(settings)) if (storageState) await readStorageState(storageState);
  const path = configPaths(settings.config).find((candidate) => existsSync(resolve(workspace, candidate)));
  return path ? ok(`${path} is valid.`) : skip('There is no config file, so flags and defaults apply.');
}

export function conclusion(rows: readonly Row[]): string {
  const [failed = 0, warned = 0] = ['fail', 'warn'].map((own) => rows.filter(({ state }) => state === own).length);
  if (failed > 0) return `${count(failed, 'check')} failed. Fix that, and run "outrider doctor" again.`;
  const visits = rows.some(({ name, state }) => name === 'App' && state !== 'skip');
  return `Ready${warned > 0 ? `, with ${count(warned, 'warning')}` : ''}.${visits ? ' Next: outrider scout' : ''}`;
}
