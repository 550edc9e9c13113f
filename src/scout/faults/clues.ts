import type { RequestEvent } from '../../browser/page-events.js';
import type { Clue } from '../../locate/clue.js';
import type { Site } from '../frontier/site.js';
import { addressClues, stackClues } from '../rules/requests.js';
import type { Sent } from './wire.js';

/** Leads to the code that sends a request: its operation's name, its address, and the stack that it came from. */
export function requestClues(sent: Sent, requests: readonly RequestEvent[], page: string, site: Site): Clue[] {
  const { operation, method } = sent.endpoint;
  const request = requests.find((event) => event.url === sent.url && event.method === method);
  const stack = request ? stackClues(request, page, site) : [];
  if (operation) return [{ kind: 'text', text: operation, url: page }, ...stack];
  return [...addressClues(sent.url, page), ...stack];
}
