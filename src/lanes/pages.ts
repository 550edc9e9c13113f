import { groupBy } from '../base/group.js';
import type { Level } from '../findings/lanes.js';
import { templateOf } from '../scout/frontier/template.js';
import { DEMANDS } from './levels.js';
import type { Duty } from './levels.js';

/** So many pages stand in for the key pages when neither the change nor the focus names one. */
const STAND_INS = 3;

export interface Page {
  route: string;
  why?: 'focus' | 'changed' | undefined;
  duty: Duty;
}

export interface Knowledge {
  /** The pages that the model-free pass saw, nearest to the start first. */
  seen: readonly string[];
  focused: readonly string[];
  touched: readonly string[];
  lastExplored(route: string): number | undefined;
}

/** One page of each template that the level asks for: the key pages, then those that no model has seen for longest. */
export function pagesFor(level: Level, knowledge: Knowledge): Page[] {
  const { seen, focused, touched } = knowledge;
  const known = new Set(seen.map(templateOf));
  const changed = touched.filter((route) => known.has(templateOf(route)));
  const age = (route: string) => knowledge.lastExplored(route) ?? 0;
  const rest = onePerTemplate(seen).sort((a, b) => age(a) - age(b));
  const hasKey = focused.length + changed.length > 0;
  return onePerTemplate([...focused, ...changed, ...rest]).flatMap((route, index) => {
    const why = focused.includes(route) ? 'focus' : changed.includes(route) ? 'changed' : undefined;
    const duty = why || (!hasKey && index < STAND_INS) ? 'use' : DEMANDS[level].elsewhere;
    return duty ? { route, why, duty } : [];
  });
}

function onePerTemplate(routes: readonly string[]): string[] {
  return [...groupBy(routes, templateOf).values()].flatMap((alike) => alike.slice(0, 1));
}
