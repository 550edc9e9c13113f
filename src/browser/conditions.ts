/** A poor mobile connection, in the terms of Chromium's `Network.emulateNetworkConditions`. */
export const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 200_000, uploadThroughput: 90_000 };
/** On it, a page gets this many times `page-timeout`. */
export const SLOW_ALLOWANCE = 3;
/** How long someone impatient gives the page after an action. */
export const IMPATIENT_MS = 300;

/** The same browser, as it names itself on a phone. */
export function onPhone(userAgent: string): string {
  return userAgent.replace(/\([^)]*\)/, '(Linux; Android 10; K)').replace(' Safari/', ' Mobile Safari/');
}

/** Runs in each document. A header would make requests to other origins need a preflight, and fail it. */
export function markAsSynthetic(): void {
  Object.defineProperty(window, '__OUTRIDER__', { value: Object.freeze({ synthetic: true }) });
}

/** Runs in each document. Its path and what is stored go into the seed, or the app would make the same ids again. */
export function seedRandom(seed: number): void {
  let state = seed;
  try {
    for (const letter of `${location.pathname} ${JSON.stringify(localStorage).length}`)
      state = Math.imul(state, 31) + letter.charCodeAt(0);
  } catch {
    // A sandboxed frame has no storage.
  }
  Math.random = () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}
