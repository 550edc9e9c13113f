import type { Action } from '../../browser/actions.js';
import { inPage } from '../../browser/page-kit.js';
import { closeDialog } from './close-dialog.js';
import { readOverlay } from './probes/overlay.js';
import type { Overlay } from './probes/overlay.js';
import { leftBehind, stuckDialog } from './rules/stuck-overlay.js';
import type { Scene, Station } from './station.js';

/** Closes the dialog that `opener` has just opened. `released` says that the page is free again. */
export async function judgeDialog(
  station: Station,
  { page, overlay }: Scene,
  dialog: NonNullable<Overlay['dialog']>,
  opener: Action,
): Promise<'released' | 'stuck' | 'other'> {
  const closing = await closeDialog(page, dialog.selector, dialog.closers);
  const url = page.tab.url();
  if (closing.outcome === 'stuck') {
    await station.file(page, stuckDialog(dialog, url), [opener]);
    return 'stuck';
  }
  if (closing.outcome !== 'closed' || !closing.by) return 'other';
  await page.aftermath('hurry', { awaitContent: false });
  const remains = leftBehind(dialog, overlay, await inPage(page.tab, readOverlay), url);
  await station.file(page, remains, [opener, closing.by]);
  return remains.length === 0 ? 'released' : 'other';
}

/** After an action inside a dialog, which may have closed it. */
export async function judgeLeaving(station: Station, { page, overlay, unblocked }: Scene, action: Action) {
  if (!overlay.dialog) return;
  const now = await inPage(page.tab, readOverlay);
  await station.file(page, leftBehind(overlay.dialog, unblocked, now, page.tab.url()), [action]);
}
