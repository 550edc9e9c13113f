const clock = {
  now: () => Math.floor(Date.now() / 1000),
};

/** What every handler gets. `user` is null for an anonymous request. */
export function createContext(store, user) {
  return { store, user, clock };
}

export class HttpError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}
