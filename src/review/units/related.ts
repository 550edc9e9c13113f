import type { Change } from '../../change/change.js';
import { calleesOf } from './callees.js';
import { callersOf } from './callers.js';
import { Sources } from './sources.js';
import type { RelatedCode, Unit } from './unit.js';

/** Finds the callers and callees of these units at the head, in a few passes over the repository for all of them. */
export async function relatedCode(change: Change, units: readonly Unit[]): Promise<(unit: Unit) => RelatedCode[]> {
  const sources = new Sources(change.head);
  await sources.load(units.map(({ path }) => path));
  const callers = await callersOf(units, sources);
  const callees = await calleesOf(units, sources);
  return ({ fingerprint }) => [...(callers.get(fingerprint) ?? []), ...(callees.get(fingerprint) ?? [])];
}
