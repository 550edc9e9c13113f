export class Store {
  #documents = new Map();
  #links = new Map();
  #nextId = 1;

  addDocument(fields) {
    const doc = { ...fields, id: String(this.#nextId++) };
    this.#documents.set(doc.id, doc);
    return doc;
  }

  document(id) {
    return this.#documents.get(id);
  }

  documentsOf(userId) {
    return [...this.#documents.values()].filter((doc) => doc.members.has(userId));
  }

  removeDocument(id) {
    this.#documents.delete(id);
    for (const [token, link] of this.#links) {
      if (link.documentId === id) this.#links.delete(token);
    }
  }

  dropExpiredLinks(now) {
    for (const [token, link] of this.#links) {
      if (link.expiresAt <= now) this.#links.delete(token);
    }
  }

  addLink(link) {
    this.#links.set(link.token, link);
  }

  removeLink(token) {
    this.#links.delete(token);
  }

  link(token) {
    return this.#links.get(token);
  }
}
