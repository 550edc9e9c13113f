import type { HeldRequest } from '../browser/launch.js';
import type { SourceResult } from '../findings/source-result.js';
import { settingForRule } from '../findings/tuning.js';
import type { Attempt } from '../journal/journal.js';
import type { SourceContext } from '../source/context.js';
import { checkLinks } from './check-links.js';
import { exploreControls } from './controls/explore.js';
import { crawl, visitStart } from './crawl.js';
import { BrowserLost, Crew } from './crew.js';
import { Exhibits } from './exhibits.js';
import { AppLost } from './expedition.js';
import type { Expedition } from './expedition.js';
import { FindingBook } from './finding-book.js';
import { Bounds } from './frontier/bounds.js';
import { Frontier } from './frontier/frontier.js';
import { Site } from './frontier/site.js';
import { resourceKey } from './frontier/template.js';
import { createInspector } from './inspect/inspector.js';
import { Keyboard } from './keyboard/keyboard.js';
import type { Ending } from './outcome.js';
import { prove } from './proof/prove.js';
import { recheck } from './proof/recheck.js';
import { resultOf } from './result.js';
import { Reads } from './sign-in/roles/reads.js';
import { signInAll, visitRoles } from './sign-in/roles/visit-roles.js';
import { exhibitSiteFindings, fileSiteFindings } from './site-findings.js';
import { Survey } from './survey.js';

/** The share of the time, and the most, that is kept back for checking links and picturing the broken ones. */
const KEPT_BACK = { share: 0.15, milliseconds: 30_000 };
/** Of the time that is left after exploring. */
const ROLES_SHARE = 0.6;
/** At `depth: controls`, the shares of the time after which the crawl, the exploring and the link checks end. */
const ENDS = { crawl: 0.4, controls: 0.75, links: 0.8 };
const MOST_MOVES = 2;

/** Loads and inspects the pages of the app that answers at `url`. */
export async function scout(
  url: string,
  context: SourceContext,
  afterCrawl?: (expedition: Expedition) => Promise<void>,
): Promise<SourceResult> {
  const { signal, clock, deadline, log } = context;
  const timeUp = new AbortController();
  const timer = setTimeout(() => timeUp.abort(), deadline - clock.now());
  const halt = AbortSignal.any([signal, timeUp.signal]);
  const journal = context.journal.begin('crawl', { url });
  const crew = new Crew(context, halt, (request) => noteHeld(expedition, request));
  let expedition = outfit(url, context, crew, journal);
  const interrupted = (): Ending => ({ stop: signal.aborted ? 'cancelled' : 'time' });
  context.keepPartial(() => resultOf(expedition, interrupted()));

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
      expedition = outfit(start.to, context, crew, journal);
      await signInAll(expedition);
      ({ arrival: start } = await visitStart(expedition));
    }
    await recheck(expedition);
    const keptBack = Math.min((deadline - clock.now()) * KEPT_BACK.share, KEPT_BACK.milliseconds);
    const began = clock.now();
    const after = (share: number) => began + (deadline - began) * share;
    const operates = context.settings.depth === 'controls';
    const crawled = await crawl(expedition, operates ? after(ENDS.crawl) : deadline - keptBack);
    await afterCrawl?.(expedition);
    const stop = operates ? await exploreControls(expedition, after(ENDS.controls)) : crawled;
    if (expedition.isOn('broken-link') || expedition.isOn('page-load-failed')) {
      await checkLinks(expedition, operates ? after(ENDS.links) : deadline - keptBack / 2);
    }
    await exhibitSiteFindings(expedition, fileSiteFindings(expedition, expedition.book));
    await visitRoles(expedition, clock.now() + (deadline - clock.now()) * ROLES_SHARE);
    await prove(expedition, deadline);
    return { stop, start };
  }

  try {
    const ending = await untilHalted(explore, halt).catch((error: unknown) => (halt.aborted ? undefined : lost(error)));
    // Read before the browser closes, which every open page would take for a crash.
    const result = resultOf(expedition, ending ?? interrupted());
    const outcome = result.status === 'failed' ? 'failed' : result.status === 'complete' ? 'passed' : 'stopped';
    journal.end(outcome, {
      stop: result.stop,
      pages: expedition.survey.pages.length,
      findings: result.findings.length,
    });

    return result;
  } catch (error) {
    journal.end('failed');
    throw error;
  } finally {
    clearTimeout(timer);
    await crew.close();
  }
}

export function outfit(url: string, context: SourceContext, crew: Crew, journal: Attempt): Expedition {
  const { settings } = context;
  const site = new Site(url, settings.origins);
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

function noteHeld({ context, survey, bounds, journal }: Expedition, { method, url, reason }: HeldRequest): void {
  if (!bounds.site.isApp(url)) return;
  const request = `${method} ${resourceKey(url)}`;
  const isNew = survey.gaps.add(
    reason === 'socket'
      ? 'Actions sent messages over the WebSocket {}. These were held, so what follows them was not examined.'
      : `Pages sent {}${context.settings.depth === 'pages' ? ' by themselves' : ''}. These requests were held, so what follows them was not examined.`,
    request,
  );
  if (isNew) journal.record('held', { request, reason });
}

export function untilHalted<T>(work: () => Promise<T>, halt: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    halt.throwIfAborted();
    halt.addEventListener('abort', () => reject(halt.reason), { once: true });
    work().then(resolve, reject);
  });
}

function lost(error: unknown): Ending {
  const stop = 'could-not-start';
  if (error instanceof AppLost)
    return { stop, error: `The app stopped answering during the run: ${error.message}. See its log.` };
  if (error instanceof BrowserLost)
    return { stop, error: 'The browser kept stopping. If memory is short, lower `workers`.' };
  throw error;
}
