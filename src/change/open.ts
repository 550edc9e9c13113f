import type { Log } from '../base/log.js';
import { SetupError } from '../base/setup-error.js';
import { readBranch } from './branch.js';
import type { Change } from './change.js';
import { findCheckout } from './checkout.js';
import type { Checkout } from './checkout.js';
import { readPull } from './pull.js';
import type { Pull } from './pull.js';
import { Store } from './store.js';

export interface ChangeOptions {
  workspace: string;
  /** With no pull request, the branch to compare with. By default origin/HEAD, main or master. */
  base?: string;
  pull?: Pull;
  /** For fetching. It is sent to the server's own host alone. */
  token?: string;
  log: Log;
  signal?: AbortSignal;
}

/** A pull request's change, or else the local branch's. The workspace is left as it is. Close the result. */
export async function openChange(options: ChangeOptions): Promise<Change> {
  const { workspace, base, pull, signal } = options;
  const checkout = await findCheckout(workspace);
  if (pull) {
    // A filtered clone would seem to have commits whose files it lacks.
    const lender = checkout?.isPartial ? undefined : checkout;
    return withStore(lender, signal, (store) => readPull(store, checkout, pull, options));
  }
  if (!checkout) {
    throw new SetupError(
      `${workspace} is not in a git repository, so there is no change to review. Run this in a clone, or add \`actions/checkout\` to the job.`,
    );
  }
  return withStore(checkout, signal, (store) => readBranch(store, checkout, base));
}

async function withStore(
  lender: Checkout | undefined,
  signal: AbortSignal | undefined,
  read: (store: Store) => Promise<Omit<Change, 'close'>>,
): Promise<Change> {
  const store = await Store.open(lender, signal);
  try {
    return { ...(await read(store)), close: () => store.close() };
  } catch (error) {
    await store.close();
    throw error;
  }
}
