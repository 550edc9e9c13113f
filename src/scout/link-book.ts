import { pageKey } from './frontier/site.js';
import type { PageLink } from './gather/content.js';
import type { Destination } from './rules/destination.js';

/** A page, with its place in the visiting order. */
export interface Place {
  route: string;
  url: string;
  order: number;
}

export interface Referrer extends Place {
  link: PageLink;
}

export interface Target {
  route: string;
  /** Undefined until it has been visited or checked. */
  destination?: Destination;
  /** Emptied once the target is known to be fine, so that memory does not grow with the number of links. */
  referrers: Referrer[];
  /** Some page leads here in the same tab. */
  isLinked: boolean;
  /** The settings or the sitemap say that it exists, or the source does and the server fails on it. */
  isPromised: boolean;
}

/** Which pages link where, and what is there. */
export class LinkBook {
  readonly #targets = new Map<string, Target>();

  refer(route: string, referrer: Referrer): void {
    const target = this.at(route);
    target.isLinked ||= !referrer.link.opensAside && pageKey(referrer.route) !== pageKey(route);
    if (target.destination?.state !== 'fine') target.referrers.push(referrer);
  }

  resolve(route: string, destination: Destination): void {
    const target = Object.assign(this.at(route), { route, destination });
    if (destination.state === 'fine') target.referrers = [];
  }

  at(route: string): Target {
    const key = pageKey(route);
    const target = this.#targets.get(key) ?? { route, referrers: [], isLinked: false, isPromised: false };
    this.#targets.set(key, target);
    return target;
  }

  get targets(): Target[] {
    return [...this.#targets.values()];
  }

  /** Linked routes that nothing has asked for yet, in an order that does not depend on which page finished first. */
  unresolved(): Target[] {
    const firstOrder = ({ referrers }: Target) =>
      referrers.reduce((least, { order }) => Math.min(least, order), Infinity);
    return this.targets
      .filter(({ destination, referrers }) => !destination && referrers.length > 0)
      .map((target) => ({ target, order: firstOrder(target) }))
      .sort((a, b) => a.order - b.order || a.target.route.localeCompare(b.target.route, 'en', { numeric: true }))
      .map(({ target }) => target);
  }
}
