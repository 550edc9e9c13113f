import { deliver } from './deliver.js';
import { Endpoints } from './endpoints.js';
import { History } from './history.js';
import { post } from './transport.js';

export function createWebhooks(config, overrides = {}) {
  const endpoints = new Endpoints();
  for (const entry of config.endpoints) endpoints.add(entry);
  const deps = { post, now: Date.now, history: new History(), ...overrides };

  return {
    async publish(event) {
      const targets = endpoints.listening(event.type);
      const results = await Promise.all(targets.map((endpoint) => deliver(deps, endpoint, event)));
      return { sent: results.filter(Boolean).length, failed: results.filter((ok) => !ok).length };
    },

    history: (name) => deps.history.of(name),
    failures: () => deps.history.failures(),
  };
}
