import type { IncomingHttpHeaders } from 'node:http';

export interface GuardPolicy {
  appOrigin: string;
  /** Other origins that belong to the app. */
  origins: string[];
  writes: 'none' | 'own' | 'all';
  /** Paths on the app's origins, or whole addresses, where a POST only reads. */
  readPosts: string[];
  /** Added to requests for `appOrigin` only. */
  headers: Record<string, string>;
  /** Addresses that are held whatever the method, such as a sign-out link at the end of a redirect. */
  neverRequest?: (url: URL) => boolean;
  /** Lets the app refresh its tokens. */
  isSignedIn?: boolean;
  /** Lets the browser keep scripts, styles, fonts and images, for an app that is not being edited meanwhile. */
  keepsAssets?: boolean;
}

/** A request as the browser sent it. */
export interface WireRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  /** The body, or only its start when `bodyIsWhole` is false. */
  body: Buffer;
  bodyIsWhole: boolean;
}

export interface GuardRequest extends WireRequest {
  isWrite: boolean;
}

export type HoldReason = 'write' | 'not-own' | 'third-party' | 'never-request' | 'intercepted' | 'socket';

export interface HeldRequest {
  /** `WS` for a WebSocket message, whose `url` is that of the handshake. */
  method: string;
  url: string;
  referer: string | undefined;
  reason: HoldReason;
}

export type Decision =
  /** Send it on, even if the policy would hold it. */
  | { action: 'pass' }
  | { action: 'hold' }
  /** A network error. */
  | { action: 'fail' }
  | { action: 'answer'; status: number; headers?: Record<string, string>; body?: string };

/** The request waits until this settles, which is how to delay one. `undefined` leaves it to the policy. */
export type Decide = (request: GuardRequest) => Decision | undefined | Promise<Decision | undefined>;

export interface Failure {
  /** `injected` is a failure that an interceptor asked for. */
  kind: 'refused' | 'dns' | 'tls' | 'reset' | 'timeout' | 'proxy' | 'injected' | 'other';
  /** The cause in words, such as "the connection was refused". */
  message: string;
}

/** The one gate for all traffic of a browser context. */
export interface Guard {
  /** Every request that was kept from its server, oldest first. */
  readonly held: readonly HeldRequest[];
  /** Returns a function that removes the listener. */
  onHeld(listener: (request: HeldRequest) => void): () => void;
  /** Asks `decide` about each request, the newest interceptor first. Returns a function that removes it. */
  intercept(decide: Decide): () => void;
  /** Call before operating the page. Until another page loads, its WebSocket messages then count as writes. */
  noteAction(): void;
  /** Why the latest request for this address failed, if it did. The browser's own error code does not say. */
  failureOf(url: string): Failure | undefined;
}
