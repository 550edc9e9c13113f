export class Store {
  #documents = new Map();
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
  }
}
