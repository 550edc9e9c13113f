import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../../base/setup-error.js';
import { listSome, quote } from '../../base/text.js';
import type { Arrival } from '../../browser/page-events.js';
import { inPage } from '../../browser/page-kit.js';
import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { SourceContext } from '../../source/context.js';
import type { Bounds } from '../frontier/bounds.js';
import { withoutQuery } from '../frontier/site.js';
import { readWording } from '../gather/wording.js';
import { destinationOf } from '../rules/destination.js';
import { readSignInForm } from './form.js';
import type { SignInForm } from './form.js';
import { OwnWrites } from './own-writes.js';

const MOST_STEPS = 6;
const POLL_MS = 250;
const CHALLENGE =
  'a bot challenge stands before the form, so the app was not examined. Turn it off for this deployment.';

/** Its message completes "Could not sign in: ". */
export class SignInRefused extends SetupError {}

/** The app has moved to another spelling of its origin, where signing in must start again. */
export class AppMoved extends Error {}

export interface Credentials {
  username: string;
  password: string;
  nextCode: (() => Promise<string>) | undefined;
}

type Part = 'username' | 'password' | 'code';

/** One attempt at the app's sign-in form. Nothing is sent twice, because wrong tries lock accounts. */
export class FormSignIn {
  readonly #context: SourceContext;
  readonly #bounds: Bounds;
  readonly #credentials: Credentials;
  readonly #writes: OwnWrites;
  readonly #sent = new Set<Part>();

  constructor(context: SourceContext, bounds: Bounds, credentials: Credentials) {
    this.#context = context;
    this.#bounds = bounds;
    this.#credentials = credentials;
    this.#writes = new OwnWrites(bounds, credentials.password);
  }

  /** Returns the route that signing in led to, if that is a page of the app other than the form's. */
  async run(session: Session): Promise<string | undefined> {
    session.guard.intercept((request) => this.#writes.decide(request));
    const page = await session.freshPage();
    this.#requirePage(await page.load(this.#address()));
    let form = await this.#findForm(page);
    const formPages = new Set<string>();
    for (let step = 0; step < MOST_STEPS && this.#partsOf(form).length > 0; step++) {
      const isLoginPage = this.#context.settings.loginUrl !== undefined || form.wayIn !== undefined;
      if (isLoginPage) formPages.add(withoutQuery(page.tab.url()));
      await this.#send(page, form);
      form = await this.#nextForm(page, form);
    }
    if (!this.#sent.has('password')) throw this.refusal(`no password was asked for after the username.`);
    this.#writes.end();
    const url = page.tab.url();
    return formPages.has(withoutQuery(url)) ? undefined : this.#bounds.site.routeOf(url);
  }

  /** Adds what the guard held, which may be the cause. */
  refusal(why: string): SignInRefused {
    const held = [...this.#writes.held].map(quote);
    const note = ` Outrider held ${listSome(held)}: if signing in needs it, add it to \`origins\` or \`read-posts\`.`;
    return new SignInRefused(held.length > 0 ? why + note : why);
  }

  /** A path is on the origin at hand, and so is the app's own address: the base branch has another. */
  #address(): string {
    const { site } = this.#bounds;
    const written = this.#context.settings.loginUrl?.replaceAll('{port}', '1') ?? site.startRoute;
    const url = new URL(written, site.urlOf(site.startRoute));
    return site.isApp(url.href) ? url.href : site.urlOf(url.pathname + url.search + url.hash);
  }

  #requirePage(arrival: Arrival | undefined): void {
    if (arrival?.kind === 'left') {
      if (this.#sent.size === 0 && this.#bounds.site.isAlias(arrival.to)) throw new AppMoved();
      const origin = quote(new URL(arrival.to).origin);
      throw new SignInRefused(`the way leads to ${origin}. If that is your sign-in service, add it to \`origins\`.`);
    }
    if (arrival?.kind === 'held') throw this.refusal('the form was not sent.');
    if (arrival?.kind !== 'failed') return;
    const destination = destinationOf(arrival, this.#context.settings.pageTimeout);
    throw new SignInRefused(`a page did not load${'why' in destination ? `: ${destination.why}` : ''}.`);
  }

  async #findForm(page: WatchedPage): Promise<SignInForm> {
    for (let clicksLeft = 2; ; clicksLeft--) {
      const form = await inPage(page.tab, readSignInForm);
      if (form.username ?? form.password) return form;
      if ((await inPage(page.tab, readWording)).wall === 'challenge') throw new SignInRefused(CHALLENGE);
      if (!form.wayIn || clicksLeft === 0) {
        const where = quote(new URL(page.tab.url()).pathname);
        throw new SignInRefused(`there is no sign-in form at ${where}. Set \`login-url\` to the page that has it.`);
      }
      this.#requirePage(await press(page, form.wayIn));
    }
  }

  /** What the form asks for. Once the password is in, a field for a name is the app's own. */
  #partsOf({ username, password, code }: SignInForm): Part[] {
    const isPast = this.#sent.has('password');
    if (isPast && password && !username && this.#sent.has('code')) return [];
    const parts = [
      username && (password ?? !isPast) && 'username',
      password && 'password',
      code.length > 0 && (isPast ? !password : password && this.#credentials.nextCode) && 'code',
    ];
    return parts.filter((part): part is Part => typeof part === 'string' && part !== '');
  }

  async #send(page: WatchedPage, form: SignInForm): Promise<void> {
    const { username, password, nextCode } = this.#credentials;
    const parts = this.#partsOf(form);
    if (parts.includes('code') && !nextCode)
      throw new SignInRefused("the app asks for a one-time code. Set `totp-secret`, or the role's `totp-env`.");
    const code = parts.includes('code') ? await nextCode?.() : undefined;
    const entries = [
      [form.username, parts.includes('username') ? username : undefined],
      [form.password, password],
      ...form.code.map((field, index) => [field, form.code.length > 1 ? code?.[index] : code]),
    ].filter((entry): entry is [string, string] => entry.every(Boolean));
    this.#writes.expect([username, ...(form.password ? [password] : []), ...(code ? [code] : [])]);
    for (const part of parts) this.#sent.add(part);

    for (const [selector, value] of entries) {
      if (!this.#bounds.site.isApp(page.tab.url())) throw new SignInRefused('the form is not on the app.');
      const { navigation } = await page.act({ action: 'fill', selector, label: '', value }).catch(() => {
        // The browser's own account would quote the value.
        throw new SignInRefused(`the field ${quote(selector)} could not be filled.`);
      });
      if (navigation) return this.#requirePage(navigation);
    }
    // A form for a code may send itself at the last digit.
    const now = await inPage(page.tab, readSignInForm);
    const [lastField] = entries.at(-1) ?? [];
    if (!lastField || this.#partsOf(now).length === 0) return;
    this.#requirePage(await press(page, now.submit, lastField));
  }

  /** Waits for the next step or the end. A slow server leaves the form standing for a while. */
  async #nextForm(page: WatchedPage, sent: SignInForm): Promise<SignInForm> {
    const { clock, settings } = this.#context;
    for (const until = clock.now() + settings.pageTimeout * 1000; ; await sleep(POLL_MS)) {
      const form = await inPage(page.tab, readSignInForm).catch(() => sent);
      const parts = this.#partsOf(form);
      const isRepeat = parts.some((part) => this.#sent.has(part) && (part !== 'username' || parts.length === 1));
      const isUnderWay = (await page.events()).requests.some(
        ({ method, state, url }) => method !== 'GET' && state === 'waiting' && this.#bounds.site.isApp(url),
      );
      const isLate = clock.now() >= until;
      if (!isRepeat && (!isUnderWay || isLate)) return form;
      const complaint = form.complaints.find((text) => !sent.complaints.includes(text));
      if (complaint) throw this.refusal(`the page says ${quote(complaint)}. Check the ${parts.join(' and ')}.`);
      if (isLate && form.hasCaptcha) throw new SignInRefused(CHALLENGE);
      if (isLate) throw this.refusal(`the form is still there, and gives no reason. Check the ${parts.join(' and ')}.`);
    }
  }
}

/** Clicks a control. Where there is none, or a banner covers it, Enter does the same. */
async function press(page: WatchedPage, selector: string | undefined, field = ''): Promise<Arrival | undefined> {
  const clicked = selector && (await page.act({ action: 'click', selector, label: '' }).catch(() => undefined));
  if (clicked) return clicked.navigation;
  await page.act({ action: 'focus', selector: selector ?? field, label: '' });
  return (await page.act({ action: 'press', key: 'Enter' })).navigation;
}
