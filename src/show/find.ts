import { SetupError } from '../base/setup-error.js';
import { count, oneLine, quote, truncate } from '../base/text.js';
import type { Stop } from '../findings/report.js';
import { reportStop } from '../model/stop.js';
import { playSteps } from '../scout/controls/play.js';
import { BrowserLost } from '../scout/browser-keeper.js';
import { Crew } from '../scout/crew.js';
import type { Expedition } from '../scout/expedition.js';
import { haltFor } from '../scout/halt.js';
import { createExpedition } from '../scout/create-expedition.js';
import { signInAll } from '../scout/sign-in/roles/visit-roles.js';
import type { SourceContext } from '../source/context.js';
import { FIT, matchesIn } from './fit.js';
import type { Guide, Guided } from './guide.js';
import { portray } from './portrait.js';
import type { Portrait } from './portrait.js';
import { search } from './search.js';
import type { Searched, Sighted } from './search.js';
import type { Wish } from './wish.js';

/** Of the time, what the search may take when a model may need the rest, and when only the picture does. */
const SEARCH_SHARE = { guided: 0.4, alone: 0.8 };
const OTHERS = { most: 4, withinFit: 10 };

export interface Quest {
  portrait?: Portrait | undefined;
  others: Sighted[];
  pages: string[];
  stop: Stop;
  /** Why there is no portrait, and what to try. */
  error?: string;
  notes: string[];
}

/** Finds and pictures what was asked for in the app at `url`. `guide` is opened only if code finds nothing good. */
export async function find(
  url: string,
  wish: Wish,
  context: SourceContext,
  guide: (() => Promise<Guide>) | undefined,
): Promise<Quest> {
  const halt = haltFor(context);
  const attempt = context.journal.begin('show', { url });
  const crew = new Crew(context, halt.signal, () => {});
  const expedition = { ...createExpedition(url, context, crew, attempt), isOn: () => false };
  let quest: Quest | undefined;
  try {
    const isPlain = wish.readings.length === 0;
    return (quest = await halt.race(() => pursue(expedition, wish, isPlain ? undefined : guide)));
  } catch (error) {
    if (context.signal.aborted) return failedQuest('cancelled', 'The run was cancelled.');
    if (halt.signal.aborted) return failedQuest('time', 'The time ran out. Name the page, or raise `max-minutes`.');
    if (error instanceof BrowserLost) return failedQuest('could-not-start', 'The browser kept stopping.');
    if (error instanceof SetupError) return failedQuest('could-not-start', error.message);
    throw error;
  } finally {
    attempt.end(quest?.portrait ? 'passed' : 'failed');
    halt.release();
    await crew.close();
  }
}

export function failedQuest(stop: Stop, error: string): Quest {
  return { others: [], pages: [], notes: [], stop, error };
}

async function pursue(expedition: Expedition, wish: Wish, guide: (() => Promise<Guide>) | undefined): Promise<Quest> {
  const { clock, deadline, log } = expedition.context;
  await signInAll(expedition);
  const until = clock.now() + (deadline - clock.now()) * SEARCH_SHARE[guide ? 'guided' : 'alone'];
  const searched = await search(expedition, wish, until);
  const { pages } = searched;
  const visible = searched.matches.filter(({ isVisible }) => isVisible);
  const [best] = visible;
  const hidden = searched.matches.find(({ isVisible, fit }) => !isVisible && fit > (best?.fit ?? 0) + OTHERS.withinFit);

  let guided: Guided | undefined;
  if (guide && pages.length > 0 && ((best?.fit ?? 0) < FIT.fair || hidden)) {
    log.info(`Nothing on ${count(pages.length, 'page')} fits well, so the model is asked.`);
    const { guideTo } = await import('./guide.js');
    guided = await guideTo(expedition, wish, searched, await guide());
    if (guided.portrait) return { portrait: guided.portrait, others: [], pages, stop: 'done', notes: [] };
  }
  // A model that has seen the weak match and passed it over knows better than the words do.
  const isRejected = guided?.stop === 'answered' && (best?.fit ?? 0) < FIT.fair;
  const portrait = best && !isRejected ? await revisit(expedition, wish, best) : undefined;
  if (!best || !portrait) {
    const stop = guided && guided.stop !== 'answered' ? reportStop(guided.stop) : (searched.limit ?? 'done');
    return { ...failedQuest(stop, whyNot(wish, searched, hidden, guided)), pages };
  }
  const notes = [
    best.fit < FIT.fair && 'This is only the nearest match: its text holds those words among many others.',
    hidden &&
      `${quote(hidden.label || wish.text)} on ${quote(hidden.route)} fits better, but is hidden as the page loads.`,
    guided?.why && guided.stop !== 'answered' && `The model did not help: ${guided.why}`,
  ].filter((note) => typeof note === 'string');
  return { portrait, others: rivalsOf(best, visible), pages, stop: 'done', notes };
}

/** One of each name, because a header's button is on every page. */
function rivalsOf(best: Sighted, matches: readonly Sighted[]): Sighted[] {
  const near = matches.filter(({ fit, kind }) => fit >= best.fit - OTHERS.withinFit && kind === best.kind);
  const distinct = near.filter((match, at) => near.findIndex(({ label }) => label === match.label) === at);
  return distinct.slice(1, 1 + OTHERS.most);
}

function revisit({ crew, bounds, context }: Expedition, wish: Wish, best: Sighted): Promise<Portrait | undefined> {
  const { route } = best;
  const steps = [{ action: 'open', route } as const];
  const { viewport } = wish;
  const by = wish.selector ? 'selector' : wish.readings.length > 0 ? 'words' : 'route';
  return crew.run(bounds, async (session) => {
    const { page } = await playSteps(session, bounds.site, steps, { viewport });
    const element = (await matchesIn(page.tab, wish)).find(({ isVisible }) => isVisible);
    return element && portray(page, element, { by, route, steps, viewport }, wish.text, context.secrets);
  });
}

function whyNot(wish: Wish, searched: Searched, hidden: Sighted | undefined, guided: Guided | undefined): string {
  const { pages, trouble, limit } = searched;
  if (pages.length === 0) return trouble ?? 'No page of the app opened.';
  const where = pages.length === 1 ? quote(pages[0] ?? '') : `the ${pages.length} pages that were searched`;
  const said = guided?.why && truncate(oneLine(guided.why), 300);
  const advice = wish.selector
    ? 'A selector is looked for on pages as they load. With words and a model, Outrider can also take steps.'
    : 'Use the words that the page shows, or a CSS selector. With a model, Outrider can also open dialogs and menus.';
  return [
    hidden ? `It is on ${quote(hidden.route)}, but hidden as the page loads.` : `Nothing on ${where} fits.`,
    trouble,
    limit && `\`max-${limit === 'time' ? 'minutes' : 'routes'}\` ended the search: add \`on /route\` to name the page.`,
    !guided && advice,
    guided?.stop === 'answered' ? `The model did not find it either${said ? `: ${said}` : '.'}` : said,
  ]
    .filter(Boolean)
    .join(' ');
}
