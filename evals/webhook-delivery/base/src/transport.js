const TIMEOUT_MS = 10_000;

/** Resolves to the HTTP status, or to 0 if no answer came. Never rejects. */
export async function post(url, { headers, body }) {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
    await response.body?.cancel();
    return response.status;
  } catch {
    return 0;
  }
}
