import type { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { type Answer, HELD_ANSWER, sendAnswer, sendNetworkError } from './answers.js';
import { isAsset } from './assets.js';
import { describeFailure } from './failure.js';
import { endToEndHeaders, type HeaderList } from './headers.js';
import { creates, type Ownership } from './ownership.js';
import type { ProxyHandlers } from './proxy-server.js';
import { belongsToApp, readTest } from './reads.js';
import { peekBody, refuseUpgrade, relayResponse, relayUpgrade, upgradeHeaders } from './relay.js';
import { renewalIn } from './renewal.js';
import { SocketGate } from './socket-gate.js';
import { isHotReload } from './socket-habits.js';
import type {
  Decide,
  Failure,
  Guard,
  GuardPolicy,
  GuardRequest,
  HeldRequest,
  HoldReason,
  WireRequest,
} from './types.js';
import type { Upstream } from './upstream.js';

const REMEMBERED_FAILURES = 2000;

type Verdict = { action: 'pass'; creates?: true } | { action: 'fail' } | ({ action: 'answer' } & Answer);

/** Decides on each request that reaches a context's proxy, and carries the decision out. */
export class ProxyGuard implements Guard, ProxyHandlers {
  readonly held: HeldRequest[] = [];
  readonly #listeners = new Set<(request: HeldRequest) => void>();
  readonly #interceptors = new Set<Decide>();
  readonly #failures = new Map<string, Failure>();
  readonly #sockets = new SocketGate();
  readonly #policy: GuardPolicy;
  readonly #ownership: Ownership;
  readonly #upstream: Upstream;
  readonly #isRead: (request: WireRequest) => boolean;
  /** The app has answered 401 since the latest action. */
  #wasTurnedAway = false;

  constructor(policy: GuardPolicy, ownership: Ownership, upstream: Upstream) {
    this.#policy = policy;
    this.#ownership = ownership;
    this.#upstream = upstream;
    this.#isRead = readTest(policy);
  }

  onHeld(listener: (request: HeldRequest) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  intercept(decide: Decide): () => void {
    this.#interceptors.add(decide);
    return () => void this.#interceptors.delete(decide);
  }

  noteAction(): void {
    this.#sockets.noteAction();
    this.#wasTurnedAway = false;
  }

  failureOf(address: string): Failure | undefined {
    const url = URL.parse(address.replace(/^ws/, 'http'));
    return url ? this.#failures.get(keyOf(url)) : undefined;
  }

  async request(url: URL, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { socket, method = 'GET', headers } = incoming;
    const signal = abortedOnClose(response, () => !response.writableEnded);
    const request = { method, url, headers, ...(await peekBody(incoming)) };
    this.#sockets.noteRequest(request);
    const verdict = await this.#judge(request);
    // The browser reads no answer until it has sent everything.
    if (verdict.action !== 'pass') incoming.resume();
    if (verdict.action === 'fail') return sendNetworkError(socket);
    if (verdict.action === 'answer') return sendAnswer(response, request, verdict);

    try {
      const outgoing = this.#headersFor(url, incoming);
      if (verdict.creates) outgoing.push(['Accept-Encoding', 'identity']);
      const body = request.bodyIsWhole ? request.body : incoming;
      const reply = await this.#upstream.send({ method, url, headers: outgoing, body, signal });
      this.#failures.delete(keyOf(url));
      this.#wasTurnedAway ||= reply.response.statusCode === 401 && belongsToApp(this.#policy, url);
      if (verdict.creates) this.#ownership.learn(request, reply.response);
      await relayResponse(reply.response, response, this.#policy.keepsAssets && isAsset(request, reply.response));
    } catch (error) {
      if (signal.aborted) return;
      this.#noteFailure(url, describeFailure(error));
      incoming.resume();
      if (response.headersSent) socket.destroySoon();
      else sendNetworkError(socket);
    }
  }

  async upgrade(url: URL, incoming: IncomingMessage, socket: Duplex): Promise<void> {
    const signal = abortedOnClose(socket, () => true);
    const request = { method: 'GET', url, headers: incoming.headers, body: Buffer.alloc(0), bodyIsWhole: true };
    const verdict = await this.#judge(request);
    if (verdict.action === 'fail') return sendNetworkError(socket);
    if (verdict.action === 'answer') return refuseUpgrade(socket, verdict.status);

    try {
      const isFree = this.#policy.writes === 'all' || isHotReload(request);
      const filter = isFree ? undefined : this.#sockets.open(() => this.#hold({ ...request, method: 'WS' }, 'socket'));
      // A compressed message can be neither read nor left out.
      const headers = [...this.#headersFor(url, incoming), ...upgradeHeaders(incoming)].filter(
        ([name]) => isFree || name.toLowerCase() !== 'sec-websocket-extensions',
      );
      const { response, upgraded } = await this.#upstream.send({ ...request, headers, signal });
      this.#failures.delete(keyOf(url));
      if (upgraded) return relayUpgrade(response, upgraded, socket, filter);
      response.destroy();
      refuseUpgrade(socket, response.statusCode ?? 400);
    } catch (error) {
      if (!signal.aborted) this.#noteFailure(url, describeFailure(error));
      sendNetworkError(socket);
    }
  }

  async #judge(wire: WireRequest): Promise<Verdict> {
    if (isBrowsersOwn(wire) && !belongsToApp(this.#policy, wire.url)) return { action: 'fail' };
    const request = { ...wire, isWrite: !this.#isRead(wire) };
    // Ahead of the interceptors, because a refresh that is held or failed signs the visitor out.
    const mayRenew = this.#policy.isSignedIn && request.isWrite && belongsToApp(this.#policy, wire.url);
    if (mayRenew && this.#renewsSession(wire)) return { action: 'pass' };
    for (const decide of [...this.#interceptors].reverse()) {
      const decision = await decide(request);
      if (!decision) continue;
      if (decision.action === 'hold') return this.#hold(request, 'intercepted');
      if (decision.action === 'fail')
        this.#noteFailure(wire.url, { kind: 'injected', message: 'Outrider failed it on purpose' });
      return decision;
    }
    return this.#applyPolicy(request);
  }

  #renewsSession(request: WireRequest): boolean {
    const renewal = renewalIn(request);
    return renewal === 'certain' || (renewal === 'named' && (this.#sockets.isUntouched || this.#wasTurnedAway));
  }

  #applyPolicy(request: GuardRequest): Verdict {
    const { writes, neverRequest } = this.#policy;
    if (neverRequest?.(request.url)) return this.#hold(request, 'never-request');
    if (!request.isWrite || writes === 'all') return { action: 'pass' };
    if (!belongsToApp(this.#policy, request.url)) return this.#hold(request, 'third-party');
    if (writes === 'none') return this.#hold(request, 'write');
    if (this.#ownership.owns(request)) return { action: 'pass' };
    return creates(request) ? { action: 'pass', creates: true } : this.#hold(request, 'not-own');
  }

  #hold(request: WireRequest, reason: HoldReason): Verdict {
    const held = { method: request.method, url: request.url.href, referer: request.headers.referer, reason };
    this.held.push(held);
    for (const listener of this.#listeners) listener(held);
    return { action: 'answer', ...HELD_ANSWER };
  }

  /** Node keeps the last of two headers with one name, so the user's win; only cookies are joined. */
  #headersFor(url: URL, incoming: IncomingMessage): HeaderList {
    const { appOrigin, headers } = this.#policy;
    const added = url.origin === URL.parse(appOrigin)?.origin ? Object.entries(headers) : [];
    const { cookie } = incoming.headers;
    const joined = added.map(([name, value]): HeaderList[number] =>
      cookie && name.toLowerCase() === 'cookie' ? [name, `${value}; ${cookie}`] : [name, value],
    );
    return [...endToEndHeaders(incoming), ...joined];
  }

  #noteFailure(url: URL, failure: Failure): void {
    this.#failures.set(keyOf(url), failure);
    const [oldest] = this.#failures.keys();
    if (oldest && this.#failures.size > REMEMBERED_FAILURES) this.#failures.delete(oldest);
  }
}

/** A request that no page caused, such as the browser calling one of its maker's services. */
function isBrowsersOwn({ headers }: WireRequest): boolean {
  return headers['sec-fetch-site'] === 'none' && headers['sec-fetch-mode'] === 'no-cors' && !headers.referer;
}

function keyOf(url: URL): string {
  return url.origin + url.pathname + url.search;
}

function abortedOnClose(connection: EventEmitter, isEarly: () => boolean): AbortSignal {
  const controller = new AbortController();
  connection.once('close', () => isEarly() && controller.abort());
  return controller.signal;
}
