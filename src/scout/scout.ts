import type { SourceResult } from '../findings/source-result.js';
import type { Attempt } from '../journal/journal.js';
import type { SourceContext } from '../source/context.js';
import type { BrowserKeeper } from './browser-keeper.js';
import { checkLinks } from './check-links.js';
import { exploreControls } from './controls/explore.js';
import { crawl, visitStart } from './crawl.js';
import { BrowserLost } from './browser-keeper.js';
import { Crew } from './crew.js';
import { AppLost } from './expedition.js';
import type { Expedition } from './expedition.js';
import { haltFor } from './halt.js';
import { noteHeld } from './note-held.js';
import { outcomeOf } from './outcome.js';
import type { Ending } from './outcome.js';
import { createExpedition } from './create-expedition.js';
import { prove } from './proof/prove.js';
import { recheck } from './proof/recheck.js';
import { resultOf } from './result.js';
import { signInAll, visitRoles } from './sign-in/roles/visit-roles.js';
import { exhibitSiteFindings, fileSiteFindings } from './site-findings.js';

/** The share of the time, and the most, that is kept back for checking links and picturing the broken ones. */
const KEPT_BACK = { share: 0.15, milliseconds: 30_000 };
/** Of the time that is left after exploring. */
const ROLES_SHARE = 0.6;
/** At `depth: controls`, the shares of the time after which the crawl, the exploring and the link checks end. */
const ENDS = { crawl: 0.4, controls: 0.75, links: 0.8 };
const MOST_MOVES = 2;

/** Work that follows the model-free pass, and files into the same book. */
export interface Sequel {
  /** Of the time, what the model-free pass must leave to it. */
  share: number;
  /** The signal aborts when the run is cancelled or its time is up. */
  run(expedition: Expedition, signal: AbortSignal): Promise<void>;
}

export interface ScoutOptions {
  afterCrawl?: (expedition: Expedition) => Promise<void>;
  sequel?: Sequel | undefined;
  /** A browser that others use too, in place of its own. */
  browser?: BrowserKeeper;
}

/** Loads and inspects the pages of the app that answers at `url`. */
export async function scout(
  url: string,
  context: SourceContext,
  { afterCrawl, sequel, browser }: ScoutOptions = {},
): Promise<SourceResult> {
  const { signal, clock, log } = context;
  const deadline = context.deadline - (context.deadline - clock.now()) * (sequel?.share ?? 0);
  const halt = haltFor(context);
  const attempt = context.journal.begin('crawl', { url });
  let isRead = false;
  // A page that is still at work after a halt would journal what the result does not have.
  const journal: Attempt = { ...attempt, record: (type, data) => (isRead ? undefined : attempt.record(type, data)) };
  const crew = new Crew(context, browser ?? halt.signal, (request) => noteHeld(expedition, request));
  const setOut = (to: string): Expedition => ({
    ...createExpedition(to, context, crew, journal),
    shard: context.settings.shard,
  });
  let expedition = setOut(url);
  const interrupted = (): Ending => ({ stop: signal.aborted ? 'cancelled' : 'time' });
  context.keepPartial(() => resultOf(expedition, interrupted()));

  function endCrawl({ status, stop, error, findings }: SourceResult): void {
    const outcome = status === 'failed' ? 'failed' : status === 'complete' ? 'passed' : 'stopped';
    journal.end(outcome, { stop, error, pages: expedition.survey.pages.length, findings: findings.length });
  }

  async function explore(): Promise<Ending> {
    await signInAll(expedition);
    let { arrival: start } = await visitStart(expedition);
    for (
      let moves = 0;
      moves < MOST_MOVES && start?.kind === 'left' && expedition.bounds.site.isAlias(start.to);
      moves++
    ) {
      log.info(`The app redirects to ${new URL(start.to).origin}, so the scout goes on there.`);
      await crew.dismiss();
      expedition = setOut(start.to);
      await signInAll(expedition);
      ({ arrival: start } = await visitStart(expedition));
    }
    await recheck(expedition);
    const keptBack = Math.min((deadline - clock.now()) * KEPT_BACK.share, KEPT_BACK.milliseconds);
    const began = clock.now();
    const after = (share: number) => began + (deadline - began) * share;
    const operates = context.settings.depth === 'controls';
    if (operates) expedition.previews = new Map();
    const crawled = await crawl(expedition, operates ? after(ENDS.crawl) : deadline - keptBack);
    expedition.survey.dropForeignDeadEnds();
    await afterCrawl?.(expedition);
    const stop = operates ? await exploreControls(expedition, after(ENDS.controls)) : crawled;
    expedition.previews = undefined;
    if (expedition.isOn('broken-link') || expedition.isOn('page-load-failed')) {
      await checkLinks(expedition, operates ? after(ENDS.links) : deadline - keptBack / 2);
    }
    await exhibitSiteFindings(expedition, fileSiteFindings(expedition, expedition.book));
    await visitRoles(expedition, clock.now() + (deadline - clock.now()) * ROLES_SHARE);
    endCrawl(resultOf(expedition, { stop, start }));
    await prove(expedition, deadline);
    if (outcomeOf(expedition, { stop, start }).status !== 'failed') await sequel?.run(expedition, halt.signal);
    return { stop, start };
  }

  try {
    const ending = await halt.race(explore).catch((error: unknown) => (halt.signal.aborted ? undefined : lost(error)));
    // Read before the browser closes, which every open page would take for a crash.
    const result = resultOf(expedition, ending ?? interrupted());
    isRead = true;
    endCrawl(result);
    return result;
  } catch (error) {
    journal.end('failed');
    throw error;
  } finally {
    halt.release();
    await crew.close();
  }
}

function lost(error: unknown): Ending {
  const stop = 'could-not-start';
  if (error instanceof AppLost)
    return { stop, lost: 'app', error: `The app stopped answering during the run: ${error.message}. See its log.` };
  if (error instanceof BrowserLost)
    return { stop, lost: 'browser', error: 'The browser kept stopping. If memory is short, lower `workers`.' };
  throw error;
}
