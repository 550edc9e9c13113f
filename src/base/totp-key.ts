import { Secret, TOTP, URI } from 'otpauth';

/** Reads what an authenticator app is set up with: a Base32 key, or an `otpauth://totp/` address. */
export function readTotpKey(written: string): TOTP | undefined {
  try {
    const key = written.startsWith('otpauth:')
      ? URI.parse(written)
      : new TOTP({ secret: Secret.fromBase32(written.replace(/[\s-]/g, '')) });
    return key instanceof TOTP && key.secret.bytes.length >= 10 ? key : undefined;
  } catch {
    return undefined;
  }
}
