import type { Decision, GuardRequest } from '../../browser/launch.js';
import type { Bounds } from '../frontier/bounds.js';
import { hazardOf } from '../frontier/link-safety.js';

const SIGN_IN_PATH =
  /^(?:o?auth2?|authn|authenticate|authorize|log[-_]?in|sign[-_]?in|sessions?|tokens?|callback|sso|saml2?|acs|oidc|signin-oidc|idx|csrf|mfa|2fa|t?otp)$/i;
/** Apps have sessions and tokens of other things too, as in `/chat/sessions`. */
const OF_ANYTHING = /^(?:sessions?|tokens?)$/i;
const NO_THING = /^(?:|api|rest|v?\d[\d.]*|users?|accounts?|identity|connect|openid-connect|jwt|admin)$/i;
const SIGN_IN_ANSWER = /(?:^|&)(?:SAMLResponse|SAMLRequest|id_token|grant_type|wresult)=/;

/** Decides what may leave while a form signs in: reads, and the writes that are the sign-in itself. */
export class OwnWrites {
  /** The writes to the app that were held, and the other origins that were written to. */
  readonly held = new Set<string>();
  readonly #bounds: Bounds;
  readonly #password: string;
  #typed: readonly string[] = [];
  #stage: 'typing' | 'sent' | 'password-sent' | 'over' = 'typing';

  constructor(bounds: Bounds, password: string) {
    this.#bounds = bounds;
    this.#password = password;
  }

  /** The values of the step that is about to be sent. */
  expect(values: readonly string[]): void {
    this.#typed = values;
    this.#stage = 'typing';
  }

  /** The form is gone, so what the pages send from now on is the app's own doing. */
  end(): void {
    this.#stage = 'over';
  }

  decide(request: GuardRequest): Decision | undefined {
    const { url, isWrite, headers } = request;
    if (!this.#bounds.site.isApp(url.href)) {
      // A short password, such as "admin", is in many an innocent address.
      const tellsPassword = this.#password.length >= 8 && carries(request, this.#password);
      if (isWrite) this.held.add(url.origin);
      return isWrite || tellsPassword || headers.upgrade ? { action: 'hold' } : undefined;
    }
    // The page that comes next was not typed into, though it may well send the user's name.
    if (!isWrite && this.#stage !== 'typing' && opensPage(request)) this.#typed = [];
    if (!isWrite || this.#isOwn(request)) return undefined;
    this.held.add(`${request.method} ${url.pathname}`);
    return { action: 'hold' };
  }

  #isOwn(request: GuardRequest): boolean {
    const { method, url, body } = request;
    if (method === 'DELETE' || hazardOf(url.pathname)) return false;
    if (method === 'POST' && SIGN_IN_ANSWER.test(body.toString())) return true;
    if (this.#stage === 'over') return false;
    const carried = this.#typed.filter((value) => carriesWhole(request, value));
    if (carried.includes(this.#password)) {
      // The app that the password opens may at once send the user's name with writes of its own.
      const isAlsoName = carried.indexOf(this.#password) !== carried.lastIndexOf(this.#password);
      this.#typed = isAlsoName ? [] : [this.#password];
      this.#stage = 'password-sent';
      return true;
    }
    const isOwn = carried.length > 0 ? method === 'POST' || this.#stage === 'typing' : this.#isNamed(request);
    if (carried.length > 0 && this.#stage === 'typing') this.#stage = 'sent';
    return isOwn;
  }

  #isNamed({ method, url }: GuardRequest): boolean {
    const segments = url.pathname.split('/').flatMap((segment) => segment.replace(/\.[a-z]+$/i, '') || []);
    const namesSignIn = (segment: string, index: number) => {
      if (!OF_ANYTHING.test(segment)) return SIGN_IN_PATH.test(segment);
      if (this.#stage === 'password-sent' && /^tokens$/i.test(segment)) return false;
      const before = segments[index - 1] ?? '';
      return NO_THING.test(before) || SIGN_IN_PATH.test(before);
    };
    return (
      method === 'POST' &&
      segments.some((segment, index) => index >= segments.length - 2 && namesSignIn(segment, index))
    );
  }
}

function opensPage({ headers }: GuardRequest): boolean {
  return (headers['sec-fetch-dest'] ?? (headers['upgrade-insecure-requests'] && 'document')) === 'document';
}

function carries(request: GuardRequest, value: string): boolean {
  return spellingsOf(value).some((spelling) => sentBy(request).includes(spelling));
}

/** As a field's whole value, in a form, JSON, XML or Basic credentials: "admin" is also in `/admin/users`. */
function carriesWhole(request: GuardRequest, value: string): boolean {
  return spellingsOf(value).some((spelling) => {
    const pieces = sentBy(request).split(spelling);
    const isBounded = (after: string, index: number) =>
      /(?:[="':>\n]|%22)$/.test(pieces[index]?.slice(-3) ?? '') && /^(?:[&"'\\:<\r\n]|%22)/.test(after);
    return pieces.slice(1).some(isBounded);
  });
}

function sentBy({ url, body, headers }: GuardRequest): string {
  const basic = Buffer.from(/^Basic (.+)/.exec(headers.authorization ?? '')?.[1] ?? '', 'base64');
  return `${url.search}\n${body.toString()}\n${basic.toString()}\n`;
}

function spellingsOf(value: string): string[] {
  const inForm = new URLSearchParams({ value }).toString().slice('value='.length);
  return [value, inForm, encodeURIComponent(value), JSON.stringify(value).slice(1, -1)];
}
