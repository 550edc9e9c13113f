import type { Action } from '../../browser/actions.js';
import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import { wantedChecks } from '../inspect/checks.js';
import type { Sighting } from '../sighting.js';
import { areNew } from './probes/view.js';
import type { Station } from './station.js';

export interface Opening {
  action: Action;
  isDialog: boolean;
}

/**
 * Inspects what an action brought into view: the rest of the page may rightly be covered or hidden now.
 * True if it looks wrong once narrowed, which counts only if it does so when opened on a phone too.
 */
export async function inspectOpened(station: Station, page: WatchedPage, opening: Opening): Promise<boolean> {
  const { viewport = 'desktop' } = station.trail;
  const all =
    viewport === 'desktop'
      ? (await station.expedition.inspector.inspect(page.tab)).sightings
      : await inspectOnPhone(station, page);
  const counts = (sighting: Sighting) =>
    station.isNews(sighting) &&
    sighting.rule !== 'junk-text' &&
    (opening.isDialog || sighting.rule !== 'covered-control');
  const sightings = await amongNew(page, all.filter(counts));
  const here = sightings.filter((sighting) => viewport === 'phone' || sighting.viewport === 'desktop');
  await station.file(page, here, [opening.action]);
  return here.length < sightings.length;
}

/** Tries the controls inside `within` by keyboard, and puts the focus back. */
export async function tryKeyboard(station: Station, page: WatchedPage, { action, isDialog }: Opening, within: string) {
  const { keyboard, context, isOn } = station.expedition;
  // A dialog is meant to keep the focus, and `stuck-overlay` says whether it lets go.
  const rules = ['no-focus-indicator', ...(isDialog ? [] : ['keyboard-trap'])].filter((rule) => isOn(rule));
  if (rules.length === 0) return;
  const focused = await inPage(page.tab, readFocus);
  await keyboard.examine(page.tab, { rules, ignore: context.settings.ignore, within }, async (sighting) =>
    station.file(page, await amongNew(page, [sighting]), [action]),
  );
  await inPage(page.tab, restoreFocus, focused);
}

/** The inspector begins and ends at desktop width, at which a phone's menu is gone. */
async function inspectOnPhone(station: Station, { tab }: WatchedPage): Promise<Sighting[]> {
  const { context, isOn } = station.expedition;
  const sightings: Sighting[] = [];
  for (const check of wantedChecks(context.settings.ignore, isOn))
    sightings.push(...(await check.run(tab, { url: tab.url(), viewport: 'phone' })));
  return sightings.filter(({ rule }) => isOn(rule));
}

async function amongNew({ tab }: WatchedPage, sightings: Sighting[]): Promise<Sighting[]> {
  if (sightings.length === 0) return [];
  const selectors = sightings.map(({ selector }) => selector ?? 'body');
  const isNew = await inPage(tab, areNew, selectors);
  return sightings.filter((_, at) => isNew[at]);
}

function readFocus(kit: Kit): string {
  return kit.selectorOf(kit.elements().findLast((at) => at.matches(':focus')) ?? document.body);
}

function restoreFocus(kit: Kit, selector: string): void {
  (kit.resolve(selector) as HTMLElement | undefined)?.focus({ preventScroll: true });
}
