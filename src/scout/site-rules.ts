import type { LinkBook, Place, Referrer, Target } from './link-book.js';
import { brokenLink } from './rules/broken-link.js';
import { deadEnd } from './rules/dead-end.js';
import { pageLoadFailed } from './rules/page-load-failed.js';
import type { Sighting } from './sighting.js';

/** A page that offers no way on, and the route that was asked for to get there. */
export interface DeadEnd extends Place {
  asked: string;
}

export interface SiteSighting {
  sighting: Sighting;
  place: Place;
  /** The page that shows it, and the element there. */
  scene?: { route: string; selector?: string | undefined } | undefined;
}

/** Applies the rules that need more than one page. */
export function judgeSite(links: LinkBook, deadEnds: readonly DeadEnd[]): SiteSighting[] {
  const targets = links.targets.sort((a, b) => a.route.localeCompare(b.route, 'en', { numeric: true }));
  const linked = deadEnds
    .filter((page) => isLinked(links, page))
    .map((place) => ({ sighting: deadEnd(place.route), place, scene: { route: place.route } }));
  return [...targets.flatMap(judgeTarget), ...linked];
}

export function isLinked(links: LinkBook, { asked, route }: DeadEnd): boolean {
  return links.at(asked).isLinked || links.at(route).isLinked;
}

function judgeTarget({ route, destination, referrers, isPromised }: Target): SiteSighting[] {
  if (!destination || destination.state === 'fine' || destination.state === 'withheld') return [];
  const followed = referrers.filter(({ link }) => !link.scripted).sort((a, b) => a.order - b.order);
  if (destination.state === 'missing' && followed.length > 0) {
    return followed.map((referrer) => ({
      sighting: brokenLink(referrer.link, referrer.url, route, destination.why),
      place: referrer,
      scene: sceneOf(referrer),
    }));
  }
  if (!isPromised && followed.length === 0) return [];
  // A page that never comes cannot be pictured, but the link to it can.
  const answers = destination.state === 'missing' || destination.kind === 'status';
  const scene = answers ? { route } : followed[0] && sceneOf(followed[0]);
  return [{ sighting: pageLoadFailed(route, destination), place: { route, url: route, order: 0 }, scene }];
}

function sceneOf({ route, link }: Referrer): SiteSighting['scene'] {
  return { route, selector: link.selector };
}
