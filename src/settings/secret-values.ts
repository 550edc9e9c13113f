import type { Settings } from './settings.js';

const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|user-agent|origin|referer|host|cache-control|content-type|dnt)$/i;
const CREDENTIAL_NAME = /auth|token|secret|key|cookie|pass|session|credential|signature|bypass/i;
const SECRET_VARIABLE = /(?:TOKEN|SECRET|PASSWORD|PASSWD|(?:API|SECRET|PRIVATE|ACCESS)[-_]?KEY)$/i;

/** Values to keep out of everything written, from the settings and from variables that are named like secrets. */
export function secretValues(settings: Partial<Settings>, env: Record<string, string | undefined>): string[] {
  const fromHeaders = Object.entries(settings.headers ?? {})
    .filter(([name, value]) => CREDENTIAL_NAME.test(name) || (!PUBLIC_HEADER.test(name) && !isPlainWord(value)))
    .flatMap(([, value]) => [value, ...credentialsWithin(value)]);
  const fromEnvironment = Object.entries(env)
    .filter(([name, value = '']) => SECRET_VARIABLE.test(name) && !isPlainWord(value))
    .map(([, value]) => value);
  const fromAddresses = [settings.url, settings.baselineUrl, settings.loginUrl, ...(settings.routes ?? [])]
    .flatMap((address = '') => [...new URLSearchParams(/\?([^#]*)/.exec(address)?.[1])])
    .filter(([name, value]) => CREDENTIAL_NAME.test(name) && !isPlainWord(value))
    .map(([, value]) => value);
  const forSignIn = [settings, ...(settings.roles ?? [])].flatMap(({ password, totpSecret }) => [password, totpSecret]);
  return [
    settings.githubToken,
    settings.apiKey,
    ...forSignIn,
    ...fromHeaders,
    ...fromAddresses,
    ...fromEnvironment,
  ].filter((value): value is string => Boolean(value));
}

/** Masking "preview" or "postgres" would garble routes and messages, and protect nothing. */
function isPlainWord(value: string): boolean {
  return /^(?:[a-z]{0,11}|.{0,5})$/i.test(value);
}

/** The token of `Bearer TOKEN`, and the values of `a=1; b=2`. */
function credentialsWithin(value: string): string[] {
  return value
    .split(/;\s*/)
    .map((part) => part.replace(/^[\w.-]+(?: +|=(?=[^=]))/, ''))
    .filter((part) => !isPlainWord(part));
}
