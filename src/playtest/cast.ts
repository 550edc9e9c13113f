import type { Share } from '../model/share.js';
import type { Persona } from '../settings/personas.js';
import { Sitting } from './sitting.js';
import type { Play } from './sitting.js';
import { blankOutcome } from './outcome.js';
import type { PersonaOutcome, Seating } from './outcome.js';

export interface Staging {
  seat(persona: Persona, deadline: number): Omit<Seating, 'keepPartial'>;
  /** Personas that play at once. */
  players: number;
  now(): number;
}

/** The personas, who play a few at a time. Each has its part of the time, so that the last gets to play too. */
export class Cast {
  readonly #personas: readonly Persona[];
  readonly #staging: Staging;
  readonly #sittings = new Map<Persona, Sitting>();

  constructor(personas: readonly Persona[], staging: Staging) {
    this.#personas = personas;
    this.#staging = staging;
  }

  /** In the order of the settings. One that has not begun is told as stopped by `otherwise`. */
  outcomes(otherwise: 'time' | 'cancelled'): PersonaOutcome[] {
    return this.#personas.map(
      (persona) => this.#sittings.get(persona)?.outcome ?? { ...blankOutcome(persona), stop: otherwise },
    );
  }

  async play(play: Play, until: number, onEnd: (outcome: PersonaOutcome) => void = () => {}): Promise<void> {
    const staging = this.#staging;
    const waiting = [...this.#personas];
    const chair = async () => {
      for (let persona = waiting.shift(); persona; persona = waiting.shift()) {
        const turnsLeft = 1 + Math.ceil((waiting.length - this.#idleChairs()) / staging.players);
        const now = staging.now();
        if (now >= until) return;
        const sitting = new Sitting(staging.seat(persona, now + (until - now) / Math.max(1, turnsLeft)));
        this.#sittings.set(persona, sitting);
        await sitting.play(play);
        onEnd(sitting.outcome);
      }
    };
    await Promise.all(Array.from({ length: Math.min(staging.players, waiting.length) }, chair));
  }

  /** Of the turn that the next persona begins, the chairs that are still to be taken after it. */
  #idleChairs(): number {
    const { players } = this.#staging;
    return players - 1 - (this.#sittings.size % players);
  }
}

/** Gives each persona an equal part of a budget. What one leaves goes to those that have not begun. */
export function dividing(
  whole: Share,
  personas: readonly Persona[],
  play: (seating: Seating, share: Share) => Promise<PersonaOutcome>,
): Play {
  const waiting = new Map(personas.map(({ name }) => [name, whole.share({ fraction: 1 / personas.length })]));
  return async (seating) => {
    const { name } = seating.persona;
    const part = waiting.get(name) ?? whole;
    waiting.delete(name);
    try {
      return await play(seating, part.share({ deadline: seating.deadline }));
    } finally {
      part.handOver([...waiting.values()]);
    }
  };
}
