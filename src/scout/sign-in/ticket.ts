import { messageOf, SetupError } from '../../base/setup-error.js';
import { namedSecretsOf } from '../../browser/guard/storage-state.js';
import { secretsOf } from '../../browser/launch.js';
import type { GuardRequest, StorageState } from '../../browser/launch.js';
import type { Arrival } from '../../browser/page-events.js';
import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { SourceContext } from '../../source/context.js';
import type { Site } from '../frontier/site.js';
import { Renewals } from './renewals.js';
import type { Admission, SignIn } from './sign-in.js';
import { signsOf } from './signs.js';
import { Turns } from './turns.js';

const MOST_SIGN_INS = 8;
/** The headers in which pages send a credential. */
export const CREDENTIAL_HEADER = /^(?:authorization|x-(?:auth|access|session)-token|(?:x-)?api-?key)$/;

/** One visitor's standing at one origin: the state that its pages start from, and the means to get it back. */
export class Ticket {
  readonly turns = new Turns();
  /** Grows when sessions that were opened earlier are no longer of use. */
  edition = 0;
  /** Why the session was lost for good. */
  loss: string | undefined;
  readonly #context: SourceContext;
  readonly #site: Site;
  readonly #signIn: SignIn | undefined;
  #admitted: Promise<void> | undefined;
  #admission: Admission | undefined;
  #renewals: Renewals | undefined;
  #shared: StorageState | undefined;
  readonly #kept = new Set<string>();
  #signIns = 0;

  /** Without `signIn`, it is that of a visitor who stays signed out. */
  constructor(context: SourceContext, site: Site, signIn: SignIn | undefined) {
    this.#context = context;
    this.#site = site;
    this.#signIn = signIn;
  }

  get home(): string | undefined {
    return this.#admission?.home;
  }

  /** The app takes each token once, so pages take turns and hand the newest on. */
  get isRotating(): boolean {
    return this.turns.isSingleFile;
  }

  /** Signs in, once. Throws `SetupError` if that fails. */
  admit(): Promise<void> {
    return (this.#admitted ??= Promise.resolve(this.#signIn?.first()).then((admission) => this.#take(admission)));
  }

  /** `bare` is what signing in gave; `shared` has what the start page added to it. */
  state(kind: 'bare' | 'shared'): StorageState | undefined {
    const state = (kind === 'shared' ? this.#shared : undefined) ?? this.#admission?.state;
    return state && this.isRotating ? this.#renewals?.appliedTo(state) : state;
  }

  share(state: StorageState): void {
    this.#shared = state;
  }

  noteRequest({ url, headers }: GuardRequest): undefined {
    if (!this.#site.isApp(url.href)) return;
    const tokens = Object.entries(headers).flatMap(([name, value]) =>
      CREDENTIAL_HEADER.test(name) ? String(value).replace(/^\S+ /, '') : [],
    );
    // Pages also send "Bearer undefined".
    this.#keepSecret(tokens.filter((token) => !/^[a-z]{0,11}$/i.test(token)));
  }

  async noteRenewals(session: Session): Promise<void> {
    const renewals = this.#renewals;
    const state = renewals && (await session.pageState().catch(() => undefined));
    if (!state || !this.#admission) return;
    renewals.note(state);
    this.#keepSecret([...secretsOf(renewals.appliedTo(this.#admission.state)), ...namedSecretsOf(state)]);
  }

  /** A page that turns the visitor away may do so to anyone in this role, so the home page has the last word. */
  async isLost(session: Session, page: WatchedPage, arrival: Arrival): Promise<boolean> {
    const admission = this.#admission;
    if (!admission || this.loss !== undefined || admission.signs.includes('wall')) return false;
    const hasNewSign = async (shown: WatchedPage, result: Arrival) =>
      (await signsOf(shown, result, this.#site)).some((sign) => !admission.signs.includes(sign));
    if (!(await hasNewSign(page, arrival))) return false;
    return session.inSecondTab(async (tab) => hasNewSign(tab, await tab.load(this.#site.urlOf(admission.home))));
  }

  /** Answers the loss of a session of this edition. True when there is nothing more to try after it. */
  async recover(edition: number): Promise<boolean> {
    if (edition !== this.edition) return false;
    const { log } = this.#context;
    this.edition++;
    if (!this.isRotating && this.#renewals?.areAny) {
      log.info('The app replaces its session tokens as it goes, so pages are opened one at a time from here on.');
      this.turns.isSingleFile = true;
      return false;
    }
    if (!this.#signIn?.hasForm) this.loss = 'Set `username` and `password`, so that Outrider can sign in again.';
    else if (++this.#signIns > MOST_SIGN_INS)
      this.loss = `Outrider had signed in again ${MOST_SIGN_INS} times. If a page signs out, add it to \`exclude\`.`;
    else {
      log.info('The session was lost. Signing in again.');
      try {
        this.#take(await this.#signIn.throughForm());
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        this.loss = messageOf(error);
      }
    }
    return true;
  }

  #keepSecret(values: readonly string[]): void {
    for (const value of values) {
      if (!this.#kept.has(value)) this.#context.secrets.add(value);
      this.#kept.add(value);
    }
  }

  #take(admission: Admission | undefined): void {
    this.#admission = admission;
    this.#renewals = admission && new Renewals(admission.state);
    this.#shared = undefined;
  }
}
