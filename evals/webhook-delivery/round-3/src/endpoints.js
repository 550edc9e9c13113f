const PAUSE_AFTER = 5;

export class Endpoints {
  #byName = new Map();

  add({ name, url, secret, types }) {
    if (this.#byName.has(name)) throw new Error(`${name} is listed twice`);
    if (new URL(url).protocol !== 'https:') throw new Error(`${name} must use https`);
    if (!secret) throw new Error(`${name} has no secret`);
    this.#byName.set(name, { name, url, secret, types: new Set(types), failuresInARow: 0, paused: false });
  }

  record(endpoint, ok) {
    if (ok) return;
    endpoint.failuresInARow += 1;
    if (endpoint.failuresInARow >= PAUSE_AFTER) endpoint.paused = true;
  }

  resume(name) {
    const endpoint = this.#byName.get(name);
    if (!endpoint) throw new Error(`No endpoint ${name}`);
    endpoint.paused = false;
    endpoint.failuresInARow = 0;
  }

  listening(type) {
    return [...this.#byName.values()].filter((endpoint) => endpoint.types.has(type));
  }
}
