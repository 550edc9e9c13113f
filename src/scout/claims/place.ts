import type { Session } from '../../browser/session.js';
import type { Tab } from '../../browser/tab.js';
import type { Finding } from '../../findings/finding.js';
import type { Clue } from '../../locate/clue.js';
import type { Expedition } from '../expedition.js';
import { renderClues } from '../gather/render-clues.js';
import { patternOf } from './phrase.js';
import { readShown } from './shown.js';

/**
 * The page and element that show a claim in this tab, and the line that draws them if the change touched it. A wrong
 * value is seldom made where it is drawn, so an untouched line would only mislead.
 */
export async function placeOfClaim(
  { context, exhibits, bounds }: Expedition,
  { tab, session }: { tab: Tab; session: Session },
  { steps, expectation }: Pick<Finding, 'steps' | 'expectation'>,
): Promise<Pick<Finding, 'routes' | 'selector' | 'location'>> {
  const wrong = expectation?.kind === 'page-says' ? expectation.wrong : undefined;
  const shown = wrong === undefined ? undefined : await readShown(tab, patternOf(wrong)).catch(() => undefined);
  const control = expectation?.kind === 'request-sent' ? steps.findLast((step) => 'selector' in step) : undefined;
  const selector = (expectation?.kind === 'field-holds' ? expectation : (shown ?? control))?.selector;
  const place = { routes: [bounds.site.routeOf(tab.url()) ?? bounds.site.startRoute], selector, location: undefined };
  if (context.changedLines.size === 0) return place;

  const texts = expectation?.kind === 'request-sent' ? [expectation.path] : shown?.isInItem ? [] : writtenIn(wrong);
  const clues: Clue[] = [
    ...(await renderClues(tab, 'junk-text', selector)),
    ...texts.map((text) => ({ kind: 'text', text, url: tab.url() }) as const),
  ];
  const location = await exhibits.follow(clues, session);
  return location && context.changedLines.get(location.path)?.has(location.line) ? { ...place, location } : place;
}

/** What of a text may stand in the source: all of it, or its longest run without a number. */
function writtenIn(text: string | undefined): string[] {
  if (text === undefined) return [];
  const [words = ''] = text.split(/\d[\d.,]*/).sort((a, b) => b.length - a.length);
  return [text, words, words.replace(/\p{Sc}/gu, '')];
}
