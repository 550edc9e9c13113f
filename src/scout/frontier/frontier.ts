import { pageKey, partsOf } from './site.js';
import { pathTemplateOf, repeatsItself, sectionOf, seriesOf, templateOf } from './template.js';

/** Pages visited of each template. */
export const SAMPLES = 3;
/** Pages visited that differ only in their parameters. */
const VARIANTS = 25;
/** Pages followed along a numbered series in which each leads to the next. */
const LONGEST_CHAIN = 20;

/** How a route came to be known. The first four are always visited, in this order. */
export type Lead = 'start' | 'changed-source' | 'changed' | 'setting' | 'link' | 'history' | 'sitemap' | 'source';
const FIRST: readonly Lead[] = ['start', 'changed-source', 'changed', 'setting'];

/** A route read from the source may not be served: it can be behind a flag, or mounted elsewhere. */
export function isGuess(lead: Lead): boolean {
  return lead === 'source' || lead === 'changed-source';
}

export interface Stop {
  route: string;
  lead: Lead;
  /** Links followed from the start. */
  depth: number;
  /** Pages of its series that led to it. */
  chain: number;
}

interface Waiting extends Stop {
  rank: number;
}

/**
 * Decides which routes to visit, and in what order. The same calls in the same order give the same answers.
 * What is near the start goes first, and a section's pages count as further away the more of them there are.
 */
export class Frontier {
  /** The routes handed out so far. */
  readonly taken: string[] = [];
  /** The routes that the change is known to affect, the most directly affected first. */
  readonly touched = new Set<string>();
  readonly #folder: string;
  readonly #known = new Set<string>();
  readonly #waiting = new Map<string, Waiting>();
  readonly #sampledOut = new Map<string, string>();
  /** The guesses, each with the first other lead to the same page. */
  readonly #guesses = new Map<string, Parameters<Frontier['add']> | undefined>();
  readonly #counts = new Map<string, number>();

  /** What lies outside `folder`, where the start page is, may be another app and so goes last. */
  constructor(folder = '/') {
    this.#folder = folder;
  }

  add(route: string, lead: Lead, from?: Stop): void {
    const key = pageKey(route);
    if (lead === 'changed' || lead === 'changed-source') this.touched.add(route);
    if (this.#guesses.has(key) && !isGuess(lead)) this.#guesses.set(key, this.#guesses.get(key) ?? [route, lead, from]);
    if (this.#known.has(key)) return;
    if (isGuess(lead)) this.#guesses.set(key, undefined);
    this.#known.add(key);
    const depth = from ? from.depth + 1 : lead === 'sitemap' ? 2 : 0;
    const chain = from && seriesOf(from.route) === seriesOf(route) ? from.chain + 1 : 0;
    if (FIRST.includes(lead)) {
      this.#waiting.set(key, { route, lead, depth, chain, rank: FIRST.indexOf(lead) - FIRST.length });
    } else if (chain >= LONGEST_CHAIN || repeatsItself(route) || !this.#isSample(route)) {
      this.#sampledOut.set(key, route);
    } else {
      const crowding = Math.floor(Math.log2(this.#count(`section ${sectionOf(route)}`)));
      const rank = depth + crowding + (route.startsWith(this.#folder) ? 0 : 100);
      this.#waiting.set(key, { route, lead, depth, chain, rank });
    }
  }

  /** Records a route that a redirect led to, which needs no visit of its own. */
  arrivedAt(route: string): void {
    const key = pageKey(route);
    this.#known.add(key);
    this.#waiting.delete(key);
    this.#sampledOut.delete(key);
  }

  /** Forgets a guess that showed no page. If the app itself leads there, that is visited and judged after all. */
  withdraw(route: string): void {
    const key = pageKey(route);
    const other = this.#guesses.get(key);
    this.#guesses.delete(key);
    this.#known.delete(key);
    if (other) this.add(...other);
  }

  take(): Stop | undefined {
    let best: Waiting | undefined;
    for (const stop of this.#waiting.values()) if (!best || stop.rank < best.rank) best = stop;
    if (!best) return undefined;
    this.#waiting.delete(pageKey(best.route));
    this.taken.push(best.route);
    return best;
  }

  /** Routes that would be visited next. */
  get waiting(): string[] {
    return [...this.#waiting.values()].map(({ route }) => route);
  }

  /** Routes left out because enough like them are visited. */
  get sampledOut(): string[] {
    return [...this.#sampledOut.values()];
  }

  #isSample(route: string): boolean {
    if (this.#count(`template ${templateOf(route)}`) > SAMPLES) return false;
    return partsOf(route).query.length === 0 || this.#count(`path ${pathTemplateOf(route)}`) <= VARIANTS;
  }

  #count(group: string): number {
    const count = (this.#counts.get(group) ?? 0) + 1;
    this.#counts.set(group, count);
    return count;
  }
}
