import { fieldsOf } from './fields.js';
import { graphqlUse } from './graphql.js';
import type { WireRequest } from './types.js';

const PATH =
  /\/(?:auth|oauth2?|token|session|jwt)[/_-]?(?:refresh|renew)\/?$|\/(?:refresh|renew)[/_-]?(?:access[_-]?)?(?:token|session)\/?$/i;
const MUTATION = /^(?:(?:refresh|renew)(?:Access|Auth)?(?:Tokens?|Session)|(?:token|session)Refresh)$/i;

/** Whether a write only trades a session's token for a newer one. */
export async function renewsSession(request: WireRequest): Promise<boolean> {
  const { method, url, headers } = request;
  if (method !== 'POST') return false;
  if (PATH.test(url.pathname)) return true;
  const fields = fieldsOf(request);
  if (fields.some(([name, value]) => name === 'grant_type' && /^(?:refresh_token|authorization_code)$/.test(value)))
    return true;
  // An address that says no more than "refresh" may as well refresh a feed.
  const carried = [...fields.map(([name]) => name), headers.cookie ?? ''];
  if (/\/(?:refresh|token)\/?$/i.test(url.pathname) && carried.some((name) => /refresh/i.test(name))) return true;
  const { mutations } = await graphqlUse(request);
  return mutations.length > 0 && mutations.every((name) => MUTATION.test(name));
}
