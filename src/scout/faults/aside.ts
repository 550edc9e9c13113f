import { fieldsOf } from '../../browser/guard/fields.js';
import type { GuardRequest } from '../../browser/guard/types.js';
import type { Endpoint } from '../../findings/step.js';
import { wordsOf } from '../frontier/link-safety.js';
import { isTelemetry } from '../rules/requests.js';

const BACKGROUND = /\b(?:auto ?save|heartbeat|keep ?alive|presence|typing|impressions?|page ?views?|prefetch)\b/;
/** Names of background traffic that are also what some apps are about. */
const AMBIGUOUS = /\b(?:ping|poll|health|metrics|logs?)\b/;
const LIVENESS = /\b(?:ping|poll|health)$/;
const DRAFT = /\bdrafts?$/;
const EVENT_BODY = /^[[{]{1,2}.{0,200}"(?:event|event_?name|events)":/is;
const EVENT_FIELD = /^event(?:_?name)?$/i;

/** Whether a page sends this on the side, whatever its visitor is doing. `typed` is what the visitor has just typed. */
export function looksAside(request: GuardRequest, { path, operation = '' }: Endpoint, typed: readonly string[]) {
  const { url, headers, isWrite } = request;
  const body = request.body.toString();
  const name = wordsOf(`${path} ${operation}`).replace(/\blog (?:in|on)\b/, '');
  if (BACKGROUND.test(name) || isTelemetry({ url: url.href, type: 'fetch' })) return true;
  if (!isWrite) return LIVENESS.test(name);
  if (headers['sec-fetch-mode'] === 'no-cors' || DRAFT.test(name)) return true;
  const namesTypedEvent = fieldsOf(request).some(([key, value]) => EVENT_FIELD.test(key) && typed.includes(value));
  if (EVENT_BODY.test(body) && !namesTypedEvent) return true;
  return AMBIGUOUS.test(name) && !typed.some((text) => carries(request, text));
}

/** Whether a request holds this text, in its query, its body or its Basic credentials, however encoded. */
export function carries(request: GuardRequest, text: string): boolean {
  const basic = Buffer.from(/^Basic (.+)/.exec(request.headers.authorization ?? '')?.[1] ?? '', 'base64');
  const values = fieldsOf(request).map(([, value]) => value);
  return [request.body.toString(), basic.toString(), ...values].some((value) => value.includes(text));
}
