import type { Change } from '../../change/change.js';
import { calleesOf } from './callees.js';
import { callersOf } from './callers.js';
import { Sources } from './sources.js';
import type { RelatedCode, Unit } from './unit.js';

/** Gives each unit's callers and callees. Units that are asked about together share their passes over the repository. */
export type Related = (units: readonly Unit[]) => Promise<RelatedCode[][]>;

export function relatedIn(change: Change): Related {
  const searches = new Map<Unit, ReturnType<typeof relatedCode>>();
  return (units) => {
    const missing = units.filter((unit) => !searches.has(unit));
    if (missing.length > 0) {
      const search = relatedCode(change, missing);
      for (const unit of missing) searches.set(unit, search);
    }
    return Promise.all(units.map(async (unit) => (await searches.get(unit))?.(unit) ?? []));
  };
}

/** Finds the callers and callees of these units at the head, in a few passes over the repository for all of them. */
async function relatedCode(change: Change, units: readonly Unit[]): Promise<(unit: Unit) => RelatedCode[]> {
  const sources = new Sources(change.head);
  await sources.load(units.map(({ path }) => path));
  const callers = await callersOf(units, sources);
  const callees = await calleesOf(units, sources);
  return ({ fingerprint }) => [...(callers.get(fingerprint) ?? []), ...(callees.get(fingerprint) ?? [])];
}
