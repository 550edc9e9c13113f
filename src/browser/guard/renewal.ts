import { fieldsOf } from './fields.js';
import { graphqlUse } from './graphql.js';
import type { WireRequest } from './types.js';

const RENEWS_TOKEN =
  /\/(?:(?:auth|oauth2?|token|session|jwt)[/_-]?(?:refresh|renew)|(?:refresh|renew)[/_-]?(?:access[_-]?)?(?:token|session))$/i;
const MUTATION = /^(?:(?:refresh|renew)(?:Access|Auth)?(?:Tokens?|Session)|(?:token|session)Refresh)$/i;
const IN_AUTH = /\/(?:o?auth2?|authn|authentication|identity|jwt|oidc|sso)(?:[/_-]|$)/i;
/** What may stand before the name, as opposed to `/webhooks/5`, whose token is not the visitor's. */
const NO_RECORD =
  /(?:^|\/(?:api|rest|v\d[\d.]*|users?|accounts?|sessions?|tokens?|jwt|o?auth2?|authn|authentication|identity))$/i;
const SHORTEST_TOKEN = 8;

/**
 * Whether a write only trades a session's token for a newer one. A request that is only `named` so could also be
 * a button that replaces an API key.
 */
export function renewalIn(request: WireRequest): 'certain' | 'named' | undefined {
  const { method, url, headers, body } = request;
  if (method !== 'POST') return undefined;
  const fields = fieldsOf(request);
  if (fields.some(([name, value]) => name === 'grant_type' && /^(?:refresh_token|authorization_code)$/.test(value)))
    return 'certain';

  const { mutations } = graphqlUse(request);
  if (mutations.length > 0) {
    if (!mutations.every((name) => MUTATION.test(name))) return undefined;
    return /"refresh_?token"\s*:\s*"[^"]{8}/i.test(body.toString()) ? 'certain' : 'named';
  }

  const path = url.pathname.replace(/\/$/, '');
  const ending = RENEWS_TOKEN.exec(path) ?? /\/(?:refresh|token)$/i.exec(path);
  if (!ending) return undefined;
  const isAuth = IN_AUTH.test(ending[0]);
  if (/\/\d+(?:\/|$)/.test(path.replace(/^\/api\/\d+/, '')) || !(isAuth || NO_RECORD.test(path.slice(0, ending.index))))
    return undefined;
  if (fields.some(([name, value]) => /refresh/i.test(name) && value.length >= SHORTEST_TOKEN)) return 'certain';
  // A cookie goes with every request, so it says little about this one.
  const hasCookie = /refresh/i.test(headers.cookie ?? '');
  const isSpelledOut = RENEWS_TOKEN.test(path);
  if (IN_AUTH.test(path) && (isSpelledOut || /refresh$/i.test(path))) return 'certain';
  return isSpelledOut || (hasCookie && (IN_AUTH.test(path) || /refresh$/i.test(path))) ? 'named' : undefined;
}
