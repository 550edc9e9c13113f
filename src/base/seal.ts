import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';

const CIPHER = 'aes-256-gcm';

/** Text that only those who know the secret can read or alter. */
export function seal(text: string, secret: string): string {
  const [salt, nonce] = [randomBytes(16), randomBytes(12)];
  const cipher = createCipheriv(CIPHER, scryptSync(secret, salt, 32), nonce);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([salt, nonce, cipher.getAuthTag(), body]).toString('base64');
}

/** Undefined if it was sealed with another secret, or has been altered. */
export function unseal(sealed: string, secret: string): string | undefined {
  const bytes = Buffer.from(sealed, 'base64');
  try {
    const key = scryptSync(secret, bytes.subarray(0, 16), 32);
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(16, 28), { authTagLength: 16 });
    decipher.setAuthTag(bytes.subarray(28, 44));
    return Buffer.concat([decipher.update(bytes.subarray(44)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
