import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { jsonIn } from '../../base/lenient.js';
import { messageOf } from '../../base/setup-error.js';
import { isMapping } from '../../settings/written.js';
import { authenticate } from './access.js';
import { ApiError } from './api-error.js';
import { ArtifactService } from './artifact-service.js';
import { CacheService } from './cache-service.js';
import { type Fault, type Hook, inject, type LoggedRequest, Triggers } from './faults.js';
import { type Cost, RateLimits } from './rate-limits.js';
import { REST_ROUTES } from './rest/routes.js';
import { dispatch, type Incoming, type Reply } from './route.js';
import type { World } from './world.js';

/** The way in for every request: it is logged, meets any hook or fault, and goes to the service that it is for. */
export class Gateway {
  readonly requests: LoggedRequest[] = [];
  readonly hooks = new Triggers<Hook>();
  readonly faults = new Triggers<Fault>();
  private readonly limits: RateLimits;
  private readonly artifacts: ArtifactService;
  private readonly caches: CacheService;

  constructor(private readonly world: World) {
    this.limits = new RateLimits(world);
    this.artifacts = new ArtifactService(world);
    this.caches = new CacheService(world);
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', headers } = request;
    const url = new URL(`${this.world.apiUrl}${request.url}`);
    const incoming = { method, url, headers, content: await buffer(request) };
    const logged: LoggedRequest = {
      method,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      body: jsonIn(incoming.content.toString()),
    };
    this.requests.push(logged);
    const reply = await this.answer(incoming, logged).catch((error: unknown) => failure(url, error));
    if (!reply) return void response.destroy();
    logged.status = reply.status;
    const raw = reply.body instanceof Uint8Array ? reply.body : undefined;
    response.writeHead(reply.status, {
      date: new Date(this.world.clock.now()).toUTCString(),
      ...(reply.body !== undefined && { 'content-type': raw ? 'application/octet-stream' : JSON_TYPE }),
      ...reply.headers,
    });
    response.end(raw ?? JSON.stringify(reply.body));
  }

  private async answer(incoming: Incoming, logged: LoggedRequest) {
    const serve = await this.serviceFor(incoming, logged);
    await this.hooks.take(logged)?.(logged);
    const fault = this.faults.take(logged);
    return fault ? inject(fault, logged.path, this.world.clock, serve) : serve();
  }

  private async serviceFor(incoming: Incoming, logged: LoggedRequest): Promise<() => Reply> {
    const { world } = this;
    if (CacheService.serves(incoming.url)) return () => this.caches.answer(incoming);
    if (ArtifactService.serves(incoming.url)) return () => this.artifacts.answer(incoming);
    const grant = authenticate(world, incoming.headers.authorization);
    logged.login = grant.login;
    const posts = incoming.method === 'POST';
    const graphql = posts && incoming.url.pathname === '/graphql' && (await import('./graphql/endpoint.js'));
    return () => {
      const cost: Cost = graphql
        ? graphqlCost(logged)
        : { resource: 'core', writes: incoming.method !== 'GET', creations: Number(posts) };
      const allowance = this.limits.spend(grant.login, cost);
      const reply = graphql ? graphql.answer(world, grant, incoming) : dispatch(REST_ROUTES, world, grant, incoming);
      return { ...reply, headers: { ...allowance, ...reply.headers } };
    };
  }
}

const JSON_TYPE = 'application/json; charset=utf-8';

/** Replies are all that the stand-in's GraphQL can create, and one request may hold many. */
function graphqlCost({ body }: LoggedRequest): Cost {
  const query = isMapping(body) && typeof body.query === 'string' ? body.query : '';
  const creations = query.split('addPullRequestReviewThreadReply(').length - 1;
  return { resource: 'graphql', writes: /^\s*mutation\b/.test(query), creations };
}

function failure(url: URL, error: unknown): Reply {
  const known = error instanceof ApiError ? error : new ApiError(500, `The stand-in failed: ${messageOf(error)}`);
  const { status, headers, message, body } = known;
  if (ArtifactService.serves(url) || CacheService.serves(url)) return { status, headers, body: { msg: message } };
  if (url.pathname === '/graphql') {
    const type = headers['x-ratelimit-remaining'] === '0' ? 'RATE_LIMITED' : status === 422 && 'UNPROCESSABLE';
    if (type) return { status: 200, headers, body: { errors: [{ type, message }] } };
  }
  return { status, headers, body };
}
