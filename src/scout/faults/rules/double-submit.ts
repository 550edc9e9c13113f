import { quote } from '../../../findings/steps.js';
import { endpointKey } from '../endpoint.js';
import type { Sent } from '../wire.js';
import type { Verdict } from './verdict.js';

const KEY_HEADER = /idempoten|dedup|request-id$/i;
const KEY_FIELD = /idempoten|dedup|nonce|(?:request|submission|client_?mutation|client)[_-]?(?:id|key|token)|uuid/i;
const MOMENT = /\d{4}-\d\d-\d\dT[\d:.]{8,15}Z|\b1\d{12}\b/g;
/** Controls that are meant to be clicked again and again, or whose write only fetches or sets something. */
const REPEATABLE =
  /^\P{L}*$|\b(?:increase|decrease|increment|decrement|plus|minus|more|less|another|one|like|love|clap|(?:up|down)?vote|star|favou?rite|follow|bookmark|pin|mark|toggle|count(?:er)?|clicks?|roll|next|previous|refresh|reload|retry|sync|load|show|view|search|filter|preview|check(?! ?out)|validate|calculate|to (?:cart|basket|bag))\b|^[+−-] ?\d/iu;

/** Whether sending this write twice could do harm. PUT, PATCH and DELETE come to the same the second time. */
export function mayDuplicate({ endpoint, isNavigation }: Sent, buttonLabel?: string): boolean {
  // Any plain HTML form can be sent twice, and whether its server minds cannot be seen from here.
  if (isNavigation || endpoint.method !== 'POST') return false;
  return buttonLabel === undefined || !REPEATABLE.test(buttonLabel);
}

/** Whether two of these writes, all still unanswered, are the same and give the server no key to tell so by. */
export function isSentTwice(writes: readonly Sent[]): boolean {
  return writes.some((first, at) =>
    writes.slice(at + 1).some((second) => contentOf(first) === contentOf(second) && !shareKey(first, second)),
  );
}

export function doubleSubmit(write: string, selector: string | undefined): Verdict {
  return {
    rule: 'double-submit',
    severity: 'medium',
    title: `Submitting twice in a row sends ${quote(write)} twice`,
    message:
      'While the first request is under way, a second click or Enter sends the same one again, with no idempotency key, so it may be carried out twice.',
    selector,
    expectation: { kind: 'writes-once' },
  };
}

function contentOf({ endpoint, url, body, headers }: Sent): string {
  const [, boundary] = /boundary=(.+)/.exec(headers['content-type'] ?? '') ?? [];
  return `${endpointKey(endpoint)} ${url} ${boundary ? body.replaceAll(boundary, '') : body}`.replace(MOMENT, '');
}

function shareKey(first: Sent, second: Sent): boolean {
  const inHeader = Object.entries(first.headers).some(
    ([name, value]) => KEY_HEADER.test(name) && value === second.headers[name],
  );
  return inHeader || KEY_FIELD.test(`${first.url} ${first.body}`);
}
