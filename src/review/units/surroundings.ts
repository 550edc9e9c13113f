import { shortHash } from '../../base/hash.js';
import { asCalled, refersTo, usesIn } from './references.js';
import type { Scope } from './scope.js';
import type { Declared, Unit } from './unit.js';

const FEW_MODULES = 8;
const IMPORT_LINE = /^[ \d]{1,9}[ +-] (?:import|from|use) .*/gm;

export interface Placed {
  unit: Pick<Unit, 'text' | 'declares' | 'fingerprint'>;
  scope: Scope;
}

interface Declaration {
  by: Placed;
  declared: Declared;
}

/** For each unit, a hash of the other units that it calls or that call it. */
export function surroundingsOf(units: readonly Placed[]): string[] {
  // By name, then by module: a name that a thousand files declare is not tried a thousand times at each use.
  const declarations = new Map<string, Map<string, Declaration[]>>();
  for (const by of units) {
    for (const declared of by.unit.declares.map(asCalled)) {
      const byModule = declarations.get(declared.name) ?? new Map<string, Declaration[]>();
      declarations.set(declared.name, byModule);
      if (!byModule.get(by.scope.module)?.push({ by, declared })) byModule.set(by.scope.module, [{ by, declared }]);
    }
  }

  const neighbours = new Map(units.map((placed) => [placed, new Set<string>()]));
  for (const user of units.filter(({ scope }) => scope.family)) {
    const { scope, unit } = user;
    for (const [name, qualifiers] of usesIn(unit.text.replace(IMPORT_LINE, ''))) {
      // Its own name is where it is declared, and not a call of a namesake.
      if (unit.declares.some((own) => own.name === name)) qualifiers.delete('');
      if (qualifiers.size === 0) continue;
      for (const { by, declared } of candidates(declarations.get(name), scope)) {
        if (by === user || !refersTo(scope, qualifiers, by.scope, declared)) continue;
        neighbours.get(user)?.add(by.unit.fingerprint);
        neighbours.get(by)?.add(unit.fingerprint);
      }
    }
  }
  return [...neighbours.values()].map((fingerprints) => shortHash([...fingerprints].sort().join()));
}

function candidates(byModule: Map<string, Declaration[]> | undefined, from: Scope): Declaration[] {
  if (!byModule) return [];
  if (byModule.size <= FEW_MODULES) return [...byModule.values()].flat();
  return [...new Set([from.module, ...from.imports, ...from.types])].flatMap((module) => byModule.get(module) ?? []);
}
