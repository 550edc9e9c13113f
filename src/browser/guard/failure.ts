import { codeOf, messageOf } from '../../base/setup-error.js';
import { oneLine, truncate } from '../../base/text.js';
import type { Failure } from './types.js';

/** The proxy named by `HTTPS_PROXY` or `HTTP_PROXY` failed, so the server was never asked. */
export class UpstreamProxyError extends Error {}

const CAUSES: readonly [code: RegExp, Failure['kind'], words: string][] = [
  [/^ECONNREFUSED$/, 'refused', 'the connection was refused'],
  [/^(?:ENOTFOUND|EAI_)/, 'dns', 'the host name was not found'],
  [/^(?:ECONNRESET|ECONNABORTED|EPIPE)$/, 'reset', 'the server closed the connection before its answer was complete'],
  [/^ETIMEDOUT$/, 'timeout', 'the connection timed out'],
  [/CERT|^UNABLE_TO_|^INVALID_CA$/, 'tls', 'the certificate is not trusted'],
  [/^(?:EPROTO$|ERR_SSL_|ERR_TLS_)/, 'tls', 'the TLS handshake failed'],
  [/^HPE_/, 'other', 'the answer was not valid HTTP'],
  [/^E(?:HOST|NET)UNREACH$/, 'other', 'the host cannot be reached'],
];

export function describeFailure(error: unknown): Failure {
  if (error instanceof UpstreamProxyError) return { kind: 'proxy', message: error.message };
  // A host with several addresses fails once for each.
  const attempts: unknown[] = error instanceof AggregateError ? error.errors : [error];
  const codes = attempts.map((attempt) => codeOf(attempt) ?? '');
  for (const [pattern, kind, words] of CAUSES) {
    const code = codes.find((candidate) => pattern.test(candidate));
    if (code) return { kind, message: `${words} (${code})` };
  }
  return { kind: 'other', message: truncate(oneLine(messageOf(attempts[0])), 200) };
}
