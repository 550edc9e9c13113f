import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { ApiError, found } from './api-error.js';
import { jobOf } from './artifact-service.js';
import type { WorkflowRun } from './records.js';
import { DEFAULT_BRANCH } from './repository.js';
import { bodyOf, type Incoming, ok, type Reply } from './route.js';
import type { World } from './world.js';

const SERVICE = '/twirp/github.actions.results.api.v1.CacheService/';
const BLOBS = '/results/caches/';
const READ_ONLY_EVENTS = ['pull_request_target', 'issue_comment', 'workflow_run'];
const EVICTED_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

const key = z.string().regex(/^[^,]{1,512}$/);
const named = z.strictObject({ key, version: z.string().min(1) });
const completion = named.extend({ size_bytes: z.string() });
const lookup = named.extend({ restore_keys: z.array(key).max(9).default([]) });

interface Entry extends z.infer<typeof named> {
  /** The ref of the run that saved it. */
  scope: string;
  content?: Buffer;
  isFinal: boolean;
  usedAt: number;
}

/** What `@actions/cache` talks to. Entries never change, and a run sees only its own ref's and its base branches'. */
export class CacheService {
  private readonly entries: Entry[] = [];

  constructor(private readonly world: World) {}

  static serves({ pathname }: URL): boolean {
    return pathname.startsWith(SERVICE) || pathname.startsWith(BLOBS);
  }

  answer(incoming: Incoming): Reply {
    const { pathname } = incoming.url;
    if (pathname.startsWith(BLOBS)) return blob(incoming, found(this.entries[Number(pathname.slice(BLOBS.length))]));
    const { runId } = jobOf(this.world, incoming);
    const run = found(this.world.runs.find(({ id }) => id === runId));
    switch (`${incoming.method} ${pathname.replace(SERVICE, '')}`) {
      case 'POST CreateCacheEntry':
        return this.create(run, bodyOf(incoming, named));
      case 'POST FinalizeCacheEntryUpload':
        return this.finalize(run, bodyOf(incoming, completion));
      case 'POST GetCacheEntryDownloadURL':
        return this.find(run, bodyOf(incoming, lookup));
      default:
        throw new ApiError(404, `no handler for path "${pathname}"`);
    }
  }

  private create(run: WorkflowRun, name: z.infer<typeof named>) {
    if (READ_ONLY_EVENTS.includes(run.event)) return ok({ ok: false, message: 'cache write denied: read-only token' });
    if (this.own(run, name))
      throw new ApiError(409, 'cache entry with the same key, version, and scope already exists');
    const entry = { ...name, scope: scopeOf(run), isFinal: false, usedAt: this.world.clock.now() };
    this.entries.push(entry);
    return ok({ ok: true, signed_upload_url: this.signedUrl(entry) });
  }

  private finalize(run: WorkflowRun, upload: z.infer<typeof completion>) {
    const entry = found(this.own(run, upload));
    if (entry.content?.length !== Number(upload.size_bytes)) throw new ApiError(400, 'the size does not match');
    entry.isFinal = true;
    return ok({ ok: true, entry_id: String(this.entries.indexOf(entry) + 1) });
  }

  private find(run: WorkflowRun, { key: first, restore_keys, version }: z.infer<typeof lookup>) {
    for (const scope of [scopeOf(run), run.pull?.baseRef, DEFAULT_BRANCH]) {
      const visible = this.kept().filter((one) => one.isFinal && one.scope === scope && one.version === version);
      for (const wanted of [first, ...restore_keys]) {
        const entry =
          visible.find((one) => one.key === wanted) ?? visible.findLast((one) => one.key.startsWith(wanted));
        if (!entry) continue;
        entry.usedAt = this.world.clock.now();
        return ok({ ok: true, signed_download_url: this.signedUrl(entry), matched_key: entry.key });
      }
    }
    return ok({ ok: false });
  }

  private kept() {
    return this.entries.filter(({ usedAt }) => this.world.clock.now() - usedAt < EVICTED_AFTER_MS);
  }

  private own(run: WorkflowRun, name: z.infer<typeof named>) {
    return this.kept().find(
      (one) => one.scope === scopeOf(run) && one.key === name.key && one.version === name.version,
    );
  }

  private signedUrl(entry: Entry) {
    return `${this.world.apiUrl}${BLOBS}${this.entries.indexOf(entry)}?sig=${randomBytes(24).toString('hex')}`;
  }
}

function scopeOf({ event, pull, headBranch }: WorkflowRun): string {
  if (READ_ONLY_EVENTS.includes(event)) return DEFAULT_BRANCH;
  return pull ? `refs/pull/${pull.number}/merge` : headBranch;
}

function blob({ method, content }: Incoming, entry: Entry): Reply {
  if (method !== 'PUT') return { status: 200, body: found(entry.isFinal ? entry.content : undefined) };
  if (entry.isFinal) throw new ApiError(409, 'a cache entry cannot be changed');
  entry.content = content;
  return { status: 201 };
}
