import { availableParallelism } from 'node:os';
import type { Shard } from '../findings/shard.js';
import type { Attempt } from '../journal/journal.js';
import type { SourceContext } from '../source/context.js';
import type { Leads } from './controls/state.js';
import type { Crew } from './crew.js';
import type { Exhibits } from './exhibits.js';
import type { FindingBook } from './finding-book.js';
import type { Bounds } from './frontier/bounds.js';
import type { Frontier } from './frontier/frontier.js';
import { WINDOW } from './frontier/in-order.js';
import type { Inspector } from './inspect/inspector.js';
import type { Keyboard } from './keyboard/keyboard.js';
import type { Atlas } from './source-routes/atlas.js';
import type { Reads } from './sign-in/roles/reads.js';
import type { Recheck } from './proof/recheck.js';
import type { Survey } from './survey.js';

/** What the parts of one scouting run share. */
export interface Expedition {
  context: SourceContext;
  journal: Attempt;
  crew: Crew;
  bounds: Bounds;
  frontier: Frontier;
  /** The routes in the source, once the start page has shown where they are served. */
  atlas?: Atlas | undefined;
  /** Set while the pages that are visited are those that every shard comes upon. */
  shard?: Shard | undefined;
  survey: Survey;
  /** Kept when there is another role to compare with. */
  reads?: Reads | undefined;
  /** What pages offer, by route, noted during the crawl if their controls are to be operated. */
  previews?: Map<string, Leads> | undefined;
  book: FindingBook;
  recheck?: Recheck;
  exhibits: Exhibits;
  inspector: Inspector;
  keyboard: Keyboard;
  isOn: (rule: string) => boolean;

  /** Pages that stand before the app, by route. */
  walls: Map<string, 'sign-in' | 'challenge'>;
}

/** Thrown when the app as a whole has stopped answering, after which no failure says anything about a page. */
export class AppLost extends Error {}

/** One more than the cores, because a page spends part of its time waiting. */
export function workersFor({ settings }: Pick<SourceContext, 'settings'>): number {
  return Math.min(settings.workers ?? Math.min(availableParallelism() + 1, 6), WINDOW);
}
