import { MAX_ATTEMPTS, pauseAfter, succeeded, worthRetrying } from './backoff.js';
import { envelope } from './envelope.js';

async function send(deps, endpoint, event) {
  if (endpoint.paused) return { status: 0, attempts: 0 };
  for (let attempt = 1; ; attempt++) {
    const request = envelope(endpoint, event, deps.now());
    const status = await deps.post(endpoint.url, request);
    const last = attempt === MAX_ATTEMPTS || endpoint.paused;
    if (last || !worthRetrying(status)) return { status, attempts: attempt };
    await deps.sleep(pauseAfter(attempt));
  }
}

export async function deliver(deps, endpoint, event) {
  const { status, attempts } = await send(deps, endpoint, event);
  const ok = succeeded(status);
  if (attempts > 0) deps.endpoints.record(endpoint, ok);
  deps.history.add({ endpoint: endpoint.name, type: event.type, status, attempts, ok, at: deps.now() });
  return ok;
}
