import { NEWCOMER } from '../settings/personas.js';
import type { Persona } from '../settings/personas.js';
import type { Settings } from '../settings/settings.js';

export function castOf({ personas }: Pick<Settings, 'personas'>): Persona[] {
  return personas.length > 0 ? personas : [NEWCOMER];
}

export function actionsFor({ patience }: Persona, { maxActions }: Pick<Settings, 'maxActions'>): number {
  return Math.min(patience, maxActions ?? Infinity);
}
