import { settingForRule } from '../findings/tuning.js';
import type { Attempt } from '../journal/journal.js';
import type { SourceContext } from '../source/context.js';
import type { Crew } from './crew.js';
import { Exhibits } from './exhibits.js';
import type { Expedition } from './expedition.js';
import { FindingBook } from './finding-book.js';
import { Bounds } from './frontier/bounds.js';
import { Frontier } from './frontier/frontier.js';
import { Site } from './frontier/site.js';
import { createInspector } from './inspect/inspector.js';
import { Keyboard } from './keyboard/keyboard.js';
import { Reads } from './sign-in/roles/reads.js';
import { Survey } from './survey.js';

/** An expedition to the app at `url` that has seen nothing yet. */
export function createExpedition(url: string, context: SourceContext, crew: Crew, journal: Attempt): Expedition {
  const { settings } = context;
  const site = new Site(url, settings.origins, context.secrets);
  const isOn = (rule: string) => settingForRule(settings.rules, rule) !== 'off';
  return {
    context,
    journal,
    crew,
    isOn,
    bounds: new Bounds(site, settings),
    frontier: new Frontier(site.folder),
    survey: new Survey(isOn),
    reads: settings.roles.length > 1 ? new Reads(site) : undefined,
    book: new FindingBook(settings.roles[0]?.name),
    exhibits: new Exhibits(context, site),
    inspector: createInspector({ isOn, ignore: settings.ignore }),
    keyboard: new Keyboard(),
    walls: new Map(),
  };
}
