import { count } from '../base/text.js';
import { HALT_WORDS } from './halts.js';
import type { PersonaRecord, PersonaStop } from './playtest.js';

const STOPS: Readonly<Record<PersonaStop, string>> = {
  ...HALT_WORDS,
  done: 'finished',
  quit: 'gave up',
  patience: 'reached the end of its patience',
  ended: 'saw the play end',
  crashed: 'could not go on',
};

/** "gave up after 12 actions" */
export function endingOf({ stop, actions }: Pick<PersonaRecord, 'stop' | 'actions'>): string {
  return `${STOPS[stop]} after ${count(actions, 'action')}`;
}

export function personaEnding(record: Pick<PersonaRecord, 'persona' | 'stop' | 'actions'>): string {
  return `\`${record.persona}\` ${endingOf(record)}`;
}
