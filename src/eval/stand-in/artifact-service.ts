import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { jsonIn } from '../../base/lenient.js';
import { ApiError, found } from './api-error.js';
import type { Artifact } from './records.js';
import { bodyOf, type Incoming, ok, type Reply } from './route.js';
import type { World } from './world.js';

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/';
/** The Azure client reads an account and a container from the path when the host is an IP address. */
const BLOBS = '/results/artifacts/';
const RETENTION_MS = 90 * 24 * 60 * 60 * 1000;
const MAX_OF_A_JOB = 500;

const ids = { workflow_run_backend_id: z.string(), workflow_job_run_backend_id: z.string() };
const named = z.strictObject({ ...ids, name: z.string().regex(/^[^"\\/:<>|*?\r\n]+$/) });
const creation = named.extend({
  version: z.number(),
  mime_type: z.string().default('application/zip'),
  expires_at: z.string().optional(),
});
const completion = named.extend({ size: z.string(), hash: z.string().optional() });
const listing = z.strictObject({ ...ids, name_filter: z.string().optional(), id_filter: z.string().optional() });
const claims = z.object({ scp: z.string() });

interface Upload extends Pick<Artifact, 'runId' | 'name' | 'mimeType' | 'expiresAt'> {
  blocks: Map<string, Buffer>;
  content?: Buffer;
}

/** The `ACTIONS_RUNTIME_TOKEN` of a new job in a run. */
export function runtimeToken(runId: number): string {
  const parts = [
    { alg: 'HS256', typ: 'JWT' },
    { scp: `Actions.ExampleScope Actions.Results:${runId}:${randomUUID()}` },
  ];
  const encoded = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'));
  return [...encoded, randomBytes(32).toString('base64url')].join('.');
}

/** Whose runtime token a request carries. */
export function jobOf(world: World, { headers }: Incoming) {
  const payload = Buffer.from(headers.authorization?.split('.')[1] ?? '', 'base64url');
  const scopes = claims.safeParse(jsonIn(payload.toString())).data?.scp ?? '';
  const [, run, jobId = ''] = /Actions\.Results:(\d+):(\S+)/.exec(scopes) ?? [];
  if (!world.runs.some(({ id }) => id === Number(run))) throw new ApiError(401, 'invalid runtime token');
  return { runId: Number(run), jobId };
}

export function downloadUrl(world: World, { id }: Artifact): string {
  return signedUrl(world, String(id));
}

/** The client masks the signature in the log, so it must not be a word that could stand elsewhere. */
function signedUrl(world: World, key: string) {
  return `${world.apiUrl}${BLOBS}${key}?sig=${randomBytes(24).toString('hex')}`;
}

/** What `@actions/artifact` talks to: the Twirp service and the blob store behind it. */
export class ArtifactService {
  private readonly uploads = new Map<string, Upload>();

  constructor(private readonly world: World) {}

  static serves({ pathname }: URL): boolean {
    return pathname.startsWith('/twirp/') || pathname.startsWith(BLOBS);
  }

  answer(incoming: Incoming): Reply {
    const { pathname } = incoming.url;
    if (pathname.startsWith(BLOBS)) return this.blob(incoming, pathname.slice(BLOBS.length));
    const { runId, jobId } = jobOf(this.world, incoming);
    const stored = this.world.artifacts.filter((artifact) => artifact.runId === runId);
    const asked = () => found(stored.find(({ name }) => name === bodyOf(incoming, named).name));
    switch (`${incoming.method} ${pathname.replace(SERVICE, '')}`) {
      case 'POST CreateArtifact':
        if (stored.filter((artifact) => artifact.jobId === jobId).length >= MAX_OF_A_JOB) {
          throw new ApiError(400, `a job may create at most ${MAX_OF_A_JOB} artifacts`);
        }
        return this.create(runId, bodyOf(incoming, creation), stored);
      case 'POST FinalizeArtifact':
        return this.finalize(runId, jobId, bodyOf(incoming, completion));
      case 'POST ListArtifacts':
        return list(stored, bodyOf(incoming, listing));
      case 'POST GetSignedArtifactURL':
        return ok({ signed_url: downloadUrl(this.world, asked()) });
      case 'POST DeleteArtifact': {
        const artifact = asked();
        this.world.artifacts.splice(this.world.artifacts.indexOf(artifact), 1);
        return ok({ ok: true, artifact_id: String(artifact.id) });
      }
      default:
        throw new ApiError(404, `no handler for path "${pathname}"`);
    }
  }

  private create(runId: number, { name, mime_type, expires_at }: z.infer<typeof creation>, stored: Artifact[]) {
    if (stored.some((artifact) => artifact.name === name)) throw duplicate();
    const key = randomUUID();
    const expiresAt = expires_at ?? this.world.timestamp(this.world.clock.now() + RETENTION_MS);
    this.uploads.set(key, { runId, name, mimeType: mime_type, expiresAt, blocks: new Map() });
    return ok({ ok: true, signed_upload_url: signedUrl(this.world, key) });
  }

  private finalize(runId: number, jobId: string, { name, size, hash }: z.infer<typeof completion>) {
    const { world } = this;
    const same = (other: { runId: number; name: string }) => other.runId === runId && other.name === name;
    if (world.artifacts.some(same)) throw duplicate();
    const [key, { content, mimeType, expiresAt }] = found([...this.uploads].findLast(([, upload]) => same(upload)));
    if (content?.length !== Number(size)) throw new ApiError(400, 'the size does not match the uploaded blob');
    const digest = `sha256:${createHash('sha256').update(content).digest('hex')}`;
    if (hash && hash !== digest) throw new ApiError(400, 'the hash does not match the uploaded blob');
    const id = world.nextId();
    world.artifacts.push({
      id,
      runId,
      jobId,
      name,
      mimeType,
      content,
      digest,
      createdAt: world.timestamp(),
      expiresAt,
    });
    this.uploads.delete(key);
    return ok({ ok: true, artifact_id: String(id) });
  }

  private blob({ method, url, content }: Incoming, key: string): Reply {
    if (method === 'GET') {
      const artifact = found(this.world.artifacts.find(({ id }) => String(id) === key));
      const file = artifact.mimeType === 'application/zip' ? `${artifact.name}.zip` : artifact.name;
      const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(file)}`;
      const headers = { 'content-type': artifact.mimeType, 'content-disposition': disposition };
      return { status: 200, body: artifact.content, headers };
    }
    const upload = found(method === 'PUT' ? this.uploads.get(key) : undefined);
    const operation = url.searchParams.get('comp');
    if (operation === 'block') upload.blocks.set(url.searchParams.get('blockid') ?? '', content);
    else if (operation === 'blocklist') {
      const listed = [...content.toString().matchAll(/<Latest>([^<]*)<\/Latest>/g)];
      upload.content = Buffer.concat(listed.map(([, id = '']) => found(upload.blocks.get(id))));
    } else upload.content = content;
    return { status: 201 };
  }
}

function duplicate() {
  return new ApiError(409, 'an artifact with this name already exists on the workflow run');
}

function list(stored: Artifact[], { name_filter, id_filter }: z.infer<typeof listing>) {
  const artifacts = stored
    .filter(({ name, id }) => (name_filter ?? name) === name && Number(id_filter ?? id) === id)
    .map((artifact) => ({
      workflow_run_backend_id: String(artifact.runId),
      workflow_job_run_backend_id: artifact.jobId,
      database_id: String(artifact.id),
      name: artifact.name,
      size: String(artifact.content.length),
      created_at: artifact.createdAt,
      digest: artifact.digest,
    }));
  return ok({ artifacts });
}
