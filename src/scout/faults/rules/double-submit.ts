import { quote } from '../../../base/text.js';
import { wordsOf } from '../../frontier/link-safety.js';
import { endpointKey } from '../endpoint.js';
import type { Sent } from '../wire.js';
import type { Defect } from './defect.js';

export const KEY_HEADER = /idempoten|dedup|request-id$/i;
export const KEY_FIELD =
  /idempoten|dedup|nonce|(?:request|submission|client_?mutation|client)[_-]?(?:id|key|token)|uuid/i;
export const MOMENT = /\d{4}-\d\d-\d\dT[\d:.]{8,15}Z|\b1\d{12}\b/g;
/** Lone buttons that are meant to be clicked again and again. On a form, "Next" or "Add another" may well create. */
const REPEATABLE =
  /^\P{L}*$|\b(?:increase|decrease|increment|decrement|plus|minus|more|less|another|one|like|love|clap|(?:up|down)?vote|star|favou?rite|follow|bookmark|pin|mark|toggle|count(?:er)?|clicks?|roll|next|previous|refresh|reload|retry|sync|load|show|view)\b|^[+−-] ?\d/iu;
/** Buttons whose write only asks, sets, or adds up in plain sight. */
const HARMLESS_LABEL =
  /^(?:search|find|look ?up|filter|preview|check(?! ?(?:out|in))|validate|verify|calculate|estimate|convert|translate|update|rename|set|save (?:changes|settings|preferences))\b|\bto (?:cart|basket|bag)\b/i;
const HARMLESS_NAME =
  /\b(?:update|upsert|set|edit|rename|search|preview|validate|calculate|estimate)\b|\b(?:settings|preferences|profile|read|seen)$/;

/** Whether sending this write twice could do harm. PUT, PATCH and DELETE come to the same the second time. */
export function mayDuplicate({ endpoint: { method, path, operation } }: Sent, buttonLabel = ''): boolean {
  const name = wordsOf(operation ?? path.split('/').findLast((part) => part !== '' && part !== '*') ?? '');
  return method === 'POST' && !HARMLESS_NAME.test(name) && !HARMLESS_LABEL.test(buttonLabel);
}

export function isRepeatable(buttonLabel: string): boolean {
  return REPEATABLE.test(buttonLabel);
}

/** Whether two of these writes, all still unanswered, are the same and give the server no key to tell so by. */
export function isSentTwice(writes: readonly Sent[]): boolean {
  return writes.some((first, at) =>
    writes.slice(at + 1).some((second) => contentOf(first) === contentOf(second) && !shareKey(first, second)),
  );
}

export function doubleSubmit(write: string, selector: string | undefined): Defect {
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
