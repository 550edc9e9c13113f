import { createHash, generateKeyPairSync } from 'node:crypto';
import { createSecureContext, type SecureContext } from 'node:tls';

/** The key with which the guard ends TLS. It lives in memory, and only the browser launched with it trusts it. */
export interface TlsIdentity {
  /** The value for Chromium's `--ignore-certificate-errors-spki-list`. */
  fingerprint: string;
  secureContext(): Promise<SecureContext>;
}

export function createTlsIdentity(): TlsIdentity {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const spki = publicKey.export({ type: 'spki', format: 'der' });
  const keyPair = {
    publicKey: publicKey.export({ type: 'spki', format: 'pem' }).toString(),
    privateKey: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  };

  // Chromium accepts the listed key under any host name, so one certificate serves them all.
  async function certify(): Promise<SecureContext> {
    const { generate } = await import('selfsigned');
    const subject = [{ name: 'commonName', value: 'outrider.invalid' }];
    const { cert } = await generate(subject, { keyType: 'ec', curve: 'P-256', algorithm: 'sha256', keyPair });
    return createSecureContext({ key: keyPair.privateKey, cert });
  }

  let context: Promise<SecureContext> | undefined;
  return {
    fingerprint: createHash('sha256').update(spki).digest('base64'),
    secureContext: () => (context ??= certify()),
  };
}
