import { z } from 'zod';
import { shortHash } from '../../base/hash.js';
import { byImportance, findingSchema, isModelRule } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import type { SourceResult } from '../../findings/source-result.js';
import { tuneFindings } from '../../findings/tuning.js';
import type { SourceContext } from '../../source/context.js';
import { templateOf } from '../frontier/template.js';

export const MEMORY_VERSION = 1;
export const MEMORY_MARK = 'outrider-memory';

const MOST = { claims: 200, routes: 5000 };
/** A claim that no run could judge for so long is about an app that is no longer there. */
const LONGEST_UNSEEN_MS = 90 * 24 * 3_600_000;

const timeSchema = z.iso.datetime({ offset: true });

const claimSchema = z.object({
  finding: findingSchema
    .omit({ screenshot: true, test: true })
    .refine(({ source, rule }) => source === 'scout' && isModelRule(rule)),
  seenAt: timeSchema,
  /** The pull request whose promise it is about. */
  pull: z.int().optional(),
  dismissed: z.literal(true).optional(),
});
type KnownClaim = z.infer<typeof claimSchema>;

export const memorySchema = z.object({
  kind: z.literal(MEMORY_MARK),
  version: z.literal(MEMORY_VERSION),
  claims: z.array(claimSchema),
  /** When a lane was last on a page, by the hash of its route's template. */
  explored: z.record(z.string(), timeSchema),
});
export type MemoryData = z.infer<typeof memorySchema>;

export interface Known {
  id: string;
  title: string;
  route: string;
  isIgnored: boolean;
}

type Surroundings = Pick<SourceContext, 'settings' | 'clock' | 'earlier' | 'pull'>;

/** What earlier runs leave to this one: the claims that a model proved, and where the lanes have been. */
export class Memory {
  readonly #context: Surroundings;
  readonly #claims: Map<string, KnownClaim>;
  readonly #explored: Map<string, string>;

  constructor(context: Surroundings, data?: MemoryData) {
    this.#context = context;
    const isCurrent = ({ seenAt, pull, finding, dismissed }: KnownClaim) =>
      (dismissed || context.clock.now() - Date.parse(seenAt) < LONGEST_UNSEEN_MS) &&
      (finding.rule !== 'model/missing-feature' || pull === context.pull?.number);
    this.#claims = new Map(data?.claims.filter(isCurrent).map((claim) => [claim.finding.id, claim]));
    this.#explored = new Map(Object.entries(data?.explored ?? {}));
    for (const { id, state } of context.earlier.entries) {
      const claim = state === 'dismissed' && this.#claims.get(id);
      if (claim) this.#claims.set(id, { ...claim, dismissed: true });
    }
  }

  get known(): Known[] {
    return [...this.#claims.values()].map((claim) => {
      const { id, title, routes } = claim.finding;
      return { id, title, route: routes[0] ?? '', isIgnored: this.#isIgnored(claim) };
    });
  }

  /** The claims that somebody still cares about, most important first. */
  get standing(): Finding[] {
    const claims = [...this.#claims.values()].filter((claim) => !this.#isIgnored(claim));
    return claims.map(({ finding }) => finding).sort(byImportance);
  }

  /** The time, for this page or another of its template. */
  lastExplored(route: string): number | undefined {
    const time = this.#explored.get(shortHash(templateOf(route)));
    return time === undefined ? undefined : Date.parse(time);
  }

  noteExplored(routes: Iterable<string>): void {
    for (const route of routes) this.#explored.set(shortHash(templateOf(route)), this.#now());
  }

  forget(id: string): void {
    this.#claims.delete(id);
  }

  /** Takes in the claims that a run has proved. */
  learn({ findings }: Pick<SourceResult, 'findings'>): void {
    const seenAt = this.#now();
    for (const { screenshot: _screenshot, test: _test, ...finding } of findings) {
      if (!isModelRule(finding.rule) || finding.proof !== 'reproduced' || !finding.expectation) continue;
      const claim = { finding, seenAt, pull: this.#context.pull?.number };
      this.#claims.set(finding.id, { ...this.#claims.get(finding.id), ...claim });
    }
  }

  toData(): MemoryData {
    const claims = [...this.#claims.values()].sort((a, b) => Date.parse(b.seenAt) - Date.parse(a.seenAt));
    const explored = [...this.#explored].sort(([, a], [, b]) => Date.parse(b) - Date.parse(a));
    return {
      kind: MEMORY_MARK,
      version: MEMORY_VERSION,
      claims: claims.slice(0, MOST.claims),
      explored: Object.fromEntries(explored.slice(0, MOST.routes)),
    };
  }

  #isIgnored({ finding, dismissed }: KnownClaim): boolean {
    return dismissed === true || tuneFindings([finding], this.#context.settings).ignored.length > 0;
  }

  #now(): string {
    return new Date(this.#context.clock.now()).toISOString();
  }
}
