import type { HALTS } from '../findings/halts.js';
import type { Stop } from '../findings/report.js';

export type Cap = 'turns' | 'tokens' | 'cost' | 'time';

/** Why a conversation ended. One that used up its own `maxTurns` is `no-answer`: `turns` is the budget's cap. */
export type AgentStop = 'answered' | (typeof HALTS)[number];

/** An end with no answer, and a sentence about it for the user. */
export interface Halt {
  stop: Exclude<AgentStop, 'answered'>;
  error: string;
}

const INTERRUPTIONS: Record<Cap | 'cancelled', string> = {
  turns: 'The model calls that `max-turns` allows were used up.',
  tokens: 'The tokens that `max-tokens` allows were used up.',
  cost: 'The money that `max-cost` or `max-pr-cost` allows was used up.',
  time: 'The time that `max-minutes` allows was used up.',
  cancelled: 'The run was cancelled.',
};

export function haltedBy(stop: Cap | 'cancelled'): Halt {
  return { stop, error: INTERRUPTIONS[stop] };
}

/** The report does not tell a model that gave nothing usable from a provider that failed. */
export function reportStop(stop: AgentStop): Stop {
  switch (stop) {
    case 'answered':
      return 'done';
    case 'no-answer':
    case 'refusal':
    case 'cut-off':
    case 'too-long':
      return 'provider-error';
    default:
      return stop;
  }
}
