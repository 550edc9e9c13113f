import { z } from 'zod';
import { truncate } from '../base/text.js';
import { findingSchema, isModelRule, needsOperating, SEVERITIES, SOURCES } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import { statusSchema } from '../findings/report.js';
import { reviewSchema, UNIT_STATES } from '../findings/review.js';

export const LEDGER_VERSION = 1;

const LONGEST = { title: 160, route: 100, message: 1000, steps: 6000 };

const bySource = <T extends z.ZodType>(value: T) => z.partialRecord(z.enum(SOURCES), value);

export const stepsSchema = findingSchema
  .pick({ steps: true, expectation: true, wrote: true, role: true, viewport: true, conditions: true })
  .refine((stored) => stored.expectation !== undefined && JSON.stringify(stored).length <= LONGEST.steps);
/** What it takes to replay a finding. */
export type StoredSteps = z.infer<typeof stepsSchema>;

/** What a pull request remembers of one finding: enough to list it, gate on it and close it in a later round. */
export const entrySchema = findingSchema
  .pick({ id: true, source: true, rule: true, severity: true, proof: true, change: true, scope: true })
  .extend(findingSchema.pick({ location: true, trace: true, late: true, mayRepeat: true, persona: true }).shape)
  .extend({
    /**
     * `open`: the pull request's to answer for. `held`: held back, so counted but not raised.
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
    /** It lies behind a control, so loading its page says nothing about it. Older ledgers lack this. */
    behind: z.literal(true).optional(),
    /** The last run did not see it. */
    carried: z.literal(true).optional(),
    /** Like all that describes it, this is dropped when the ledger would not fit its comment. */
    title: z.string().optional(),
    /** Kept where no thread explains it, or no later run will say it again. */
    message: z.string().optional(),
    /** Hashes of the routes where it was seen. One in code has only its `location`. */
    places: z.array(z.string()).optional(),
    /** The first of those routes, if it has no location. */
    route: z.string().optional(),
    /** Kept for a model's or a persona's proved finding: most have no thread, and only a replay can close one. */
    replay: stepsSchema.optional().catch(undefined),
    /** Kept until its thread holds it. */
    probe: findingSchema.shape.probe.catch(undefined),
  });
export type Entry = z.infer<typeof entrySchema>;

/** What one run paid for models. Null if the price is unknown. */
const costSchema = z.object({ run: z.string(), head: z.string(), usd: z.number().nullable() });
export type Cost = z.infer<typeof costSchema>;

/** What the last run said of itself, so that the summary can be written again without its report. */
const accountSchema = z.object({
  status: statusSchema,
  /** These three are Markdown. */
  checked: z.string().optional(),
  shortfall: z.string().optional(),
  folds: z.string(),
  commit: z.string().optional(),
  artifactUrl: z.string().optional(),
  diffRead: z.boolean(),
  rebuilt: z.boolean(),
  sources: z.array(z.enum(SOURCES)),
  failedLanes: z.array(z.string()).optional(),
  /** Imported results outside the changed files, and how many of them fail the gate. */
  outside: z.int(),
  outsideBlocking: z.int(),
});
export type Account = z.infer<typeof accountSchema>;

/** The last model review. Of its `units`, only the riskiest that were not reviewed are kept. */
const lastReviewSchema = reviewSchema.extend({
  head: z.string(),
  counts: z.record(z.enum(UNIT_STATES), z.int()),
  tally: z.object({ met: z.int(), 'not-met': z.int(), 'cannot-tell': z.int() }),
});
export type LastReview = z.infer<typeof lastReviewSchema>;

export const ledgerSchema = z.object({
  version: z.literal(LEDGER_VERSION),
  /** Counts the heads that were examined. Reruns on one head belong to one round. */
  round: z.int(),
  head: z.string(),
  entries: z.array(entrySchema),
  marks: bySource(z.array(z.string())),
  /** When each source last ran, and how that went. */
  sources: bySource(z.object({ head: z.string(), status: statusSchema })),
  /** Findings up to this severity did not fit, so one that looks new may not be. */
  forgotten: bySource(z.enum(SEVERITIES)),
  costs: z.array(costSchema),
  /** The last `pause` or `resume`, and when it was written. */
  pause: z.object({ paused: z.boolean(), at: z.string() }).optional(),
  account: accountSchema.optional(),
  review: lastReviewSchema.optional(),
});
export type Ledger = z.infer<typeof ledgerSchema>;

export const EMPTY_LEDGER: Ledger = {
  version: LEDGER_VERSION,
  round: 0,
  head: '',
  entries: [],
  marks: {},
  sources: {},
  forgotten: {},
  costs: [],
};

/** The part of an entry that describes the finding, as opposed to its history. */
export function entryOf(finding: Finding) {
  const { id, source, rule, severity, proof, change, scope, location, trace, routes } = finding;
  const [title, message] = [truncate(finding.title, LONGEST.title), truncate(finding.message, LONGEST.message)];
  const route = location ? undefined : routes[0] && truncate(routes[0], LONGEST.route);
  const behind = needsOperating(finding) ? (true as const) : undefined;
  const needsReplay = isModelRule(rule) || source === 'playtest';
  const replay = needsReplay && proof === 'reproduced' ? stepsSchema.safeParse(finding).data : undefined;
  const told = { title, message, route, behind, ...(replay && { replay }), ...detailsOf(finding) };
  return { id, source, rule, severity, proof, change, scope, location, trace, ...told };
}

/** Stands in for a finding that this run did not see. */
export function recall(entry: Entry): Finding {
  const { id, source, rule, severity, proof, change, scope, location, trace, title = rule, message = title } = entry;
  return {
    id,
    source,
    rule,
    severity,
    proof,
    change,
    scope,
    location,
    trace,
    title,
    message,
    routes: [],
    steps: [],
    ...detailsOf(entry),
  };
}

type Details = Pick<Finding, 'mayRepeat' | 'probe' | 'persona'>;

function detailsOf({ mayRepeat, probe, persona }: Details): Details {
  return { ...(mayRepeat && { mayRepeat }), ...(probe && { probe }), ...(persona && { persona }) };
}

/** Neither fixed, dismissed nor hidden by the settings. */
export function isStanding({ state, ignored }: Entry): boolean {
  return (state === 'open' || state === 'held') && !ignored;
}
