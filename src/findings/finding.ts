import { z } from 'zod';
import { shortHash } from '../base/hash.js';
import { compareText } from '../base/text.js';
import { conditionsSchema } from './conditions.js';
import { expectationSchema } from './expectation.js';
import { probeSchema } from './probe.js';
import { stepSchema } from './step.js';

export type { Expectation } from './expectation.js';
export type { Step } from './step.js';

export const SOURCES = ['scout', 'playtest', 'review', 'verify', 'sarif'] as const;
export type SourceName = (typeof SOURCES)[number];

/** Most severe first. */
export const SEVERITIES = ['high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const VIEWPORTS = ['desktop', 'phone'] as const;
export type Viewport = (typeof VIEWPORTS)[number];

/** A path with forward slashes that cannot leave the folder it is relative to. */
const relativePath = z
  .string()
  .refine((path) => path !== '' && !/^(?:\/|[a-z]:)|\\|\0/i.test(path) && !path.split('/').includes('..'), {
    error: 'must be a relative path with forward slashes',
  });

/** A place in the checked-out workspace, relative to the repository's root. */
export const locationSchema = z.object({
  path: relativePath,
  line: z.int().positive(),
  endLine: z.int().positive().optional(),
  /** The same line at the pull request's head, when it lies in the diff. */
  headLine: z.int().positive().optional(),
});
export type Location = z.infer<typeof locationSchema>;

export const findingSchema = z.object({
  id: z.string().regex(/^[0-9a-f]{8}$/),
  source: z.enum(SOURCES),
  rule: z.string().min(1),
  severity: z.enum(SEVERITIES),
  /** Plain text, like `message`. Renderers escape both, and show what stands between backticks as code. */
  title: z.string(),
  /** What breaks for a user, in a sentence or two. */
  message: z.string(),
  routes: z.array(z.string()),
  location: locationSchema.optional(),
  proof: z.enum(['reproduced', 'flaky', 'unproven']),
  change: z.enum(['new', 'existing', 'unknown']),
  steps: z.array(stepSchema).default([]),
  expectation: expectationSchema.optional(),
  /** In its replay a write reached the app, so it may not show where writes are held. */
  wrote: z.literal(true).optional(),
  role: z.string().optional(),
  viewport: z.enum(VIEWPORTS).optional(),
  conditions: conditionsSchema.optional(),
  /** The first persona that met it. */
  persona: z.string().optional(),
  probe: probeSchema.optional(),
  /** Where a lane's log, in the output folder, tells of it. */
  log: z.object({ path: relativePath, line: z.int().positive() }).optional(),
  selector: z.string().optional(),
  /** Verbatim supporting text, such as a stack trace or the element's markup. */
  evidence: z.string().optional(),
  /** Replaces the lines of `location`, and is the complete fix. */
  suggestion: z.string().optional(),
  /** Hashes of the code that it is about, by which a later round knows it again. */
  trace: z.array(z.string()).optional(),
  /** It lies on lines that an earlier round examined, and they have not changed. */
  late: z.literal(true).optional(),
  /** A model's claim that no judge has yet told apart from an earlier one on its page. It gets no comment. */
  mayRepeat: z.literal(true).optional(),
  /** An earlier round found it, and this run only followed it to its present place. */
  carried: z.literal(true).optional(),
  helpUrl: z.url({ protocol: /^https?$/ }).optional(),
  /** Set on what a later step of the same job found; see `Examined`. */
  scope: z.string().optional(),
  screenshot: relativePath.optional(),
  test: relativePath.optional(),
});
export type Finding = z.infer<typeof findingSchema>;

/** `evidence` holds nothing that varies between runs: no wording, line number, host, port or visiting order. */
export function findingId(source: SourceName, rule: string, ...evidence: readonly (string | number)[]): string {
  return shortHash(source, rule, ...evidence);
}

export function isAtLeast(severity: Severity, least: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(least);
}

/** The rule of a finding that a model made in the browser. */
export function isModelRule(rule: string): boolean {
  return rule.startsWith('model/');
}

/** A model saw it in the browser, and no replay bears it out. */
export function isOpinion({ rule, proof }: Pick<Finding, 'rule' | 'proof'>): boolean {
  return isModelRule(rule) && proof !== 'reproduced';
}

/** The base lacks a promised feature too, which does not make its absence old. */
export function isBrokenPromise({ rule, proof }: Pick<Finding, 'rule' | 'proof'>): boolean {
  return rule === 'model/missing-feature' && proof === 'reproduced';
}

const PROOF_ORDER: readonly Finding['proof'][] = ['reproduced', 'unproven', 'flaky'];

/** Most important first, and the same order in every run. */
export function byImportance(a: Finding, b: Finding): number {
  return (
    Number(isOpinion(a)) - Number(isOpinion(b)) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    PROOF_ORDER.indexOf(a.proof) - PROOF_ORDER.indexOf(b.proof) ||
    b.routes.length - a.routes.length ||
    compareText(placeInListing(a), placeInListing(b)) ||
    compareText(a.id, b.id)
  );
}

/** A linter's results are many and equal in rank, and people work through them file by file. */
function placeInListing({ source, location }: Finding): string {
  return source === 'sarif' && location ? `${location.path}\0${String(location.line).padStart(9)}` : '';
}

/** Whether only operating the page's controls shows it. Loading a page also follows its links and tabs through it. */
export function needsOperating({ steps, expectation }: Pick<Finding, 'steps' | 'expectation'>): boolean {
  return expectation?.kind !== 'link-works' && steps.some(({ action }) => !['open', 'focus', 'press'].includes(action));
}

/** Such a finding appears in the summary and the report, but never inline, in SARIF or in the gate. */
export function onlyInforms({ rule }: Pick<Finding, 'rule'>): boolean {
  return rule === 'visual-change';
}
