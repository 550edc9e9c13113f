import { refusal } from '../access.js';
import { ApiError, found } from '../api-error.js';
import { downloadUrl } from '../artifact-service.js';
import type { Artifact } from '../records.js';
import { type Call, ok, paged, route } from '../route.js';
import type { World } from '../world.js';
import { runJson } from './shapes.js';

function runOf({ runs }: World, id: number) {
  return found(runs.find((run) => run.id === id));
}

/** The artifacts of another run take `actions: read`, even in a public repository. */
function demandRun({ grant }: Call, runId: number) {
  if (runId !== grant.runId && !grant.permissions.actions) throw refusal(grant);
}

function artifactOf(call: Call) {
  const artifact = found(call.world.artifacts.find(({ id }) => id === Number(call.param('id'))));
  demandRun(call, artifact.runId);
  return artifact;
}

function artifactJson(world: World, artifact: Artifact) {
  const { id, name, digest } = artifact;
  const run = runJson(world, runOf(world, artifact.runId));
  return {
    ...{ id, name, digest, size_in_bytes: artifact.content.length },
    archive_download_url: `${world.repoUrl}/actions/artifacts/${id}/zip`,
    created_at: artifact.createdAt,
    expires_at: artifact.expiresAt,
    expired: Date.parse(artifact.expiresAt) <= world.clock.now(),
    workflow_run: {
      ...{ id: run.id, head_sha: run.head_sha, head_branch: run.head_branch },
      repository_id: run.repository.id,
      head_repository_id: run.head_repository.id,
    },
  };
}

function list(call: Call, artifacts: Artifact[]) {
  const wanted = artifacts.filter(({ name }) => (call.url.searchParams.get('name') ?? name) === name).reverse();
  const page = paged(call, wanted, (artifact) => artifactJson(call.world, artifact));
  return { ...page, body: { total_count: wanted.length, artifacts: page.body } };
}

export const ARTIFACT_ROUTES = [
  route('GET ~/actions/runs/{id}', 'actions', ({ world, param }) =>
    ok(runJson(world, runOf(world, Number(param('id'))))),
  ),

  route('GET ~/actions/runs/{id}/artifacts', 'actions', (call) => {
    const run = runOf(call.world, Number(call.param('id')));
    demandRun(call, run.id);
    const artifacts = call.world.artifacts.filter(({ runId }) => runId === run.id);
    return list(call, artifacts);
  }),

  route('GET ~/actions/artifacts', 'actions', (call) => list(call, call.world.artifacts)),

  route('GET ~/actions/artifacts/{id}', 'actions', (call) => ok(artifactJson(call.world, artifactOf(call)))),

  route('GET ~/actions/artifacts/{id}/zip', 'actions', (call) => {
    const artifact = artifactOf(call);
    if (artifactJson(call.world, artifact).expired) throw new ApiError(410, 'Artifact has expired');
    return { status: 302, headers: { location: downloadUrl(call.world, artifact) } };
  }),
];
