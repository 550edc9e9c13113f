import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../base/setup-error.js';
import { combineFindings } from '../findings/combine.js';
import { blankOutcome } from './outcome.js';
import type { PersonaOutcome, Seating } from './outcome.js';

/** After its deadline a persona is told to stop, and as long again after that it is left behind. */
const GRACE_MS = 4000;

export type Play = (seating: Seating) => Promise<PersonaOutcome>;

/** One persona's play. It has an outcome at any moment, whether the play throws, hangs or is cancelled. */
export class Sitting {
  readonly #seating: Omit<Seating, 'keepPartial'>;
  #readPartial: (() => PersonaOutcome) | undefined;
  #outcome: PersonaOutcome | undefined;

  constructor(seating: Omit<Seating, 'keepPartial'>) {
    this.#seating = seating;
  }

  get outcome(): PersonaOutcome {
    return this.#outcome ?? this.#withBook({ ...this.#partial(), stop: this.#interruption() });
  }

  /** Never throws. */
  async play(play: Play): Promise<void> {
    const { context, deadline, persona } = this.#seating;
    const attempt = context.journal.begin(`persona ${persona.name}`, { actions: this.#seating.actions });
    const [overdue, over] = [new AbortController(), new AbortController()];
    const signal = AbortSignal.any([this.#seating.signal, overdue.signal]);
    const keepPartial = (read: () => PersonaOutcome) => void (this.#readPartial = read);

    async function patienceEnds(): Promise<undefined> {
      await sleep(Math.max(0, deadline - context.clock.now()) + GRACE_MS, undefined, { signal }).catch(() => {});
      overdue.abort();
      return sleep(GRACE_MS, undefined, { signal: over.signal });
    }

    let outcome: PersonaOutcome | undefined;
    try {
      signal.throwIfAborted();
      outcome = await Promise.race([play({ ...this.#seating, signal, keepPartial }), patienceEnds()]);
    } catch (error) {
      context.log.debug(error instanceof Error ? (error.stack ?? '') : '');
      if (!signal.aborted) outcome = { ...this.#partial(), stop: 'crashed', error: messageOf(error) };
    } finally {
      over.abort();
      overdue.abort();
    }
    // The play sees one signal, and cannot tell a cancelled run from the end of its time.
    if (!outcome || outcome.stop === 'cancelled')
      outcome = { ...(outcome ?? this.#partial()), stop: this.#interruption() };
    this.#outcome = this.#withBook(outcome);
    const { stop, actions, error } = outcome;
    attempt.end(stop === 'crashed' ? 'failed' : hasFinished(outcome) ? 'passed' : 'stopped', { stop, actions, error });
  }

  #interruption(): 'cancelled' | 'time' {
    const { signal, clock, deadline } = this.#seating.context;
    return signal.aborted && clock.now() < deadline ? 'cancelled' : 'time';
  }

  #partial(): PersonaOutcome {
    try {
      return this.#readPartial?.() ?? blankOutcome(this.#seating.persona);
    } catch {
      return blankOutcome(this.#seating.persona);
    }
  }

  #withBook(outcome: PersonaOutcome): PersonaOutcome {
    const filed = this.#seating.expedition?.book.findings() ?? [];
    return { ...outcome, findings: combineFindings([...outcome.findings, ...filed]) };
  }
}

/** Whether it stopped for a reason of its own, and not of the run's. */
export function hasFinished({ stop }: Pick<PersonaOutcome, 'stop'>): boolean {
  return ['done', 'quit', 'patience', 'ended'].includes(stop);
}
