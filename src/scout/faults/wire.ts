import type { Decision, GuardRequest } from '../../browser/guard/types.js';
import type { Session } from '../../browser/session.js';
import type { Endpoint } from '../../findings/step.js';
import type { Site } from '../frontier/site.js';
import { carries, looksAside } from './aside.js';
import { endpointKey, endpointOf, isNavigation } from './endpoint.js';
import { serverError } from './intercept.js';

const HOT_RELOAD = /hmr|webpack|sockjs-node|livereload|browser-sync|vite/i;

/** One request to the app, as plain data. */
export interface Sent {
  endpoint: Endpoint;
  url: string;
  body: string;
  headers: GuardRequest['headers'];
  isWrite: boolean;
  isNavigation: boolean;
  /** Measurement, autosave or a poll: no action is about it, and no fault is put into it. */
  isAside: boolean;
}

/** What becomes of the writes that an action causes. `policy` leaves them to the `writes` setting. */
export type Answer = 'fail' | 'wait' | 'policy';

/** Listens to what a session sends to the app and, once armed, answers its writes in the app's place. */
export class Wire {
  /** Since it was last armed or reset. */
  sent: Sent[] = [];
  /** The app has a WebSocket, over which a page may send and hear what the wire does not. */
  hasSocket = false;
  readonly #site: Site;
  #answer: Answer = 'policy';
  #unprompted = new Set<string>();
  #typed: readonly string[] = [];
  #secret: string | undefined;
  #waiting: (() => void)[] = [];

  /** The tab is emptied before the wire is taken off, so that a write which the page retries cannot get out. */
  static async tap<T>(session: Session, site: Site, job: (wire: Wire) => Promise<T>): Promise<T> {
    const wire = new Wire(site);
    const remove = session.guard.intercept((request) => wire.#decide(request));
    try {
      return await job(wire);
    } finally {
      await session.freshPage().finally(() => {
        wire.reset();
        remove();
      });
    }
  }

  private constructor(site: Site) {
    this.#site = site;
  }

  /** The writes that the action is about. */
  get writes(): Sent[] {
    return this.sent.filter(({ isWrite, isAside }) => isWrite && !isAside);
  }

  /** Call just before the action. What was written until now was not caused by it. */
  arm(answer: Answer, typed: readonly string[] = []): void {
    this.#typed = typed;
    this.#unprompted = new Set(this.sent.filter(({ isWrite }) => isWrite).map((sent) => endpointKey(sent.endpoint)));
    this.#answer = answer;
    this.sent = [];
  }

  /** Call once the page that was acted on is gone. */
  reset(): void {
    for (const resume of this.#waiting.splice(0)) resume();
    this.sent = [];
    this.arm('policy');
  }

  /** Any request that carries this text counts as a write, even a GET or one in `read-posts`. */
  withhold(secret: string): void {
    this.#secret = secret;
  }

  async #decide(request: GuardRequest): Promise<Decision | undefined> {
    const { url, headers } = request;
    const body = request.body.toString();
    const isWrite = request.isWrite || (this.#secret !== undefined && carries(request, this.#secret));
    const answer = isWrite ? this.#answer : 'policy';
    if (!this.#site.isApp(url.href)) return answer === 'policy' ? undefined : { action: 'hold' };
    if (headers.upgrade) this.hasSocket ||= !HOT_RELOAD.test(`${url.pathname} ${headers['sec-websocket-protocol']}`);

    const endpoint = endpointOf(request, this.#site);
    const sent = { endpoint, url: url.href, body, headers, isWrite, isNavigation: isNavigation(request) };
    const isAside =
      !sent.isNavigation &&
      (this.#unprompted.has(endpointKey(endpoint)) || looksAside({ ...request, isWrite }, endpoint, this.#typed));
    this.sent.push({ ...sent, isAside });
    if (answer === 'policy') return undefined;
    if (isAside) return { action: 'hold' };
    if (answer === 'wait') await new Promise<void>((resolve) => this.#waiting.push(resolve));
    return serverError(request);
  }
}
