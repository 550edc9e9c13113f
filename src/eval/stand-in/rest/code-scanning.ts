import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { ApiError, found } from '../api-error.js';
import type { Alert, SarifUpload } from '../records.js';
import { DEFAULT_BRANCH, fullRef } from '../repository.js';
import { bodyOf, type Call, ok, paged, type Reply, route } from '../route.js';
import { processUploads } from '../sarif-processing.js';
import type { World } from '../world.js';

const MAX_GZIP_BYTES = 10 * 1024 * 1024;

const uploadBody = z.strictObject({
  commit_sha: z.string().regex(/^[0-9a-f]{40}$/i),
  ref: z.string().regex(/^refs\/(?:heads|tags|pull)\/./),
  sarif: z.string(),
  checkout_uri: z.string().optional(),
  tool_name: z.string().optional(),
  started_at: z.iso.datetime({ offset: true }).optional(),
  validate: z.boolean().optional(),
});

function licensed(signature: string, answer: (call: Call) => Reply) {
  return route(signature, 'security-events', (call) => {
    if (call.world.hosting.codeScanning) return answer(call);
    throw new ApiError(403, 'Code Security must be enabled for this repository to use code scanning.');
  });
}

function decode(sarif: string): unknown {
  const gzipped = Buffer.from(sarif, 'base64');
  if (gzipped.length > MAX_GZIP_BYTES) throw new ApiError(413, 'Payload Too Large');
  try {
    return JSON.parse(gunzipSync(gzipped).toString());
  } catch {
    throw new ApiError(400, 'Could not decode the SARIF: expected JSON, gzipped and then base64-encoded.');
  }
}

/** A pull request's `head` ref goes with one of its heads, and its `merge` ref with any other commit. */
function checkPairing({ repository, pulls }: World, ref: string, commit: string) {
  if (!repository.find(commit)) throw new ApiError(404, 'commit not found');
  const [, number, end] = /^refs\/pull\/(\d+)\/(head|merge)$/.exec(ref) ?? [];
  const pull = pulls.find((other) => other.number === Number(number));
  if (!pull && !repository.find(ref)) throw new ApiError(404, `ref '${ref}' not found in this repository`);
  if (pull && pull.heads.includes(commit) !== (end === 'head')) {
    throw new ApiError(400, `commit ${commit} does not belong to ${ref}`);
  }
}

function alertJson({ number, state, ref, commit, tool, category, rule, level, message, path, line, endLine }: Alert) {
  const instance = { ref, state, category, commit_sha: commit, message: { text: message } };
  return {
    ...{ number, state, rule: { id: rule, severity: level }, tool: { name: tool } },
    most_recent_instance: { ...instance, location: { path, start_line: line, end_line: endLine } },
  };
}

export const CODE_SCANNING_ROUTES = [
  licensed('POST ~/code-scanning/sarifs', (call) => {
    const { world } = call;
    const { commit_sha: commit, ref, sarif, checkout_uri: checkoutUri } = bodyOf(call, uploadBody);
    checkPairing(world, ref, commit);
    const id = randomUUID();
    world.sarifUploads.push({ id, ref, commit, checkoutUri, sarif: decode(sarif), status: 'pending', errors: [] });
    return { status: 202, body: { id, url: `${world.repoUrl}/code-scanning/sarifs/${id}` } };
  }),

  // An upload is processed after its first poll, so a client that does not ask again never learns the outcome.
  licensed('GET ~/code-scanning/sarifs/{upload}', ({ world, param }) => {
    const { status, errors }: SarifUpload = found(world.sarifUploads.find(({ id }) => id === param('upload')));
    processUploads(world);
    return ok({ processing_status: status, errors: errors.length > 0 ? errors : null });
  }),

  licensed('GET ~/code-scanning/alerts', (call) => {
    const { ref = DEFAULT_BRANCH, pr, state, tool_name: tool } = Object.fromEntries(call.url.searchParams);
    const alerts = call.world.alerts
      .filter((alert) => (pr ? alert.ref.startsWith(`refs/pull/${pr}/`) : alert.ref === fullRef(ref)))
      .filter((alert) => (state ?? alert.state) === alert.state && (tool ?? alert.tool) === alert.tool);
    return paged(call, alerts, alertJson);
  }),
];
