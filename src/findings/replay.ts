/** What a run did, as its journal tells it. Unknown is null, never zero. */
export interface Replay {
  version: 1;
  /** More than one when the steps of a job, or the shards of a merge, share the journal. */
  runs: ReplayedRun[];
  /** In the order in which they began. */
  parts: ReplayedPart[];
  /** The parts add up to this. */
  total: Effort;
  /** From the first event to the last. */
  milliseconds: number | null;
  /** In words: what the journal holds that was left out. */
  skipped: string[];
}

/** `running` has no end in the journal: it still goes on, or its process was killed. */
export type AttemptOutcome = 'passed' | 'failed' | 'stopped' | 'running';

export interface ReplayedRun {
  id: string;
  /** Null when the run's first line is lost. */
  name: string | null;
  command: string[] | null;
  /** Null when the journal tells of neither its beginning nor its end. */
  outcome: AttemptOutcome | null;
  status: string | null;
  stop: string | null;
  startedAt: string;
  lastEventAt: string;
  /** How many different findings it has seen, before proofs and `ignore`. */
  sightings: number;
}

export interface Effort {
  turns: number;
  /** Input includes cached tokens. Null if a turn's count is unknown. */
  inputTokens: number | null;
  cachedTokens: number | null;
  outputTokens: number | null;
  /** Null if a turn is unpriced. */
  costUsd: number | null;
  /** What the priced turns cost: the floor under an unknown `costUsd`. */
  leastCostUsd: number;
  /** By tool. */
  toolCalls: Record<string, number>;
  /** Tool calls that were refused, and so never ran. */
  blockedCalls: number;
  /** Different requests that the guard kept from the app. */
  heldRequests: number;
}

export interface ReplayedPart extends Effort {
  run: string;
  /** Such as `crawl`, `lane 1`, `verify/unit` or `fix/plan`. */
  name: string;
  /** Wall-clock time in which at least one attempt ran. A running one counts up to its run's last event. */
  milliseconds: number;
  attempts: ReplayedAttempt[];
}

export interface ReplayedAttempt extends Effort {
  number: number;
  outcome: AttemptOutcome;
  /** That of its first event, if its beginning is lost. */
  startedAt: string;
  /** Both are null while it is running. */
  endedAt: string | null;
  milliseconds: number | null;
  /** What it was about, and why it ended as it did, in a few words each. They may hold absolute paths. */
  about: string | null;
  note: string | null;
  /** Its log, relative to the output folder. */
  log: string | null;
  /** Its conversation, in order. Empty where the replay was asked for none. */
  moments: Moment[];
  /** How many more there are in the journal. */
  momentsLeftOut: number;
}

/** Long texts are cut. `prompt` moments and a tool's `result` are what was sent to the model, and a page omits them unless asked. */
export type Moment = { time: string } & (
  | { kind: 'prompt'; role: 'system' | 'user'; text: string }
  | {
      kind: 'turn';
      turn: number | null;
      model: string | null;
      /** What the model said beside its tool calls. */
      text: string | null;
      milliseconds: number | null;
      inputTokens: number | null;
      outputTokens: number | null;
      costUsd: number | null;
    }
  | {
      kind: 'tool';
      tool: string;
      /** As JSON. */
      input: string | null;
      result: string | null;
      /** `answered` is the call that ends a conversation. */
      outcome: 'ran' | 'answered' | 'failed' | 'blocked' | 'stopped';
      milliseconds: number | null;
    }
  | { kind: 'note'; text: string }
);
