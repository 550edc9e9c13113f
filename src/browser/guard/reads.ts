import { routeMatcher } from '../../findings/route-pattern.js';
import { methodOverrides } from './fields.js';
import { graphqlUse } from './graphql.js';
import type { GuardPolicy, WireRequest } from './types.js';

const READ_METHODS = new Set(['GET', 'HEAD', 'OPTIONS', 'QUERY', 'PROPFIND']);

export function belongsToApp({ appOrigin, origins }: GuardPolicy, url: URL): boolean {
  return [appOrigin, ...origins].some((origin) => URL.parse(origin)?.origin === url.origin);
}

/** Tells reads from writes. Whatever cannot be shown to be a read is a write. */
export function readTest(policy: GuardPolicy): (request: WireRequest) => boolean {
  const listed = policy.readPosts.map((pattern) => ({
    origin: /^https?:/i.test(pattern) ? URL.parse(pattern)?.origin : undefined,
    matches: routeMatcher([pattern]),
  }));
  const isListed = (url: URL) =>
    listed.some(
      ({ origin, matches }) =>
        (origin ? origin === url.origin : belongsToApp(policy, url)) && matches(url.pathname + url.search),
    );

  return (request) => {
    const { method, url } = request;
    if (methodOverrides(request).some((override) => override !== method && !READ_METHODS.has(override))) return false;
    const graphql = graphqlUse(request);
    if (graphql.mutations.length > 0) return false;
    if (method !== 'POST') return READ_METHODS.has(method);
    return graphql.isWholeBody || isListed(url) || (belongsToApp(policy, url) && isHandshake(request));
  };
}

/** A POST that only opens or keeps up a live connection, without which the page would show itself as offline. */
function isHandshake({ url, body, bodyIsWhole }: WireRequest): boolean {
  const isSignalR = url.pathname.endsWith('/negotiate') && url.searchParams.has('negotiateVersion');
  if (isSignalR) return body.length === 0;
  if (!url.searchParams.has('EIO') || url.searchParams.get('transport') !== 'polling' || !bodyIsWhole) return false;
  // Socket.IO: close, ping, pong, upgrade and noop, or joining and leaving a namespace. Events start with 42.
  const packets = body.toString().split('\x1e');
  return packets.every((packet) => /^(?:[12356]$|1:[123]$|4[01](?:$|[/{]))/.test(packet));
}
