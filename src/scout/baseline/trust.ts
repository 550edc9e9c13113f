import { getDomain } from 'tldts';
import { SetupError } from '../../base/setup-error.js';
import { isLoopback } from '../../system/loopback.js';
import { accountsOf } from '../../settings/credentials.js';
import type { Settings } from '../../settings/settings.js';
import type { Counterpart } from './counterpart.js';

export const OPT_IN = 'To send them there, set `baseline-credentials: true`.';

/** Whether the base may be given the head's secrets. Two previews on one host's domain, such as `vercel.app`, count as one site. */
export function isTrusted({ baselineUrl, baselineCredentials }: Settings, sides: Counterpart): boolean {
  const [head, base] = [new URL(sides.head.origin), new URL(sides.base.origin)];
  if (!baselineUrl || baselineCredentials || isLoopback(base)) return true;
  const siteOf = ({ hostname }: URL) => getDomain(hostname) ?? hostname;
  return siteOf(head) === siteOf(base);
}

/** For a base that is not trusted. Signed out, it would lack the head's pages, which would make every finding new. */
export function withoutCredentials(settings: Settings): Settings {
  if (accountsOf(settings).length > 0)
    throw new SetupError(
      `\`baseline-url\` is on another site, which gets no password, cookies or \`headers\`. ${OPT_IN}`,
    );
  return { ...settings, headers: {} };
}
