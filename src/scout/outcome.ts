import { quote } from '../base/text.js';
import type { Arrival } from '../browser/page-events.js';
import type { SourceOutcome, Stop } from '../findings/report.js';
import type { Expedition } from './expedition.js';
import { pageKey, withoutQuery } from './frontier/site.js';
import { SKIPPED } from './gaps.js';
import { AROUND_SIGN_IN } from './sign-in/addresses.js';

const HOW_TO_SIGN_IN = 'To sign in, set `username` and `password`, or `storage-state`.';
const HOW_TO_PASS = 'Point `url` at a deployment without it, or send its bypass header with `headers`.';

export interface Ending {
  stop: Stop;
  /** Why the run could not go on. */
  error?: string;
  lost?: SourceOutcome['lost'];
  /** How the start page answered. */
  start?: Arrival | undefined;
}

/** A run is complete only if it reached its end and saw the app itself. */
export function outcomeOf(expedition: Expedition, { stop, error, lost, start }: Ending): SourceOutcome {
  const { survey, walls } = expedition;
  const wallKeys = new Set([...walls.keys()].map((route) => pageKey(withoutQuery(route))));
  const isWall = (route: string) => wallKeys.has(pageKey(withoutQuery(route)));
  const seen = survey.pages.filter((route) => walls.size === 0 || !(isWall(route) || AROUND_SIGN_IN.test(route)));
  const isWhole = stop === 'done' && !survey.wasSkipped(expedition.bounds.site.startRoute, SKIPPED['sign-in']);
  const isSignedOut = expedition.crew.losses.length > 0;
  if (seen.length > 0)
    return { source: 'scout', status: isWhole && !isSignedOut ? 'complete' : 'partial', stop, error, lost };

  if (stop === 'cancelled' || (stop === 'time' && walls.size === 0)) {
    const why = stop === 'time' ? 'The time ran out before a page was examined. Raise `max-minutes`.' : undefined;
    return { source: 'scout', status: 'failed', stop, error: why };
  }
  return { source: 'scout', status: 'failed', stop: 'could-not-start', error: error ?? whyNothing(expedition, start) };
}

function whyNothing({ survey, walls, bounds, context, crew }: Expedition, start: Arrival | undefined): string {
  const { startRoute } = bounds.site;
  const page = `The start page ${quote(startRoute)}`;
  if ([...walls.values()].includes('challenge'))
    return `Outrider saw only a bot challenge, not the app. ${HOW_TO_PASS}`;
  if (walls.size > 0) {
    const expired = context.settings.storageState && 'The session in `storage-state` may have expired.';
    const advice = crew.losses[0] ?? expired ?? HOW_TO_SIGN_IN;
    return `Outrider saw only the sign-in page, not the app. ${advice}`;
  }
  if (bounds.barrierTo(startRoute))
    return `${page} was not visited because ${SKIPPED.excluded}. Name others in \`routes\`.`;
  if (start?.kind === 'file') return `${page} is not an HTML page. Point \`url\` at a page of the app.`;
  if (start?.kind === 'left') {
    const route = bounds.site.routeOf(start.to);
    if (route !== undefined) return `${page} redirects to ${quote(route)}, which is excluded or looks unsafe to open.`;
    const to = quote(new URL(start.to).origin);
    return `${page} redirects out of the app, to ${to}. If that is the app, point \`url\` there. If it is a sign-in service, add it to \`origins\`. ${HOW_TO_SIGN_IN}`;
  }
  const { destination } = survey.links.at(startRoute);
  if (!destination || destination.state === 'fine')
    return `${page} kept changing or stopped responding while it was read.`;
  return `${page} could not be loaded: ${destination.why}. ${adviceFor(start)}`;
}

function adviceFor(start: Arrival | undefined): string {
  if (start?.kind === 'error' && (start.status === 401 || start.status === 403)) return HOW_TO_SIGN_IN;
  if (start?.kind === 'failed' && start.why === 'timeout') return 'If it is only slow, raise `page-timeout`.';
  return 'Check that `url` opens in a browser.';
}
