import { z } from 'zod';
import { truncate } from '../base/text.js';
import { findingSchema } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';

export const LEDGER_VERSION = 1;

const LONGEST_TITLE = 160;

/** What a pull request remembers of one finding: enough to list it, gate on it and close it in a later round. */
export const entrySchema = findingSchema
  .pick({
    id: true,
    source: true,
    rule: true,
    severity: true,
    proof: true,
    change: true,
    scope: true,
    location: true,
    trace: true,
  })
  .extend({
    /**
     * `open`: the pull request's to answer for. `held`: held back, so counted but never raised.
     * `fixed`: examined again and gone. `dismissed`: a person's decision, and final.
     */
    state: z.enum(['open', 'held', 'fixed', 'dismissed']),
    /** The round in which it was last raised or held back. 0 if that is no longer known. */
    since: z.int(),
    /** The round in which it was found gone. */
    goneIn: z.int().optional(),
    /** Its comment, or the closing of its thread, is still to be sent. */
    owed: z.literal(true).optional(),
    /** It had a thread when this was written. */
    threaded: z.literal(true).optional(),
    /** The settings hid it when it was last seen. */
    ignored: z.literal(true).optional(),
    /** Like `location` and `places`, this is dropped when the ledger would not fit its comment. */
    title: z.string().optional(),
    /** Hashes of the routes or paths where it was seen. */
    places: z.array(z.string()).optional(),
  });
export type Entry = z.infer<typeof entrySchema>;

export const ledgerSchema = z.object({
  version: z.literal(LEDGER_VERSION),
  /** Counts the heads that were examined. Reruns on one head belong to one round. */
  round: z.int(),
  head: z.string(),
  entries: z.array(entrySchema),
});
export type Ledger = z.infer<typeof ledgerSchema>;

export const EMPTY_LEDGER: Ledger = { version: LEDGER_VERSION, round: 0, head: '', entries: [] };

/** The part of an entry that describes the finding, as opposed to its history. */
export function describe({ id, source, rule, severity, proof, change, scope, location, title }: Finding) {
  return { id, source, rule, severity, proof, change, scope, location, title: truncate(title, LONGEST_TITLE) };
}

/** Stands in for a finding that this run did not see. */
export function recall({ id, source, rule, severity, proof, change, scope, location, title = rule }: Entry): Finding {
  return { id, source, rule, severity, proof, change, scope, location, title, message: title, routes: [], steps: [] };
}

/** Neither fixed, dismissed nor hidden by the settings. */
export function isStanding({ state, ignored }: Entry): boolean {
  return (state === 'open' || state === 'held') && !ignored;
}
