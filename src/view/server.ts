import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { lookup } from 'mrmime';
import { codeOf, messageOf, SetupError } from '../base/setup-error.js';
import { renderPage } from '../report/html/render.js';
import { NO_PAST } from '../rounds/past-rounds.js';
import { readOwnFile } from '../run/output-folder.js';
import { listenOnLoopback } from '../system/loopback.js';
import { WatchedRun } from './watched-run.js';

const TEXT = 'text/plain; charset=utf-8';
const STATE_PATH = '/state';
/** Any port, since a tunnel may change it. A rebound DNS name is none of these. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;
const HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'cross-origin-resource-policy': 'same-origin',
};

interface Answer {
  status: number;
  type?: string;
  body: string | Uint8Array;
}

export interface ViewServer {
  url: string;
  close(): Promise<void>;
}

/** Serves a folder's run page on the loopback address, drawn anew for each request. */
export async function serveRun(
  folder: string,
  { port, details }: { port: number; details: boolean },
): Promise<ViewServer> {
  const run = new WatchedRun(folder);
  // Another site can send a POST here, but cannot read the page that holds this address.
  const stopUrl = `/stop/${randomUUID()}`;

  function page(): Answer {
    const { revision } = run;
    const { state, ...seen } = run.look();
    const live = { revision, state, stateUrl: STATE_PATH, stopUrl };
    const body = renderPage({ ...seen, ...NO_PAST, read: (file) => readOwnFile(folder, file), details, live });
    return { status: 200, type: 'text/html; charset=utf-8', body };
  }

  function answer({ method, headers, url = '/' }: IncomingMessage): Answer {
    if (!OWN_HOST.test(headers.host ?? '')) return { status: 403, body: 'Open this page at 127.0.0.1 or localhost.' };
    const [path = '/'] = url.split('?');
    if (method === 'POST' && path === stopUrl) {
      return run.stop() ? { status: 202, body: 'Stopping.' } : { status: 409, body: 'No run is going on.' };
    }
    if (method !== 'GET' && method !== 'HEAD') return { status: 405, body: 'Method not allowed' };
    if (path === '/' || path === '/report.html') return page();
    if (path === STATE_PATH) {
      return { status: 200, type: 'application/json', body: JSON.stringify({ revision: run.revision }) };
    }
    const body = readOwnFile(folder, path.slice(1));
    // Whatever else the folder holds is shown as text, so that none of it runs.
    const type = /\.(?:png|jpe?g|webm)$/.test(path) ? lookup(path) : undefined;
    return body ? { status: 200, type: type ?? TEXT, body } : { status: 404, body: 'Not found' };
  }

  const server = createServer((request, response) => {
    let reply: Answer;
    try {
      reply = answer(request);
    } catch (error) {
      reply = { status: 500, body: `The folder could not be read or written: ${messageOf(error)}` };
    }
    response.writeHead(reply.status, { ...HEADERS, 'content-type': reply.type ?? TEXT }).end(reply.body);
  });
  const bound = await listenOnLoopback(server, port).catch((error: unknown) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : messageOf(error);
    throw new SetupError(`Cannot listen on port ${port}: ${cause}. Leave out --port to get a free one.`);
  });
  return {
    url: `http://127.0.0.1:${bound}/`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
