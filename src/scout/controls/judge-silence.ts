import type { Action } from '../../browser/actions.js';
import { inPage } from '../../browser/page-kit.js';
import { pathTemplateOf } from '../frontier/template.js';
import { scopeOf } from './quotas.js';
import { actionOf, hazardOfControl } from './control.js';
import type { Control } from './control.js';
import { actWatched, hadEffect } from './effect.js';
import { readSurroundings } from './probes/surroundings.js';
import { deadControl } from './rules/dead-control.js';
import { REACH } from './station.js';
import type { Scene, Station } from './station.js';

/** A control that did nothing may only have had nothing to work on, so it gets input and a second try. */
export async function judgeSilence(station: Station, scene: Scene, control: Control): Promise<void> {
  const { page } = scene;
  const [action, url] = [actionOf(control), page.tab.url()];
  const { primers, text } = await inPage(page.tab, readSurroundings, control.selector);
  const isSafe = (primer: Action) =>
    primer.action !== 'click' || !hazardOfControl({ ...control, label: primer.label, marks: [primer.selector] });
  for (const primer of primers.filter(isSafe)) {
    await page.act(primer, { ...REACH, awaitContent: false }).catch(() => undefined);
    await page.aftermath('hurry', { awaitContent: false });
    const here = page.tab.url();
    if (pathTemplateOf(new URL(here).pathname) !== pathTemplateOf(new URL(url).pathname)) break;
    const again = await actWatched(page, action, { ...REACH, awaitContent: false }).catch(() => undefined);
    if (again && (await hadEffect(page, here, [again]))) return;
  }
  const shown = primers.length > 0 ? await station.take() : scene;
  await station.file(shown.page, deadControl(control, scopeOf(control, station.trail.route), text, url), [action]);
  station.giveBack(shown);
}
