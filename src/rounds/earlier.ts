import type { SourceName } from '../findings/finding.js';
import type { Probe } from '../findings/probe.js';
import type { Entry, StoredSteps } from './ledger.js';

/** What a source may know of a pull request's earlier rounds. */
export interface Earlier {
  /** In every state. */
  entries: readonly Entry[];
  /** What the source gave as `marks` the last time it ran, or as many of the first as there was room for. */
  marks(source: SourceName): ReadonlySet<string>;
  /** What our comment on a finding said, if it got one. */
  commentOn(id: string): string | undefined;
  /** What the ledger or its thread keeps of a finding's steps. */
  stepsOf(id: string): StoredSteps | undefined;
  probeOf(id: string): Probe | undefined;
  /** The commit that the last round examined. */
  head: string;
  /** What the models have cost on this pull request so far. */
  spentUsd: number;
  paused: boolean;
}

export const FIRST_ROUND: Earlier = {
  entries: [],
  marks: () => new Set(),
  commentOn: () => undefined,
  stepsOf: () => undefined,
  probeOf: () => undefined,
  head: '',
  spentUsd: 0,
  paused: false,
};
