import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import { codeOf, messageOf } from '../base/setup-error.js';

/** What a proxy or a framework answers while the app behind it is still starting. */
const STARTING = new Set([502, 503, 504]);

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ENOTFOUND: 'its host name is not known',
  EAI_AGAIN: 'its host name could not be looked up',
  ECONNRESET: 'it closed the connection',
  ABORT_ERR: 'it did not answer',
};

/** Why the address takes no connection, or undefined if it does. */
export async function whyNotListening(url: URL, signal: AbortSignal): Promise<string | undefined> {
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
  const socket = connect({ host: hostOf(url), port, signal });
  try {
    await once(socket, 'connect');
    return undefined;
  } catch (error) {
    return causeOf(error);
  } finally {
    socket.destroy();
  }
}

/** Why the app is not ready for a visit, or undefined if it is. */
export function whyNotAnswering(url: URL, signal: AbortSignal): Promise<string | undefined> {
  // This request carries nothing secret and its answer is not read; the browser's guard checks certificates.
  const options = { hostname: hostOf(url), signal, agent: false, rejectUnauthorized: false };
  return new Promise((resolve) => {
    (url.protocol === 'https:' ? https : http)
      .get(url, options, (response) => {
        resolve(STARTING.has(response.statusCode ?? 0) ? `it answers ${response.statusCode}` : undefined);
        response.destroy();
      })
      .on('error', (error) => resolve(causeOf(error)));
  });
}

/** Browsers take every name under .localhost for this machine; resolvers do not. */
function hostOf({ hostname }: URL): string {
  return /(?:^|\.)localhost\.?$/.test(hostname) ? 'localhost' : hostname.replace(/^\[|\]$/g, '');
}

function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
}
