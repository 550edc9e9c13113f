import { envelope } from './envelope.js';

export async function deliver(deps, endpoint, event) {
  const status = await deps.post(endpoint.url, envelope(endpoint, event, deps.now()));
  const ok = status >= 200 && status < 300;
  deps.history.add({ endpoint: endpoint.name, type: event.type, status, ok, at: deps.now() });
  return ok;
}
