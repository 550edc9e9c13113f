import { createReadStream, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { lookup } from 'mrmime';
import { listenOnLoopback } from '../system/loopback.js';
import { StaticSite } from './static-site.js';

export interface StaticServer {
  /** The origin, with a closing slash. */
  url: string;
  /** The route of the folder's first page, if it has any. */
  firstPage: string | undefined;
  close(): Promise<void>;
}

export async function serveFolder(folder: string): Promise<StaticServer> {
  const site = new StaticSite(folder);
  const server = createServer((request, response) => {
    respond(site, request, response).catch(() => response.destroy());
  });
  const port = await listenOnLoopback(server);
  return {
    url: `http://127.0.0.1:${port}/`,
    firstPage: site.firstPage(),
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

async function respond(site: StaticSite, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const refuse = (status: number, reason: string) =>
    void response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(reason);
  if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405, 'Method not allowed');
  const [, written = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '/') ?? [];
  const path = decodePath(written);
  if (path === undefined) return refuse(400, 'Bad request');

  const answer = site.answer(path, wantsPage(request));
  if (!answer) return refuse(404, 'Not found');
  if ('redirect' in answer) return void response.writeHead(301, { location: answer.redirect + query }).end();
  response.writeHead(answer.status, {
    'content-type': contentType(answer.file),
    'content-length': statSync(answer.file).size,
    // The files do not change during a run, and shared scripts are most of each page's weight.
    'cache-control': 'max-age=3600',
  });
  if (request.method === 'HEAD') response.end();
  else await pipeline(createReadStream(answer.file), response);
}

/** A script's request for missing data must see a 404, not the app's shell. */
function wantsPage({ headers }: IncomingMessage): boolean {
  return headers.accept?.includes('text/html') || (!headers.referer && (headers.accept ?? '*/*') === '*/*');
}

function decodePath(path: string): string | undefined {
  try {
    return decodeURIComponent(path);
  } catch {
    return undefined;
  }
}

function contentType(file: string): string {
  const type = lookup(file) ?? (/\.ico$/i.test(file) ? 'image/x-icon' : 'application/octet-stream');
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}
