import type { Decision, GuardRequest } from '../../browser/launch.js';
import type { Bounds } from '../frontier/bounds.js';
import { hazardOf } from '../frontier/link-safety.js';

const SIGN_IN_PATH =
  /^(?:o?auth2?|authn|authenticate|authorize|log[-_]?in|sign[-_]?in|sessions?|tokens?|callback|sso|saml2?|acs|oidc|signin-oidc|idx|csrf|mfa|2fa|t?otp)$/i;
const SIGN_IN_ANSWER = /(?:^|&)(?:SAMLResponse|SAMLRequest|id_token|grant_type|wresult)=/;

/** Decides what may leave while a form signs in: reads, and the writes that are the sign-in itself. */
export class OwnWrites {
  /** The writes to the app that were held, and the other origins that were written to. */
  readonly held = new Set<string>();
  readonly #bounds: Bounds;
  readonly #password: string;
  #typed: readonly string[] = [];

  constructor(bounds: Bounds, password: string) {
    this.#bounds = bounds;
    this.#password = password;
  }

  /** The values of the step that is about to be sent. */
  expect(values: readonly string[]): void {
    this.#typed = values;
  }

  decide(request: GuardRequest): Decision | undefined {
    const { url, isWrite, headers } = request;
    if (!this.#bounds.site.isApp(url.href)) {
      // A short password, such as "admin", is in many an innocent address.
      const tellsPassword = this.#password.length >= 8 && carries(request, this.#password);
      if (isWrite) this.held.add(url.origin);
      return isWrite || tellsPassword || headers.upgrade ? { action: 'hold' } : undefined;
    }
    if (!isWrite || this.#isOwn(request)) return undefined;
    this.held.add(`${request.method} ${url.pathname}`);
    return { action: 'hold' };
  }

  #isOwn(request: GuardRequest): boolean {
    const { method, url, body } = request;
    if (method === 'DELETE' || hazardOf(url.pathname)) return false;
    const carried = this.#typed.filter((value) => carries(request, value));
    // The app that the password opens may at once send the user's name with writes of its own.
    if (carried.includes(this.#password)) this.#typed = [this.#password];
    if (carried.length > 0) return true;
    const ending = url.pathname.split('/').filter(Boolean).slice(-2);
    const isNamed = ending.some((segment) => SIGN_IN_PATH.test(segment.replace(/\.\w+$/, '')));
    return method === 'POST' && (isNamed || SIGN_IN_ANSWER.test(body.toString()));
  }
}

function carries({ url, body, headers }: GuardRequest, value: string): boolean {
  const basic = Buffer.from(/^Basic (.+)/.exec(headers.authorization ?? '')?.[1] ?? '', 'base64');
  const sent = `${url.search} ${body.toString()} ${basic.toString()}`;
  const inForm = new URLSearchParams({ value }).toString().slice('value='.length);
  return [value, inForm, encodeURIComponent(value), JSON.stringify(value).slice(1, -1)].some((spelling) =>
    sent.includes(spelling),
  );
}
