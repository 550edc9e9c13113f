import { operationOf } from '../../browser/guard/graphql-calls.js';
import type { WireRequest } from '../../browser/guard/types.js';
import type { Endpoint } from '../../findings/step.js';
import { partsOf } from '../frontier/site.js';
import type { Site } from '../frontier/site.js';
import { isIdentifier } from '../frontier/template.js';

/** The endpoint that one of the app's requests goes to. */
export function endpointOf(request: WireRequest, site: Site): Endpoint {
  const { method, url } = request;
  const segments = url.pathname.split('/').map((part) => (isIdentifier(part.replace(/\.json$/, '')) ? '*' : part));
  const operation = operationOf(request);
  return { method, path: `${originOf(url, site)}${segments.join('/')}`, ...(operation && { operation }) };
}

export function goesTo(request: WireRequest, endpoint: Endpoint, site: Site): boolean {
  const { method, url } = request;
  if (method !== endpoint.method || !site.isApp(url.href)) return false;
  const wanted = endpoint.path.split('/');
  const segments = `${originOf(url, site)}${url.pathname}`.split('/');
  const fits = segments.length === wanted.length && wanted.every((part, at) => part === '*' || part === segments[at]);
  return fits && (endpoint.operation === undefined || endpoint.operation === operationOf(request));
}

/** The same on any host and port. */
export function endpointKey({ method, path, operation }: Endpoint): string {
  return `${method} ${path.replace(/^https?:\/\/[^/]*/, '')}${operation ? ` ${operation}` : ''}`;
}

/** Like `endpointKey`, but also blind to the name of the record that the page at `route` is about. */
export function defectKey(endpoint: Endpoint, route: string): string {
  const [collection = '', name = ''] = partsOf(route).path.split('/').filter(Boolean).slice(-2);
  const isRecord = (at: number, parts: string[]) =>
    collection.endsWith('s') && parts[at - 1] === collection && parts[at] === name;
  const path = endpoint.path.split('/').map((part, at, parts) => (part === '*' || isRecord(at, parts) ? ':id' : part));
  return endpointKey({ ...endpoint, path: path.join('/') });
}

/** It loads a document. `Sec-Fetch-Mode` would say so too, but is not sent over plain http. */
export function isNavigation({ headers }: WireRequest): boolean {
  return headers['upgrade-insecure-requests'] !== undefined;
}

function originOf(url: URL, site: Site): string {
  return site.routeOf(url.href) === undefined ? url.origin : '';
}
