import type { Change } from '../../change/change.js';
import { relatedCode } from '../units/units.js';
import type { RelatedCode, Unit } from '../units/units.js';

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
