import { join } from 'node:path';
import { App } from '../../app/app.js';
import { silentLog } from '../../base/log.js';
import type { Report } from '../../findings/report.js';
import { DEFAULT_SETTINGS } from '../../settings/settings.js';
import type { AppCase } from '../cases/case.js';
import type { Key } from '../cases/key.js';
import { Job } from '../runner/job.js';
import { startStandIn } from '../stand-in/stand-in.js';
import type { Outcome } from './play.js';
import { runStep } from './step.js';
import type { PlayContext } from './step.js';
import { effortOf, postOf } from './watcher.js';

export interface StagedApp extends AppCase {
  key: Key;
}

/** Two rounds: the app with its twin as the baseline, and then the twin. Each has servers and a stand-in of its own. */
export async function* playApp(one: StagedApp, context: PlayContext): AsyncGenerator<Outcome> {
  const { start, healthy } = one.app;
  for (const [name, command] of Object.entries({ app: start, twin: healthy })) {
    const appOf = (begin: string) =>
      new App({ ...DEFAULT_SETTINGS, start: begin, workingDirectory: one.folder }, silentLog);
    const [app, twin] = [appOf(command), appOf(healthy)];
    const github = await startStandIn({ files: { 'README.md': 'The app runs elsewhere.\n' } });
    try {
      const urls = { url: await app.open(context.signal), 'baseline-url': await twin.open(context.signal) };
      const { inputs, env } = signInFor(one.key);
      const own = { inputs: { command: 'scout', ...inputs, ...urls }, env };
      yield outcomeOf(
        await runStep(new Job(github, { name: 'workflow_dispatch' }), context, join(context.folder, name), own),
      );
    } finally {
      await Promise.all([app.stop(), twin.stop(), github.close()]);
    }
  }
}

function signInFor({ loginRoute, roles }: Key) {
  const variable = (index: number) => `ROLE_${index + 1}_PASSWORD`;
  const named = roles.map(
    ({ role, username }, index) => [role, { username, 'password-env': variable(index) }] as const,
  );
  const inputs = { 'login-url': loginRoute ?? '', roles: JSON.stringify(Object.fromEntries(named)) };
  const env = Object.fromEntries(roles.map(({ password }, index) => [variable(index), password]));
  return { inputs: roles.length > 0 ? inputs : {}, env };
}

function outcomeOf(report: Report): Outcome {
  const { routes } = report.coverage;
  const posted = report.findings.map((finding) => {
    const { title, message, selector, evidence, steps, expectation } = finding;
    const whole = JSON.stringify([title, message, selector, evidence, steps, expectation]);
    return { ...postOf(finding.id, finding), routes: finding.routes, evidence: whole };
  });
  const coverage = routes.length > 0 ? routes.filter(({ state }) => state !== 'skipped').length / routes.length : null;
  return { posted, held: [], closed: [], dismissed: [], coverage, ...effortOf(report) };
}
