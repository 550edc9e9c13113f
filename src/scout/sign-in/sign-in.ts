import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, SetupError } from '../../base/setup-error.js';
import { quote } from '../../base/text.js';
import { readTotpKey } from '../../base/totp-key.js';
import { readStorageState, secretsOf } from '../../browser/launch.js';
import { isLoopback } from '../../system/loopback.js';
import type { StorageState } from '../../browser/launch.js';
import type { Session } from '../../browser/session.js';
import type { Account } from '../../settings/credentials.js';
import type { SourceContext } from '../../source/context.js';
import type { Bounds } from '../frontier/bounds.js';
import type { Site } from '../frontier/site.js';
import { signsOf } from './signs.js';
import type { Sign } from './signs.js';
import { AppMoved, FormSignIn, SignInRefused } from './through-form.js';

/** A session that has been seen to work. */
export interface Admission {
  state: StorageState;
  /** Where signing in led: the page that tells whether the session still works. */
  home: string;
  /** What that page showed while it did. */
  signs: Sign[];
}

/** Runs a job in a context of its own. One for a `form` lets writes out, so the job must hold them itself. */
export type InSignInSession = <T>(start: StorageState | 'form', job: (session: Session) => Promise<T>) => Promise<T>;

/** Signs one account in at one origin. */
export class SignIn {
  readonly #context: SourceContext;
  readonly #bounds: Bounds;
  readonly #account: Account;
  readonly #inSession: InSignInSession;
  #lastCode: string | undefined;

  constructor(context: SourceContext, bounds: Bounds, account: Account, inSession: InSignInSession) {
    this.#context = context;
    this.#bounds = bounds;
    this.#account = account;
    this.#inSession = inSession;
  }

  get hasForm(): boolean {
    return this.#account.username !== undefined;
  }

  /** By the stored state if it works, else through the form. Undefined if the app is at another origin. */
  async first(): Promise<Admission | undefined> {
    const { storageState: path, name } = this.#account;
    if (path !== undefined) {
      const { site } = this.#bounds;
      const state = movedTo(site, await readStorageState(path));
      this.#keepSecret(state);
      const admission = await this.#inSession(state, (session) => this.#check(session, site.startRoute));
      if (!admission.signs.includes('wall')) return admission;
      // Without a role, the run goes on to whatever else `routes` names, and reports the wall.
      if (!this.hasForm && name === undefined) return admission;
      if (!this.hasForm) throw this.#failure(`the session in ${path} has expired. Save it again.`);
    }
    return this.throughForm().catch((error: unknown) => {
      if (error instanceof AppMoved) return undefined;
      throw error;
    });
  }

  async throughForm(): Promise<Admission> {
    const { username = '', password = '', totpSecret } = this.#account;
    for (const secret of [password, totpSecret]) this.#context.secrets.add(secret);
    const nextCode = totpSecret === undefined ? undefined : () => this.#nextCode(totpSecret);
    return this.#inSession('form', async (session) => {
      const form = new FormSignIn(this.#context, this.#bounds, { username, password, nextCode });
      try {
        const landed = await form.run(session);
        const admission = await this.#check(session, landed ?? this.#bounds.site.startRoute);
        if (!admission.signs.includes('wall')) return admission;
        throw form.refusal(`the form was sent, but ${quote(admission.home)} still asks to sign in.`);
      } catch (error) {
        if (error instanceof AppMoved) throw error;
        const why = messageOf(error);
        throw this.#failure(error instanceof SignInRefused ? why : `${why.split('\n', 1)[0]}.`);
      }
    });
  }

  /** In the same tab, which keeps its session storage. */
  async #check(session: Session, home: string): Promise<Admission> {
    const { site } = this.#bounds;
    const page = await session.freshPage();
    const signs = await signsOf(page, await page.load(site.urlOf(home)), site);
    const state = await session.wholeState();
    this.#keepSecret(state);
    return { state, home, signs };
  }

  /** An app takes each code once, and one that is about to lapse may not arrive in time. */
  async #nextCode(secret: string): Promise<string> {
    const { clock, signal } = this.#context;
    const key = readTotpKey(secret);
    if (!key) throw new SignInRefused('the TOTP secret is not a Base32 key.');
    const timestamp = clock.now();
    const leftMs = key.remaining({ timestamp });
    const mustWait = key.generate({ timestamp }) === this.#lastCode || leftMs < 3000;
    if (mustWait) await sleep(leftMs, undefined, { signal });
    return (this.#lastCode = key.generate({ timestamp: timestamp + (mustWait ? leftMs : 0) }));
  }

  #keepSecret(state: StorageState): void {
    for (const secret of secretsOf(state)) this.#context.secrets.add(secret);
  }

  #failure(why: string): SetupError {
    const { name } = this.#account;
    return new SetupError(this.#context.secrets.redact(`Could not sign in${name ? ` as ${quote(name)}` : ''}: ${why}`));
  }
}

/** Storage belongs to an origin, and an app on this machine may get another port in every run. */
function movedTo(site: Site, state: StorageState): StorageState {
  const isHere = (origin: string) => isLoopback(new URL(origin));
  if (!isHere(site.origin) || state.origins.some(({ origin }) => origin === site.origin)) return state;
  const former = state.origins.find(({ origin }) => isHere(origin) && !site.isApp(origin));
  return { ...state, origins: state.origins.map((at) => (at === former ? { ...at, origin: site.origin } : at)) };
}
