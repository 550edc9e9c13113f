export class Endpoints {
  #byName = new Map();

  add({ name, url, secret, types }) {
    if (this.#byName.has(name)) throw new Error(`${name} is listed twice`);
    if (new URL(url).protocol !== 'https:') throw new Error(`${name} must use https`);
    if (!secret) throw new Error(`${name} has no secret`);
    this.#byName.set(name, { name, url, secret, types: new Set(types) });
  }

  listening(type) {
    return [...this.#byName.values()].filter((endpoint) => endpoint.types.has(type));
  }
}
