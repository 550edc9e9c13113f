import type { Change } from '../change/change.js';
import { runAgent } from '../model/agent.js';
import type { AgentOptions } from '../model/agent.js';
import type { Model } from '../model/model.js';
import type { Halt } from '../model/stop.js';
import type { Files } from '../rounds/identity.js';
import type { SourceContext } from '../source/context.js';
import type { Briefing } from './briefing/briefing.js';
import type { Prover } from './prover.js';
import type { Related } from './units/related.js';
import type { Unit } from './units/unit.js';

/** What every pass of a review works with. */
export interface ReviewSession {
  change: Change;
  model: Model;
  context: SourceContext;
  /** Riskiest first. */
  units: readonly Unit[];
  /** The head's text of the files that have units or earlier findings. */
  files: Files;
  /** The earlier rounds' marks. */
  known: ReadonlySet<string>;
  briefing: Briefing;
  related: Related;
  /** Present if probes may run. */
  prover?: Prover | undefined;
}

type Question<T> = Omit<AgentOptions<T>, 'model' | 'attempt' | 'signal'> & { part: string; about: object };

/** One conversation, as one attempt in the journal. */
export async function ask<T>({ model, context }: ReviewSession, question: Question<T>): Promise<{ answer: T } | Halt> {
  const attempt = context.journal.begin(question.part, question.about);
  const { answer, stop, error } = await runAgent({ ...question, model, attempt, signal: context.signal });
  if (answer !== undefined) {
    attempt.end('passed', { answer });
    return { answer };
  }
  const halt: Halt = { stop: stop === 'answered' ? 'no-answer' : stop, error: error ?? 'The model gave no answer.' };
  attempt.end(isSpent(halt) ? 'stopped' : 'failed', halt);
  return halt;
}

export function isSpent({ stop }: Halt): boolean {
  return ['turns', 'tokens', 'cost', 'time', 'cancelled'].includes(stop);
}

/** For an answer's `check`: an objection unless every label has a verdict. */
export function missingFrom(answered: readonly { id: string }[], labels: readonly string[]): string | undefined {
  const missing = labels.filter((label) => !answered.some(({ id }) => id === label));
  return missing.length > 0 ? `Give one verdict for each id. Missing: ${missing.join(', ')}.` : undefined;
}
