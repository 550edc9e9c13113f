export const MAX_ATTEMPTS = 4;

const FIRST_PAUSE_MS = 1000;
const GROWTH = 4;

export function succeeded(status) {
  return status >= 200 && status < 300;
}

export function worthRetrying(status) {
  return status === 0 || status === 429 || status >= 500;
}

/** Milliseconds to wait after the given attempt, counted from 1. Jitter takes off up to half. */
export function pauseAfter(attempt, random = Math.random) {
  const full = FIRST_PAUSE_MS * GROWTH ** (attempt - 1);
  return Math.round(full * (1 - random() / 2));
}
