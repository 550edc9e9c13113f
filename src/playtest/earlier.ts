import { isOpinion } from '../findings/finding.js';
import type { SourceContext } from '../source/context.js';
import type { Known, PersonaOutcome } from './outcome.js';
import { hasFinished } from './sitting.js';

/** What personas said in earlier rounds, and has not been withdrawn. */
export function knownOpinions({ earlier }: Pick<SourceContext, 'earlier'>): Known[] {
  return earlier.entries
    .filter((entry) => entry.source === 'playtest' && isOpinion(entry) && entry.state !== 'fixed')
    .flatMap(({ id, rule, title, route, state }) =>
      title ? { id, rule, title, routes: route ? [route] : [], isDismissed: state === 'dismissed' } : [],
    );
}

export interface Plays {
  /** Absent without a model. */
  withModel: readonly PersonaOutcome[] | undefined;
  alone: readonly PersonaOutcome[];
}

/**
 * Ids of the earlier findings that no replay can close, and that end unless a persona meets them again: an opinion once
 * every persona has reported, and a defect without steps once the seeded play has run to its end on a new commit.
 */
export function lapsed({ earlier, pull }: Pick<SourceContext, 'earlier' | 'pull'>, plays: Plays): string[] {
  const haveReported = plays.withModel?.every((outcome) => outcome.isReviewed && hasFinished(outcome)) ?? false;
  const havePlayed = plays.alone.every(hasFinished) && earlier.head !== pull?.headSha;
  return earlier.entries
    .filter(({ source, state }) => source === 'playtest' && (state === 'open' || state === 'held'))
    .filter((entry) => (isOpinion(entry) ? haveReported : havePlayed && !earlier.stepsOf(entry.id)))
    .map(({ id }) => id);
}
