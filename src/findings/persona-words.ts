import { count } from '../base/text.js';
import type { PersonaRecord, PersonaStop } from './playtest.js';

const STOPS: Readonly<Record<PersonaStop, string>> = {
  done: 'finished',
  quit: 'gave up',
  patience: 'reached the end of its patience',
  ended: 'saw the play end',
  turns: 'stopped at `max-turns`',
  tokens: 'stopped at `max-tokens`',
  cost: 'stopped at `max-cost`',
  time: 'stopped at `max-minutes`',
  cancelled: 'was cancelled',
  'provider-error': "stopped when the model's provider failed",
  'no-answer': 'stopped when the model gave no usable answer',
  refusal: 'stopped when the model refused',
  'cut-off': 'stopped when a reply was cut off',
  'too-long': 'grew too long for the model',
  crashed: 'could not go on',
};

/** "gave up after 12 actions" */
export function endingOf({ stop, actions }: Pick<PersonaRecord, 'stop' | 'actions'>): string {
  return `${STOPS[stop]} after ${count(actions, 'action')}`;
}

export function personaEnding(record: Pick<PersonaRecord, 'persona' | 'stop' | 'actions'>): string {
  return `\`${record.persona}\` ${endingOf(record)}`;
}
