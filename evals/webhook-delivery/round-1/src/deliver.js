import { MAX_ATTEMPTS, pauseAfter, succeeded, worthRetrying } from './backoff.js';
import { envelope } from './envelope.js';

async function send(deps, endpoint, event) {
  for (let attempt = 1; ; attempt++) {
    const request = envelope(endpoint, event, deps.now());
    const status = await deps.post(endpoint.url, request);
    if (attempt === MAX_ATTEMPTS || !worthRetrying(status)) return { status, attempts: attempt };
    await deps.sleep(pauseAfter(attempt));
  }
}

export async function deliver(deps, endpoint, event) {
  const { status, attempts } = await send(deps, endpoint, event);
  const ok = succeeded(status);
  deps.history.add({ endpoint: endpoint.name, type: event.type, status, attempts, ok, at: deps.now() });
  return ok;
}
