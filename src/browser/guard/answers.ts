import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { WireRequest } from './types.js';

const MARK = 'x-outrider-guard';

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

/** Whether the guard, and not the app, wrote the response that has these headers. */
export function wasHeld(responseHeaders: Record<string, string> | IncomingHttpHeaders): boolean {
  return responseHeaders[MARK] !== undefined;
}

/**
 * Not 401 or 403, on which apps sign out, nor 5xx, which they retry. Nor 204 for a form: a page that submits one
 * while it loads would then never finish loading.
 */
export const HELD_ANSWER: Answer = {
  status: 405,
  headers: { 'content-type': 'text/plain' },
  body: 'Outrider held this request.',
};

export function sendAnswer(response: ServerResponse, request: WireRequest, { status, headers, body }: Answer): void {
  const { origin } = request.headers;
  // Without these, a cross-origin answer would be hidden behind a CORS error that looks like the app's.
  const cors = origin ? { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' } : {};
  response.writeHead(status, {
    ...cors,
    'cross-origin-resource-policy': 'cross-origin',
    ...headers,
    'cache-control': 'no-store',
    [MARK]: '1',
  });
  response.end(body);
}

/**
 * Makes the browser see a network error. Merely closing a kept-alive connection would make it send the request
 * again, even a POST; a response with two lengths fails once and for all.
 */
export function sendNetworkError(socket: Duplex): void {
  socket.end('HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\n', () => socket.destroy());
}
