import { SetupError } from '../base/setup-error.js';
import { quote } from '../base/text.js';
import type { GuardedBrowser, HeldRequest } from '../browser/launch.js';
import type { Session } from '../browser/session.js';
import type { Conditions } from '../findings/conditions.js';
import type { Viewport } from '../findings/finding.js';
import { accountsOf } from '../settings/credentials.js';
import type { SourceContext } from '../source/context.js';
import { BrowserKeeper, BrowserLost } from './browser-keeper.js';
import type { Bounds } from './frontier/bounds.js';
import { openSignInSession, Seat } from './seat.js';
import { SignIn } from './sign-in/sign-in.js';
import type { InSignInSession } from './sign-in/sign-in.js';
import { Ticket } from './sign-in/ticket.js';

export interface Visitor {
  viewport?: Viewport | undefined;
  /** One of `roles`, or null to stay signed out. Without it, the visitor is the one who explores. */
  role?: string | null | undefined;
  conditions?: Conditions | undefined;
}

type Job<T> = (session: Session) => Promise<T>;
type Outcome<T> = { result: T } | { lostEdition: number };

interface Order<T> {
  bounds: Bounds;
  ticket: Ticket;
  /** Set for a brand-new context. */
  freshAt: Viewport | undefined;
  conditions?: Conditions | undefined;
  isLasting?: boolean;
  job: Job<T>;
}

/** The browser and its sessions. Each job gets a signed-in session to itself, and is done again if that is lost. */
export class Crew {
  readonly #context: SourceContext;
  readonly #browser: BrowserKeeper;
  readonly #onHeld: (request: HeldRequest) => void;
  readonly #tickets = new Map<string, Ticket>();
  readonly #seats = new WeakMap<Session, Seat>();
  readonly #ownsBrowser: boolean;
  readonly #busy = new Set<Seat>();
  #idle: Seat[] = [];
  #role: string | undefined;
  #isClosed = false;

  /** Given a browser, it shares that with other crews, and leaves it open. */
  constructor(context: SourceContext, browser: AbortSignal | BrowserKeeper, onHeld: (request: HeldRequest) => void) {
    this.#context = context;
    this.#ownsBrowser = !(browser instanceof BrowserKeeper);
    this.#browser = browser instanceof BrowserKeeper ? browser : new BrowserKeeper(context, browser);
    this.#onHeld = onHeld;
  }

  /** Runs a job in a session that earlier jobs may have used. */
  async run<T>(bounds: Bounds, job: Job<T>): Promise<T> {
    return this.#attend({ bounds, ticket: this.ticketOf(bounds, this.#role), freshAt: undefined, job });
  }

  /** Runs a job in a brand-new context, which has nothing but what signing in gave its role. */
  async runFresh<T>(bounds: Bounds, { viewport = 'desktop', role, conditions }: Visitor, job: Job<T>): Promise<T> {
    return this.#attend({ bounds, ticket: this.ticketOf(bounds, role), freshAt: viewport, conditions, job });
  }

  /** A brand-new context for the caller to keep, and to close. */
  async lend(bounds: Bounds, { viewport = 'desktop', role, conditions }: Visitor): Promise<Seat> {
    const ticket = this.ticketOf(bounds, role);
    await ticket.admit();
    return this.#browser.use((browser) =>
      this.#seat(browser, { bounds, ticket, freshAt: viewport, conditions, isLasting: true }),
    );
  }

  /** Makes `run` act as another role than the first while the work lasts. */
  async actingAs<T>(role: string, work: () => Promise<T>): Promise<T> {
    await this.dismiss();
    this.#role = role;
    return work().finally(() => (this.#role = undefined));
  }

  /** Each origin is signed in to by itself, when a job first needs it. */
  ticketOf(bounds: Bounds, role: Visitor['role']): Ticket {
    const accounts = role === null ? [] : accountsOf(this.#context.settings);
    const account = role ? accounts.find(({ name }) => name === role) : accounts[0];
    if (role && !account) throw new SetupError(`The role ${quote(role)} is not in \`roles\`.`);
    const key = JSON.stringify([bounds.site.origin, account && (account.name ?? '')]);
    const inSession: InSignInSession = (start, job) =>
      this.#browser.use(async (browser) => {
        const session = await openSignInSession(browser, this.#context, bounds, start);
        return job(session).finally(() => session.close());
      });
    const ticket =
      this.#tickets.get(key) ??
      new Ticket(this.#context, bounds.site, account && new SignIn(this.#context, bounds, account, inSession));
    this.#tickets.set(key, ticket);
    return ticket;
  }

  /** Why sessions were lost for good. */
  get losses(): string[] {
    return [...new Set([...this.#tickets.values()].flatMap(({ loss }) => loss ?? []))];
  }

  /** Every page of its visitor from now on starts with the cookies and storage that this session has. */
  async shareStateOf(session: Session): Promise<void> {
    await this.#seats.get(session)?.shareState();
  }

  /** Closes the sessions that wait for a job. */
  async dismiss(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map(({ session }) => session.close()));
  }

  async close(): Promise<void> {
    if (this.#ownsBrowser) return this.#browser.close();
    this.#isClosed = true;
    await Promise.all([...this.#idle.splice(0), ...this.#busy].map(({ session }) => session.close()));
  }

  async #attend<T>(order: Order<T>): Promise<T> {
    const { ticket } = order;
    await ticket.admit();
    let outcome = await ticket.turns.take('together', () => this.#attempt(order, true));
    if ('result' in outcome) return outcome.result;
    // Alone and just signed in, a job that meets a wall has met the page's own.
    return ticket.turns.take('alone', async () => {
      while ('lostEdition' in outcome)
        outcome = await this.#attempt(order, !(await ticket.recover(outcome.lostEdition)));
      return outcome.result;
    });
  }

  #attempt<T>(order: Order<T>, stopsOnLoss: boolean): Promise<Outcome<T>> {
    return this.#browser.use(async (browser) => {
      const seat = await this.#seat(browser, order);
      seat.stopsOnLoss = stopsOnLoss;
      this.#busy.add(seat);
      try {
        const result = await order.job(seat.session);
        if (!seat.isLost) return { result };
      } catch (error) {
        if (!seat.isLost) throw error;
      } finally {
        await seat.noteRenewals();
        this.#busy.delete(seat);
        if (seat.isReusable && !this.#isClosed) this.#idle.push(seat);
        else await seat.session.close();
      }
      return { lostEdition: seat.edition };
    });
  }

  async #seat(
    browser: GuardedBrowser,
    { bounds, ticket, freshAt, conditions, isLasting }: Omit<Order<unknown>, 'job'>,
  ): Promise<Seat> {
    if (this.#isClosed) throw new BrowserLost();
    const spent = this.#idle.filter((seat) => !seat.isReusable);
    const idle = freshAt ? undefined : this.#idle.findLast((seat) => seat.serves(bounds, ticket));
    this.#idle = this.#idle.filter((seat) => seat !== idle && !spent.includes(seat));
    await Promise.all(spent.map(({ session }) => session.close()));
    if (idle) return idle;
    const seat = await Seat.open({ browser, context: this.#context, bounds, ticket, freshAt, conditions, isLasting });
    seat.session.guard.onHeld(this.#onHeld);
    this.#seats.set(seat.session, seat);
    return seat;
  }
}
