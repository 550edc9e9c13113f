import { setTimeout as sleep } from 'node:timers/promises';
import type { Clock } from '../base/clock.js';
import { readPulse, readScreen } from './activity.js';
import type { Pulse, Screen } from './activity.js';
import type { RequestEvent } from './page-events.js';
import { inPage } from './page-kit.js';
import type { Frame } from './tab.js';

const POLL_MS = 40;
/** A page that has the processor answers within this time. */
const PROMPT_MS = 150;
/** A document that has not changed for this long is done. */
const QUIET_MS = 100;
/** Timers up to this long are taken as part of loading. */
const SHORT_TIMER_MS = 1500;
/** How long to wait for a clock, a ticker or a carousel to stop, which it may never do. */
const RESTLESS_MS = 2500;
/** How long a page that shows its content gets for a request, which may be a long poll. */
const REQUEST_MS = { app: 4000, other: 1500 };
/** How long a page that shows a spinner or nothing gets when nothing is known to be under way. */
const IDLE_MS = 5000;
const LONG_TIMER_MS = 10_000;

const NEVER_AWAITED = new Set(['eventsource', 'websocket', 'media', 'ping', 'prefetch', 'preflight', 'other']);

export interface Settling {
  frame: Frame;
  requests(): readonly RequestEvent[];
  isApp(url: string): boolean;
  /** The page can no longer answer. */
  isGone(): boolean;
  clock: Clock;
  /** How long to wait for the page to settle. */
  allowedMs: number;
  /** How long it may go without answering at all. */
  frozenMs: number;
  /** False to return as soon as the page is quiet, whatever it shows. */
  awaitContent: boolean;
}

export interface Settled extends Screen {
  complete: boolean;
}

/** Waits until a user would call the page loaded, or until the time is up. Undefined if the page stops answering. */
export async function settle(page: Settling): Promise<Settled | undefined> {
  const { frame, clock, allowedMs } = page;
  const traffic = new Traffic(page);
  const began = clock.now();
  // On a busy machine a healthy page looks stuck, so time in which it could not even answer is not held against it.
  let starvedMs = 0;
  const now = () => clock.now() - starvedMs;
  let lastAnswer = began;
  let lastTimer = began;

  async function ask<T>(question: Promise<T>): Promise<T | undefined> {
    const asked = clock.now();
    // A page that navigates by itself rejects too, and then its successor is asked.
    const answer = await question.catch(() => undefined);
    if (answer === undefined) return undefined;
    lastAnswer = clock.now();
    starvedMs = Math.min(starvedMs + Math.max(0, lastAnswer - asked - PROMPT_MS), 2 * allowedMs);
    return answer;
  }

  for (; !page.isGone() && clock.now() - lastAnswer < page.frozenMs; await sleep(POLL_MS)) {
    const pulse = await ask(frame.evaluate(readPulse, undefined, page.frozenMs));
    traffic.update(now(), pulse?.readyState ?? 'loading');
    const isLate = now() - began >= allowedMs;
    if (!pulse || !(isLate || isQuiet(pulse, traffic, now()))) continue;

    const screen = await ask(inPage(frame, readScreen, undefined, page.frozenMs));
    if (!screen) continue;
    if ((pulse.nextTimer ?? Infinity) <= LONG_TIMER_MS) lastTimer = now();
    const isWaiting = page.awaitContent && (screen.blank || screen.indicator !== undefined);
    const mayArrive = traffic.isOpen || now() - Math.max(traffic.lastBusy, lastTimer) < IDLE_MS;
    if (isLate || !isWaiting || !mayArrive) return { ...screen, complete: pulse.readyState !== 'loading' };
    await sleep(3 * POLL_MS);
  }
  return undefined;
}

function isQuiet({ quietFor, nextTimer }: Pulse, traffic: Traffic, now: number): boolean {
  if (traffic.isBusy) return false;
  // An answer is news to the page, which may need several tasks to draw it, as React's transitions do.
  const isStill =
    Math.min(quietFor, now - traffic.lastAnswered) >= QUIET_MS && (nextTimer ?? Infinity) > SHORT_TIMER_MS;
  return isStill || now - traffic.lastBusy >= RESTLESS_MS;
}

/** Tells the requests that a page is waiting for from streams, polls and what third parties are slow with. */
class Traffic {
  readonly #page: Settling;
  readonly #since = new Map<RequestEvent, number>();
  readonly #repeats = new Set<RequestEvent>();
  readonly #asked = new Map<string, number>();
  /** Worth waiting for even though the page shows content. */
  isBusy = true;
  /** Some request may still bring content. */
  isOpen = true;
  lastBusy: number;
  /** When the data that the page was waiting for was first seen to be there. */
  lastAnswered = -Infinity;
  #awaitsData = false;

  constructor(page: Settling) {
    this.#page = page;
    this.lastBusy = page.clock.now();
  }

  update(now: number, readyState: DocumentReadyState): void {
    this.isBusy = this.isOpen = readyState === 'loading';
    for (const request of this.#page.requests()) {
      const isNew = !this.#since.has(request);
      if (isNew) this.#meet(request, now);
      if (NEVER_AWAITED.has(request.type) || request.speculative || this.#repeats.has(request)) continue;
      // One that came and went between two looks may be about to start the next.
      if (isNew && (request.type === 'fetch' || request.type === 'xhr')) this.isBusy = this.#awaitsData = true;
      if (!isUnderWay(request)) continue;
      this.isOpen = true;
      if (now - (this.#since.get(request) ?? now) < this.#patienceFor(request)) this.isBusy = true;
    }
    if (this.isBusy) this.lastBusy = now;
    else if (this.#awaitsData) [this.lastAnswered, this.#awaitsData] = [now, false];
  }

  #patienceFor({ url, type, state }: RequestEvent): number {
    if (!this.#page.isApp(url)) return REQUEST_MS.other;
    if (type === 'script' || type === 'stylesheet') return Infinity;
    // A body that takes this long is a stream, or one that the page never reads.
    return state === 'receiving' && type === 'fetch' ? REQUEST_MS.other : REQUEST_MS.app;
  }

  #meet(request: RequestEvent, now: number): void {
    this.#since.set(request, now);
    if (request.type !== 'fetch' && request.type !== 'xhr' && request.type !== 'image') return;
    const [path = '', query = ''] = request.url.split('?', 2);
    const name = `${request.method} ${path} ${query.replace(/=[^&]*/g, '')}`;
    const times = (this.#asked.get(name) ?? 0) + 1;
    this.#asked.set(name, times);
    // A page asks for many things at once, but what it keeps asking for later is a poll.
    const isLater = now - (this.#since.values().next().value ?? now) > RESTLESS_MS;
    if (times > 2 && (isLater || query === '')) this.#repeats.add(request);
  }
}

function isUnderWay({ state, status = 0, mimeType = '' }: RequestEvent): boolean {
  return state === 'waiting' || (state === 'receiving' && status < 400 && !/event-stream|mixed-replace/.test(mimeType));
}
