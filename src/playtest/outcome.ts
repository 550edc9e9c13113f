import type { Finding } from '../findings/finding.js';
import type { Judgement, PersonaRecord } from '../findings/playtest.js';
import { NO_USAGE } from '../findings/report.js';
import type { Expedition } from '../scout/expedition.js';
import type { SourceContext } from '../source/context.js';
import type { Brief } from '../settings/brief.js';
import type { Persona } from '../settings/personas.js';

export type { Frame, Judgement, Note, NoteKind, PersonaStop, Sentiment } from '../findings/playtest.js';

/** A persona's opinion from an earlier round of the pull request. */
export interface Known extends Pick<Finding, 'id' | 'rule' | 'title' | 'routes'> {
  isDismissed: boolean;
}

/** What one persona is handed. */
export interface Seating {
  persona: Persona;
  brief: Brief;
  /** The most actions that it may take: its patience, or `max-actions` if that is lower. */
  actions: number;
  /** One that is voiced again, in any words, should keep its id. */
  known?: readonly Known[] | undefined;
  context: SourceContext;
  /** Absent for a text program. Its book is the persona's own, and whatever is filed there counts as found. */
  expedition?: Expedition | undefined;
  deadline: number;
  /** Aborts when the run is cancelled or the playtest's time is up. */
  signal: AbortSignal;
  /** Tells the playtest how to read the outcome so far, which it uses if the persona crashes or does not stop. */
  keepPartial(read: () => PersonaOutcome): void;
}

export interface PersonaOutcome extends PersonaRecord {
  /** Those with an expectation are replayed afterwards. A model's opinions have rules that start with `model/`. */
  findings: Finding[];
  praise: string[];
  criteria: Judgement[];
}

/** The outcome of a persona that has done nothing yet. */
export function blankOutcome({ name }: Pick<Persona, 'name'>): PersonaOutcome {
  return {
    persona: name,
    stop: 'done',
    actions: 0,
    path: [],
    notes: [],
    findings: [],
    praise: [],
    criteria: [],
    sentiment: null,
    isReviewed: false,
    usage: NO_USAGE,
  };
}
