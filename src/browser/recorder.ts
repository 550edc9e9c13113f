import type { CDPSession } from 'playwright-core';
import { consoleEvent, exceptionEvent, framesOf } from './error-events.js';
import { wasHeld } from './guard/answers.js';
import type { Guard } from './guard/types.js';
import type { ErrorEvent, PageEvents, RequestEvent } from './page-events.js';

/** A page that loops can log and fetch without end. */
const MOST_REQUESTS = 3000;
const MOST_ERRORS = 200;
const MOST_ADDRESSES = 200;

/** Writes down what one tab requests, throws and logs. */
export class Recorder {
  readonly #requests = new Map<string, RequestEvent>();
  readonly #errors = new Map<number | string, ErrorEvent>();
  readonly #addresses = new Set<string>();

  constructor(cdp: CDPSession, mainFrameId: string, guard: Guard) {
    this.#watchRequests(cdp, mainFrameId, guard);
    // The browser believes that a message was sent, so only the guard can tell that it was not.
    const stopListening = guard.onHeld(({ method, url, reason }) => {
      if (reason !== 'socket' || this.#requests.size >= MOST_REQUESTS) return;
      const held = { method, url, finalUrl: url, type: 'fetch', state: 'finished', status: 405, held: true } as const;
      this.#requests.set(`message ${guard.held.length}`, {
        ...held,
        isNavigation: false,
        speculative: false,
        stack: [],
      });
    });
    cdp.on('close', stopListening);
    cdp.on('Runtime.exceptionThrown', ({ exceptionDetails }) => {
      this.#addError(exceptionDetails.exceptionId, exceptionEvent(exceptionDetails));
    });
    // A rejection that gets its handler late was not uncaught after all.
    cdp.on('Runtime.exceptionRevoked', ({ exceptionId }) => this.#errors.delete(exceptionId));
    cdp.on('Runtime.consoleAPICalled', ({ type, args, stackTrace }) => {
      if (type !== 'error') return;
      const event = consoleEvent(args, stackTrace);
      this.#addError(event.text, event);
    });
    cdp.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
      if (frameId === mainFrameId) this.noteAddress(url);
    });
  }

  get requests(): readonly RequestEvent[] {
    return [...this.#requests.values()];
  }

  /** The request for the document that the tab shows, or tried to. A download that a page starts leaves it there. */
  get navigation(): RequestEvent | undefined {
    const all = this.requests.filter(({ isNavigation }) => isNavigation);
    return all.findLast(({ state }) => state !== 'cancelled' && state !== 'waiting') ?? all[0];
  }

  noteAddress(url: string): void {
    if (this.#addresses.size < MOST_ADDRESSES) this.#addresses.add(url);
  }

  events(): PageEvents {
    const requests = this.requests.map((request) => ({ ...request }));
    return { requests, errors: [...this.#errors.values()], addresses: [...this.#addresses] };
  }

  /** Returns a view of what happens from now on. Its requests are live. */
  mark(): () => PageEvents {
    const earlier = new Set<unknown>([...this.#requests.values(), ...this.#errors.values(), ...this.#addresses]);
    const later = <T>(all: Iterable<T>) => [...all].filter((one) => !earlier.has(one));
    return () => ({
      requests: later(this.#requests.values()),
      errors: later(this.#errors.values()),
      addresses: later(this.#addresses),
    });
  }

  reset(): void {
    this.#requests.clear();
    this.#errors.clear();
    this.#addresses.clear();
  }

  #addError(id: number | string, event: ErrorEvent): void {
    if (this.#errors.size < MOST_ERRORS) this.#errors.set(id, event);
  }

  #watchRequests(cdp: CDPSession, mainFrameId: string, guard: Guard): void {
    cdp.on('Network.requestWillBeSent', ({ requestId, request, type = 'Other', frameId, initiator }) => {
      const redirected = this.#requests.get(requestId);
      if (redirected) redirected.finalUrl = request.url;
      if (redirected || !request.url.startsWith('http') || this.#requests.size >= MOST_REQUESTS) return;
      this.#requests.set(requestId, {
        url: request.url,
        finalUrl: request.url,
        method: request.method,
        type: type.toLowerCase(),
        isNavigation: type === 'Document' && frameId === mainFrameId,
        state: 'waiting',
        held: false,
        speculative: Object.entries(request.headers).some(([name, value]) =>
          /^(?:sec-|x-)?purpose$/i.test(name) ? /prefetch|preload/.test(value) : /prefetch/i.test(name),
        ),
        stack: framesOf(initiator.stack),
      });
    });
    cdp.on('Network.responseReceived', ({ requestId, response }) => {
      const request = this.#requests.get(requestId);
      if (!request) return;
      Object.assign(request, { state: 'receiving', status: response.status, mimeType: response.mimeType });
      request.held ||= wasHeld(response.headers);
    });
    cdp.on('Network.loadingFinished', ({ requestId }) => {
      const request = this.#requests.get(requestId);
      if (request) request.state = 'finished';
    });
    cdp.on('Network.loadingFailed', ({ requestId, errorText, canceled, blockedReason, corsErrorStatus }) => {
      const request = this.#requests.get(requestId);
      if (!request) return;
      request.state = canceled || errorText === 'net::ERR_ABORTED' ? 'cancelled' : 'failed';
      if (request.state === 'cancelled') return;
      request.failure = guard.failureOf(request.finalUrl)?.message ?? errorText;
      if (blockedReason) request.failure = `the browser blocked it (${blockedReason})`;
      if (corsErrorStatus) request.failure = `the browser blocked it (CORS: ${corsErrorStatus.corsError})`;
    });
  }
}
