const LIMIT = 1000;

export class History {
  #entries = [];

  add(entry) {
    this.#entries.push(entry);
    if (this.#entries.length > LIMIT) this.#entries.shift();
  }

  of(name) {
    return this.#entries.filter((entry) => entry.endpoint === name);
  }

  failures() {
    return this.#entries.filter((entry) => !entry.ok);
  }
}
