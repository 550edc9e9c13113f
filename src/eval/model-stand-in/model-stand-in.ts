import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { messageOf } from '../../base/setup-error.js';
import type { ProviderName } from '../../model/choice.js';
import type { TokenCounts } from '../../model/messages.js';
import { listenOnLoopback } from '../../system/loopback.js';
import { anthropicFormat } from './anthropic.js';
import { chatFormat } from './chat.js';
import type { Quirk } from './chat.js';
import type { Format } from './format.js';
import { countTokens, Meter } from './meter.js';
import { responsesFormat } from './responses.js';
import { askedIn } from './script.js';
import type { Asked, Script, ScriptedFault, ScriptedReply } from './script.js';

const DEFAULTS: Record<ProviderName, { model: string; keyPrefix: string }> = {
  anthropic: { model: 'claude-sonnet-5-5', keyPrefix: 'sk-ant-' },
  openai: { model: 'gpt-6.1-sol', keyPrefix: 'sk-proj-' },
  compatible: { model: 'local-model', keyPrefix: 'local-' },
};

export interface ModelStandInOptions {
  script: Script;
  /** The default is `anthropic`. */
  provider?: ProviderName;
  /** The model that its `settings` name. It serves only this and `otherModels`. */
  model?: string;
  otherModels?: readonly string[];
  keyless?: boolean;
  quirks?: readonly Quirk[];
}

export interface SeenRequest extends Asked {
  headers: IncomingHttpHeaders;
  body: unknown;
  /** Present once it has had a reply. */
  tokens?: TokenCounts;
}

/** A model's API on loopback, answered by a script. */
export class ModelStandIn {
  script: Script;
  /** Each request that reached the script. */
  readonly requests: SeenRequest[] = [];
  /** Why each of the others was turned away, and what the script threw. */
  readonly rejections: string[] = [];
  /** The settings that point a run at it. */
  readonly settings: { provider: ProviderName; model: string; apiKey: string | undefined; apiUrl: string };
  readonly #models: ReadonlySet<string>;
  readonly #format: Format;
  readonly #meter = new Meter();
  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch((error: unknown) => {
      const objection = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
      this.rejections.push(objection);
      send(response, 400, this.#format.invalid(objection));
    });
  });

  static async start(options: ModelStandInOptions): Promise<ModelStandIn> {
    const standIn = new ModelStandIn(options);
    const port = await listenOnLoopback(standIn.#server);
    standIn.settings.apiUrl = `http://127.0.0.1:${port}${standIn.settings.provider === 'anthropic' ? '' : '/v1'}`;
    return standIn;
  }

  private constructor({
    script,
    provider = 'anthropic',
    model,
    otherModels = [],
    keyless,
    quirks,
  }: ModelStandInOptions) {
    const apiKey = keyless ? undefined : DEFAULTS[provider].keyPrefix + randomBytes(16).toString('hex');
    this.script = script;
    this.settings = { provider, model: model ?? DEFAULTS[provider].model, apiKey, apiUrl: '' };
    this.#models = new Set([this.settings.model, ...otherModels]);
    this.#format = { anthropic: anthropicFormat(), openai: responsesFormat, compatible: chatFormat(new Set(quirks)) }[
      provider
    ];
  }

  /** The sums over all replies. */
  get tokens(): TokenCounts {
    const sum = (kind: keyof TokenCounts) => this.requests.reduce((all, { tokens }) => all + (tokens?.[kind] ?? 0), 0);
    return { input: sum('input'), cacheRead: sum('cacheRead'), cacheWrite: sum('cacheWrite'), output: sum('output') };
  }

  async close(): Promise<void> {
    const closed = once(this.#server.close(), 'close');
    this.#server.closeAllConnections();
    await closed;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method, url = '' } = request;
    const { apiKey } = this.settings;
    if (method !== 'POST' || url.split('?')[0] !== this.#format.path) {
      this.rejections.push(`no route ${method} ${url}`);
      return send(response, 404, this.#format.invalid('Not found'));
    }
    const body = await json(request);
    if (apiKey && headers.authorization !== `Bearer ${apiKey}`) return this.#turnAway(response, 'bad-key');
    const reading = this.#format.read(body, headers);
    if (!this.#models.has(reading.transcript.model)) return this.#turnAway(response, 'unknown-model');

    const seen: SeenRequest = { ...askedIn(reading.transcript), headers, body };
    const serial = this.requests.push(seen);
    const step = await this.script(seen);
    if ('fault' in step) return this.#fail(response, step);

    const length = step.outputTokens ?? countTokens([step.text, step.calls]);
    const reply: ScriptedReply = length > seen.maxOutputTokens ? { ...step, stop: 'cut-off' } : step;
    seen.tokens = {
      ...this.#meter.measure(seen.model, reading.pieces),
      output: Math.min(length, seen.maxOutputTokens),
    };
    // Chat Completions does not tell of cache writes.
    if (this.settings.provider === 'compatible') seen.tokens.cacheWrite = 0;
    send(response, 200, reading.write(reply, seen.tokens, serial));
  }

  #turnAway(response: ServerResponse, fault: 'bad-key' | 'unknown-model'): void {
    this.rejections.push(fault);
    this.#fail(response, { fault });
  }

  #fail(response: ServerResponse, { fault, headers }: ScriptedFault): void {
    if (fault === 'drop') response.destroy();
    else if (fault === 'garbage') response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Welcome</h1>');
    else if (fault !== 'hang') send(response, ...this.#format.fault(fault), headers);
  }
}

function send(response: ServerResponse, status: number, body: object, headers?: Record<string, string>): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
