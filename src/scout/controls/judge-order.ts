import type { Action } from '../../browser/actions.js';
import { inPage } from '../../browser/page-kit.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import { pathTemplateOf } from '../frontier/template.js';
import { heldWrites } from './consequences.js';
import type { Control } from './control.js';
import { readColumn } from './probes/column.js';
import type { Column } from './probes/column.js';
import { badSort } from './rules/bad-sort.js';
import { REACH } from './station.js';
import type { Station } from './station.js';

/** The column that a control sorts, if it sorts one. */
export function columnOf(page: WatchedPage, { selector, label, option = '' }: Control): Promise<Column | undefined> {
  return inPage(page.tab, readColumn, { selector, words: `${label} ${option}` });
}

/** Judges the order that `action` has just brought about. A header is clicked again, for the other direction. */
export async function judgeOrder(station: Station, page: WatchedPage, control: Control, action: Action, first: Column) {
  const template = pathTemplateOf(station.trail.route);
  // A header is often drawn anew, with another link or class, so it is found by its place.
  const read = () => columnOf(page, { ...control, selector: first.header ?? control.selector });
  const once = await read();
  if (!once) return;
  const sightings = badSort(first, once, template);
  if (sightings.length > 0 || action.action !== 'click') return station.file(page, sightings, [action]);

  const again = { ...action, selector: (control.url && once.link) || action.selector };
  const reaction = await page.act(again, REACH).catch(() => undefined);
  const twice = reaction && heldWrites(reaction).length === 0 ? await read() : undefined;
  if (twice) await station.file(page, badSort(once, twice, template), [action, again]);
}
