import { setTimeout as pause } from 'node:timers/promises';
import type { Clock } from '../base/clock.js';
import type { Log } from '../base/log.js';
import type { Secrets } from '../base/secrets.js';
import type { Failure } from './failure.js';
import type { ModelRequest, Provider, Reply } from './messages.js';
import type { Halt } from './stop.js';

const RETRY_PAUSES_MS = [500, 1500, 4000];
const LONGEST_PAUSE_MS = 90_000;
/** After this many calls in a row have failed, the rest of the run would only fail the same way, slowly. */
const FAILED_CALLS_TO_GIVE_UP = 3;

export interface ModelContext {
  log: Log;
  secrets: Secrets;
  clock: Clock;
}

export interface Endpoint {
  model: string;
  provider: Provider;
  explain(thrown: unknown): Failure;
}

export interface CallOptions {
  signal: AbortSignal;
  deadline: number;
  /** Told of each try as it is sent, and again with its failure if it fails. */
  onTry(failure?: Failure): void;
}

/** Retries in place of the SDKs, which would retry a spent account and wait beyond the time cap. */
export class Caller {
  readonly #endpoint: Endpoint;
  readonly #context: ModelContext;
  #failedInARow = 0;
  #finalError: Halt | undefined;

  constructor(endpoint: Endpoint, context: ModelContext) {
    this.#endpoint = endpoint;
    this.#context = context;
  }

  /** Set once no call can succeed any more. */
  get finalError(): Halt | undefined {
    return this.#finalError;
  }

  /** Throws only when the signal aborts. */
  async call(request: ModelRequest, options: CallOptions): Promise<Reply | Halt> {
    const { signal, deadline } = options;
    const { log, secrets, clock } = this.#context;
    for (let retries = 0; !this.#finalError; retries++) {
      try {
        signal.throwIfAborted();
        options.onTry();
        const reply = await this.#endpoint.provider(request, signal);
        this.#failedInARow = 0;
        return reply;
      } catch (thrown) {
        signal.throwIfAborted();
        const explained = this.#endpoint.explain(thrown);
        const failure = { ...explained, message: secrets.redact(explained.message) };
        options.onTry(failure);
        const wait = pauseBefore(retries, failure);
        if (wait === undefined || clock.now() + wait >= deadline) return this.#giveUp(failure);
        log.debug(`${failure.message} Trying again in ${wait} ms.`);
        await pause(wait, undefined, { signal });
      }
    }
    return this.#finalError;
  }

  #giveUp({ kind, message }: Failure): Halt {
    if (kind === 'too-long' || kind === 'refusal') return { stop: kind, error: message };
    const halt: Halt = { stop: 'provider-error', error: message };
    if (kind === 'passing') this.#failedInARow++;
    if (kind === 'final' || this.#failedInARow >= FAILED_CALLS_TO_GIVE_UP) this.#finalError ??= halt;
    return halt;
  }
}

function pauseBefore(retries: number, { kind, waitMs }: Failure): number | undefined {
  const usual = RETRY_PAUSES_MS[retries];
  if (kind !== 'passing' || usual === undefined) return undefined;
  const wait = waitMs ?? usual;
  return wait <= LONGEST_PAUSE_MS ? wait : undefined;
}
