import type { Action } from '../../browser/actions.js';
import { inPage } from '../../browser/page-kit.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { ElementRef } from '../../findings/step.js';
import { clickBackdrop, readOverlay } from './probes/overlay.js';

const BACKDROP_MS = 3000;

export type Closing =
  /** `by` is missing if it was the backdrop. */
  | { outcome: 'closed'; by?: Action }
  | { outcome: 'stuck' }
  /** An attempt led to a question, a request that was held, or another dialog. */
  | { outcome: 'unknown' };

/** Tries Escape, each close control and the backdrop, until the dialog is gone. */
export async function closeDialog(
  page: WatchedPage,
  selector: string,
  closers: readonly ElementRef[],
): Promise<Closing> {
  const options = { awaitContent: false, timeoutMs: 0 };
  const look = async () => (await inPage(page.tab, readOverlay)).dialog;
  const first = await look();
  if (first?.selector !== selector) return { outcome: 'unknown' };
  const ways: Action[] = [
    { action: 'press', key: 'Escape' },
    ...closers.map((closer) => ({ action: 'click', ...closer }) as const),
  ];
  for (const by of ways) {
    const reaction = await page.act(by, options).catch(() => undefined);
    if (!reaction || reaction.navigation || reaction.dialogs.length > 0) return { outcome: 'unknown' };
    if (reaction.requests.some(({ held }) => held)) return { outcome: 'unknown' };
    if (await look()) await page.aftermath('hurry', options);
    const now = await look();
    if (!now) return { outcome: 'closed', by };
    if (JSON.stringify(now) !== JSON.stringify(first)) return { outcome: 'unknown' };
  }
  await page.tab.evaluate(clickBackdrop);
  await page.calm(BACKDROP_MS);
  await page.act({ action: 'press', key: 'Shift' }, options);
  return (await look()) ? { outcome: 'stuck' } : { outcome: 'closed' };
}
