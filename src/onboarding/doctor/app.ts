import { App } from '../../app/app.js';
import { whyNotAnswering } from '../../app/reachability.js';
import { isLoopback } from '../../system/loopback.js';
import type { Log } from '../../base/log.js';
import { messageOf } from '../../base/setup-error.js';
import type { Settings } from '../../settings/settings.js';
import { fail, ok, warn } from './row.js';
import type { Verdict } from './row.js';

export async function checkBrowser({ browserPath, headed }: Settings, log: Log, signal: AbortSignal): Promise<Verdict> {
  const { ensureBrowser } = await import('../../browser/find-browser.js');
  const { launchBrowser } = await import('../../browser/launch.js');
  try {
    const path = await ensureBrowser({ browserPath, log, signal });
    await (await launchBrowser({ browserPath: path, headed, log, signal })).close();
    return ok(`${path} starts.`);
  } catch (error) {
    return fail('No browser starts.', messageOf(error));
  }
}

/** Builds, starts and stops the app just as a run does. */
export async function checkApp(settings: Settings, log: Log, signal: AbortSignal): Promise<Verdict> {
  const { setup, start, serve } = settings;
  const debug = (line: string) => log.debug(line);
  const app = new App(settings, { debug, info: debug, warning: debug });
  if (setup ?? start) log.info(`${' '.repeat(16)}${setup ? 'Building and starting' : 'Starting'} the app...`);
  try {
    const url = new URL(await app.open(signal));
    const limit = AbortSignal.any([signal, AbortSignal.timeout(settings.pageTimeout * 1000)]);
    const status = await statusAt(url, settings.headers, limit);
    if (status === undefined) {
      const problem = await whyNotAnswering(url, limit);
      // A run may reach a remote address through a proxy, which this request does not use.
      const verdict = isLoopback(url) ? fail : warn;
      if (problem) return verdict(`Cannot reach ${url.origin}: ${problem}.`, 'Check "url", and that the app is up.');
    } else if (status >= 400) return judgeStatus(url, status);
    if (serve) return ok(`${setup ? 'It builds, and its' : 'Its'} pages are served.`);
    return ok(start ? `It ${setup ? 'builds, ' : ''}starts and answers.` : `${url.origin} answers.`);
  } catch (error) {
    return fail(messageOf(error), adviceFor(messageOf(error)));
  } finally {
    await app.stop();
  }
}

async function statusAt(url: URL, headers: Settings['headers'], signal: AbortSignal): Promise<number | undefined> {
  const response = await fetch(url, { headers: { accept: 'text/html', ...headers }, redirect: 'manual', signal }).catch(
    () => undefined,
  );
  await response?.body?.cancel();
  return response?.status;
}

function judgeStatus({ pathname }: URL, status: number): Verdict {
  const text = `It answers ${status} at ${pathname}.`;
  if (status >= 500) return fail(text, "Read the app's log: it may lack a variable or its database.");
  return status === 401 || status === 403
    ? warn(text, 'Give it "headers", "storage-state", or "username" and "password", unless you have.')
    : fail(text, 'Set "url" to a page that exists.');
}

function adviceFor(problem: string): string {
  const missing = /(?<![\w.-])([\w.-]+): (?:command )?not found/.exec(problem)?.[1];
  return missing
    ? `Install ${missing}, or add what installs it to "setup".`
    : 'Correct the app or that setting. RUNNER_DEBUG=1 shows all that its commands print.';
}
