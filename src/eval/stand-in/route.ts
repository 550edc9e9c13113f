import type { IncomingHttpHeaders } from 'node:http';
import type { z } from 'zod';
import { jsonIn } from '../../base/lenient.js';
import { demand, type Grant, type Level, type Scope } from './access.js';
import { ApiError, found } from './api-error.js';
import type { World } from './world.js';

export interface Incoming {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  content: Buffer;
}

/** A body of bytes is sent as it is, and any other as JSON. */
export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Call extends Incoming {
  world: World;
  grant: Grant;
  param: (name: string) => string;
}

export interface Route {
  method: string;
  pattern: RegExp;
  answer(call: Call): Reply;
}

/**
 * `signature` is like `GET ~/pulls/{number}`, where `~` is the repository and `{path*}` may hold slashes.
 * The token needs `scope`: to read for a GET, else to write.
 */
export function route(signature: string, scope: Scope | null, answer: (call: Call) => Reply): Route {
  const [method = '', path = ''] = signature.split(' ');
  const source = path
    .replace('~', '/repos/{owner}/{repo}')
    .replace(/\{(number|id)\}/g, '(?<$1>\\d+)')
    .replace(/\/\{(\w+)\*\}/g, '(?:/(?<$1>.*))?')
    .replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
  return {
    method,
    pattern: new RegExp(`^${source}$`),
    answer(call) {
      if (scope) demand(call.world, call.grant, scope, levelOf(call));
      return answer(call);
    },
  };
}

export function levelOf({ method }: Incoming): Level {
  return method === 'GET' ? 'read' : 'write';
}

export function dispatch(routes: readonly Route[], world: World, grant: Grant, incoming: Incoming): Reply {
  const { pathname } = incoming.url;
  const chosen = found(routes.find(({ method, pattern }) => method === incoming.method && pattern.test(pathname)));
  const groups = chosen.pattern.exec(pathname)?.groups ?? {};
  const param = (name: string) => decodeURIComponent(groups[name] ?? '');
  if (groups.owner && !isOurs(world, param('owner'), param('repo'))) throw new ApiError(404, 'Not Found');
  return chosen.answer({ ...incoming, world, grant, param });
}

export function isOurs(world: World, owner: string, repo: string): boolean {
  return `${owner}/${repo}`.toLowerCase() === world.fullName.toLowerCase();
}

/** Schemas are strict, so a misspelt key is refused where GitHub would silently ignore it. */
export function bodyOf<T>({ content }: Incoming, schema: z.ZodType<T>): T {
  const json = jsonIn(content.toString());
  if (json === undefined) throw new ApiError(400, 'Problems parsing JSON');
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `For '${path.join('/')}', ${message}.`);
  throw new ApiError(422, `Invalid request.\n\n${faults.join('\n')}`);
}

export function ok(body: unknown): Reply {
  return { status: 200, body };
}

export function created(body: unknown): Reply {
  return { status: 201, body };
}

export const NO_CONTENT: Reply = { status: 204 };

/** One page of a list, with its `Link` header. Only that page's items are shaped. */
export function paged<T>({ url }: Incoming, items: readonly T[], shape: (item: T) => unknown) {
  const positive = (name: string) => Math.max(0, Math.trunc(Number(url.searchParams.get(name))));
  const size = Math.min(positive('per_page') || 30, 100);
  const page = positive('page') || 1;
  const last = Math.ceil(items.length / size);
  const targets = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const links = Object.entries(targets).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set('page', String(number));
    return `<${target.href}>; rel="${relation}"`;
  });
  const headers: Record<string, string> = links.length > 0 ? { link: links.join(', ') } : {};
  return { status: 200, headers, body: items.slice((page - 1) * size, page * size).map(shape) };
}
