import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { folded } from '../base/log.js';
import type { Log } from '../base/log.js';
import { SetupError } from '../base/setup-error.js';
import type { Settings } from '../settings/settings.js';
import { freePort, isLoopback } from '../system/loopback.js';
import { startCommand } from '../system/shell-command.js';
import type { Ending, RunningCommand } from '../system/shell-command.js';
import { whyNotAnswering, whyNotListening } from './reachability.js';
import { serveFolder } from './static-server.js';

/** An app that an earlier step started in the background may need a moment more. */
const RUNNING_APP_WAIT_SECONDS = 5;
const POLL_MS = 200;

export type AppSettings = Pick<
  Settings,
  'url' | 'setup' | 'start' | 'serve' | 'workingDirectory' | 'routes' | 'setupTimeout' | 'startTimeout'
>;

export function namesAnApp({ url, start, serve }: AppSettings): boolean {
  return Boolean(url ?? start ?? serve);
}

/** The app under test, and whatever Outrider started for it. */
export class App {
  readonly #settings: AppSettings;
  readonly #folder: string;
  readonly #log: Log;
  readonly #env: Record<string, string>;
  readonly #stops: (() => Promise<void>)[] = [];
  #building: Promise<void> | undefined;
  #crash: string | undefined;

  /** `env` is added to the environment of its commands. */
  constructor(settings: AppSettings, log: Log, env: Record<string, string> = {}) {
    this.#env = env;
    this.#settings = settings;
    this.#folder = resolve(settings.workingDirectory ?? '.');
    this.#log = log;
  }

  /** Builds and starts the app as the settings say, and gives its address once it answers. */
  async open(signal: AbortSignal): Promise<string> {
    const { start, serve } = this.#settings;
    const url = this.#address();
    await this.build(signal);
    if (url === undefined) return this.#serve(resolve(this.#folder, serve ?? '.'));
    return start ? this.#start(start, url, signal) : this.#findRunning(url, signal);
  }

  /** Runs `setup`, once however often it is asked for. */
  async build(signal: AbortSignal): Promise<void> {
    const { setup } = this.#settings;
    if (!isFolder(this.#folder)) throw new SetupError(`"working-directory" is ${this.#folder}, which is not a folder.`);
    if (setup) await (this.#building ??= folded(this.#log, `Setting up: ${setup}`, () => this.#setUp(setup, signal)));
  }

  /** How the started app died, with its last output, if it has. */
  get crash(): string | undefined {
    return this.#crash;
  }

  async stop(): Promise<void> {
    await Promise.all(this.#stops.splice(0).map((stop) => stop()));
  }

  /** The address to wait for; undefined for a served folder. */
  #address(): string | undefined {
    const { url, start, serve } = this.#settings;
    if (serve && (url ?? start)) {
      throw new SetupError(
        `"serve" takes the place of "${url ? 'url' : 'start'}": keep one of them. To begin at a page, name it in "routes".`,
      );
    }
    if (serve) return undefined;
    if (url?.includes('{port}') && !start) throw new SetupError('"url" holds {port}, which needs a "start" command.');
    if (url) return url;
    if (start?.includes('{port}')) return 'http://localhost:{port}/';
    throw new SetupError(
      start
        ? '"start" needs "url", the address at which the app will answer, such as http://localhost:3000.'
        : 'There is no app to visit. Set "url" for a running app, "start" and "url" to start one, or "serve" for a folder.',
    );
  }

  async #setUp(command: string, signal: AbortSignal): Promise<void> {
    const running = startCommand(command, {
      cwd: this.#folder,
      env: this.#env,
      onLine: (line) => this.#log.info(`  ${line}`),
    });
    this.#stops.push(() => running.stop());
    const seconds = this.#settings.setupTimeout;
    const ending = await Promise.race([running.ended, sleep(seconds * 1000, undefined, { signal, ref: false })]);
    if (!ending)
      throw failure(
        `"setup" did not finish within ${seconds} s. Raise "setup-timeout", or move a server to "start".`,
        running,
      );
    if (!ending.succeeded) throw failure(`"setup" ${ending.description}.`, running);
  }

  async #serve(folder: string): Promise<string> {
    if (!isFolder(folder)) {
      throw new SetupError(
        `"serve" is ${folder}, which is not a folder. Check out the repository, or build it with "setup".`,
      );
    }
    const server = await serveFolder(folder);
    this.#stops.push(() => server.close());
    const first = server.firstPage === '/' ? '/' : (this.#settings.routes[0] ?? server.firstPage);
    if (!first)
      throw new SetupError(`"serve" is ${folder}, which holds no HTML page. Name the folder of the built site.`);
    this.#log.info(`Serving ${this.#settings.serve}`);
    return new URL(first, server.url).href;
  }

  async #start(template: string, address: string, signal: AbortSignal): Promise<string> {
    const port = `${template} ${address}`.includes('{port}') ? String(await freePort()) : undefined;
    const [command = '', url = ''] = [template, address].map((text) => text.replaceAll('{port}', port ?? ''));
    if (isLoopback(new URL(url)) && !(await whyNotAnswering(new URL(url), abortAfter(2, signal)))) {
      throw new SetupError(
        `Something already answers at ${url}, so "start" would not be what is examined. ` +
          'Stop it, put {port} in "start" and "url", or leave "start" out.',
      );
    }
    this.#log.info(`Starting the app: ${command}`);
    const env = { ...this.#env, BROWSER: 'none', ...(port && { PORT: port }) };
    const running = startCommand(command, { cwd: this.#folder, env, onLine: (line) => this.#log.debug(line) });
    const died = new AbortController();
    let ending: Ending | undefined;
    this.#stops.push(() => running.stop());
    void running.ended.then((result) => {
      ending = result;
      // A command that succeeds may have left the app running, as `docker compose up -d` does.
      if (result.succeeded) return;
      this.#crash = failure(`"start" ${result.description}.`, running).message;
      died.abort();
    });

    const seconds = this.#settings.startTimeout;
    const problem = await poll(whyNotAnswering, url, abortAfter(seconds, signal, died.signal));
    signal.throwIfAborted();
    if (ending && problem)
      throw failure(`"start" ${ending.description}, and the app never answered at ${url}.`, running);
    if (problem) {
      throw failure(
        `The app was not ready at ${url} after ${seconds} s: ${problem}. Check "url", or raise "start-timeout".`,
        running,
      );
    }
    return url;
  }

  async #findRunning(url: string, signal: AbortSignal): Promise<string> {
    // A remote address may be reachable only through a proxy, which is the browser's business.
    if (!isLoopback(new URL(url))) return url;
    const problem = await poll(whyNotListening, url, abortAfter(RUNNING_APP_WAIT_SECONDS, signal));
    signal.throwIfAborted();
    if (problem)
      throw new SetupError(`Cannot reach ${url}: ${problem}. Start the app first, or give its command as "start".`);
    return url;
  }
}

/** Asks until there is no problem or the signal aborts, and gives the last real problem. */
async function poll(ask: typeof whyNotAnswering, url: string, signal: AbortSignal): Promise<string | undefined> {
  let problem = await ask(new URL(url), signal);
  while (problem && !signal.aborted) {
    await sleep(POLL_MS);
    const next = await ask(new URL(url), signal);
    if (!next || !signal.aborted) problem = next;
  }
  return problem;
}

function abortAfter(seconds: number, ...signals: AbortSignal[]): AbortSignal {
  // A timer of our own, because a signal from AbortSignal.timeout can be collected while only `any` holds it.
  const limit = new AbortController();
  setTimeout(() => limit.abort(), seconds * 1000).unref();
  return AbortSignal.any([limit.signal, ...signals]);
}

function failure(message: string, running: RunningCommand): SetupError {
  const output = running.lastOutput();
  return new SetupError(output ? `${message} Its last output:\n${output}` : `${message} It printed nothing.`);
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
