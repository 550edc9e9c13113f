import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { jsonIn } from '../../base/lenient.js';
import { fieldsOf, methodOverrides } from './fields.js';
import { graphqlUse } from './graphql.js';
import type { WireRequest } from './types.js';

const MAX_RECORD_BYTES = 256 * 1024;
const CREATES = new Set(['create', 'add', 'new', 'insert']);
/** Words for changing something, and for things of which there is one already. */
const CHANGES = new Set(
  `delete destroy remove purge clear reset truncate drop wipe erase empty trash archive restore update edit change set
   rename move merge toggle mark cancel close revoke disable enable deactivate activate approve reject publish unpublish
   unsubscribe ban block transfer refund pay bulk batch import restart logout signout out
   settings preferences config profile account password me`.split(/\s+/),
);
const VERB_FIELDS = new Set(['action', '_action', 'intent', 'op', 'operation', 'method', 'command', 'cmd', 'do']);
const ID_FIELD = /^_?(?:id|ids|pk|uuid)(?:\[\d*\])?$/i;

const key = z.union([z.string().min(1), z.number()]).nullish();
const keys = z.object({ id: key, _id: key, uuid: key, slug: key });
const createdRecord = keys.extend({ data: keys.optional().catch(undefined) });

/** What a run has created, by address, so that `writes: own` can let it change those things and no others. */
export class Ownership {
  readonly #created = new Set<string>();

  /** Whether a write goes to something that this run created, or to something below it. */
  owns({ url }: WireRequest): boolean {
    const segments = segmentsOf(url);
    return segments.some((_, index) => this.#created.has(addressOf(url, segments.slice(0, index + 1))));
  }

  /** Learns the address of the new thing from the answer to a request that creates one. */
  learn(request: WireRequest, response: IncomingMessage): void {
    const { url } = request;
    const status = response.statusCode ?? 0;
    const collection = segmentsOf(url).filter((segment) => !CREATES.has(segment));
    if (collection.length === 0) return;
    const add = (id: string) => this.#created.add(addressOf(url, [...collection, id]));

    const location = URL.parse(response.headers.location ?? '', url.href);
    if (location && [201, 302, 303].includes(status)) {
      // Only a member of the collection counts: a redirect may as well lead to a list or to somebody's page.
      const segments = segmentsOf(location);
      const id = segments[collection.length];
      const isMember = addressOf(location, segments.slice(0, collection.length)) === addressOf(url, collection);
      if (id && isMember && (status === 201 || looksLikeId(id))) add(id);
    }

    if (status !== 200 && status !== 201) return;
    const chunks: Buffer[] = [];
    let size = 0;
    response.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_RECORD_BYTES) chunks.push(chunk);
    });
    response.on('end', () => {
      const { data, ...record } = createdRecord.safeParse(jsonIn(Buffer.concat(chunks).toString())).data ?? {};
      for (const id of Object.values(data ?? record)) if (id != null) add(encodeURIComponent(id));
    });
  }
}

/** Whether a write makes something new, as far as its address and fields tell. When in doubt, it does not. */
export function creates(request: WireRequest): boolean {
  const { method, url, bodyIsWhole } = request;
  if (method !== 'POST' || !bodyIsWhole || methodOverrides(request).some((other) => other !== 'POST')) return false;

  const { mutations } = graphqlUse(request);
  if (mutations.length > 0)
    return mutations.every((name) => wordsOf(name).some((word) => CREATES.has(word)) && !changes(name));

  const fields = fieldsOf(request);
  // A persisted query or a server action is known only by a hash, which says nothing of what it does.
  const isOpaque = /graphql/i.test(url.pathname) || request.headers['next-action'] !== undefined;
  const namesRecord = segmentsOf(url).some(looksLikeId) || fields.some(([name, value]) => ID_FIELD.test(name) && value);
  const verbs = fields.flatMap(([name, value]) => (VERB_FIELDS.has(name.toLowerCase()) ? value : []));
  return !isOpaque && !namesRecord && ![url.pathname, url.search, ...verbs].some(changes);
}

function changes(name: string): boolean {
  return wordsOf(name).some((word) => CHANGES.has(word));
}

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
}

function looksLikeId(segment: string): boolean {
  return /[\d@%]/.test(segment) && !/^v\d+(?:\.\d+)?$/.test(segment);
}

function segmentsOf(url: URL): string[] {
  return url.pathname.split('/').filter(Boolean);
}

function addressOf(url: URL, segments: string[]): string {
  return [url.origin, ...segments].join('/');
}
