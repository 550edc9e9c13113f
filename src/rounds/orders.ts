import { parseCommand } from './command.js';
import type { Ledger } from './ledger.js';

/** A comment by a person that nobody else has edited. */
export interface Remark {
  author: string;
  /** The author is an owner, member or collaborator. That is no permission, but a stranger cannot claim it. */
  associated?: boolean;
  body: string;
  createdAt: string;
}

/** A command that changes the ledger, whether or not its author may give it. */
export type Order = Pick<Remark, 'author' | 'createdAt'> & ({ dismiss: string[] } | { paused: boolean });

/**
 * The commands that the ledger does not reflect yet, oldest first. `about` is set for a reply in a review thread, to
 * the id of our finding there or to null.
 */
export function pendingOrders(remarks: readonly (Remark & { about?: string | null })[], ledger: Ledger): Order[] {
  const dismissed = new Set(ledger.entries.filter(({ state }) => state === 'dismissed').map(({ id }) => id));
  return remarks
    .toSorted((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
    .flatMap(({ author, body, createdAt, about }): Order[] => {
      const command = parseCommand(body, about === undefined ? 'conversation' : 'thread');
      if (command?.kind === 'dismiss') {
        const dismiss = (command.ids.length === 0 && about ? [about] : command.ids).filter((id) => !dismissed.has(id));
        return dismiss.length > 0 ? [{ author, createdAt, dismiss }] : [];
      }
      const switches = command?.kind === 'pause' || command?.kind === 'resume';
      const superseded = createdAt < (ledger.pause?.at ?? '');
      return switches && !superseded ? [{ author, createdAt, paused: command.kind === 'pause' }] : [];
    });
}

/** What these orders come to. Deleting a command's comment takes nothing back once the ledger has it. */
export function obey(orders: readonly Order[], ledger: Ledger): { ledger: Ledger; dismissals: Set<string> } {
  const last = orders.findLast((order) => 'paused' in order);
  return {
    ledger: last ? { ...ledger, pause: { paused: last.paused, at: last.createdAt } } : ledger,
    dismissals: new Set(orders.flatMap((order) => ('dismiss' in order ? order.dismiss : []))),
  };
}
