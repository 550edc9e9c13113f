// These functions run in the page.

type Items = { name: string; value: string }[];

type Stored = Record<'localStorage' | 'sessionStorage', Items>;

export function readStorage(): Stored & { origin: string } {
  const [local = [], session = []] = [localStorage, sessionStorage].map((storage) =>
    Object.keys(storage).map((name) => ({ name, value: storage.getItem(name) ?? '' })),
  );
  return { origin: location.origin, localStorage: local, sessionStorage: session };
}

export function restoreStorage(kept: Stored): void {
  for (const kind of ['localStorage', 'sessionStorage'] as const) {
    window[kind].clear();
    for (const { name, value } of kept[kind]) window[kind].setItem(name, value);
  }
}

/** Session storage belongs to a tab, so each new one must be given it. */
export function seedSessionStorage({ origin, items }: { origin: string; items: Items }): void {
  if (window.origin !== origin || sessionStorage.length > 0) return;
  for (const { name, value } of items) sessionStorage.setItem(name, value);
}
