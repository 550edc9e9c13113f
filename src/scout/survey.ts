import type { Coverage, Examined, RouteCoverage } from '../findings/coverage.js';
import { LEFT_TO_ANOTHER } from '../findings/shard.js';
import { describeSkipped, Gaps, SKIPPED } from './gaps.js';
import { pageKey } from './frontier/site.js';
import { LinkBook } from './link-book.js';
import { isLinked } from './site-rules.js';
import type { DeadEnd } from './site-rules.js';

const MOST_SKIPPED_LISTED = 1000;
/** Skipping these hides no page, so the survey can be whole without them. */
const LEADS_TO_NO_PAGE: readonly string[] = [SKIPPED['sign-out'], SKIPPED.elsewhere];

export interface Remainder {
  /** Routes that were never asked for, with the reason. */
  unvisited: [route: string, reason: string][];
  /** The crawl ran to its end. */
  isFinished: boolean;
}

/** What has been examined so far, and what has not. It can be read at any moment. */
export class Survey {
  readonly links = new LinkBook();
  readonly gaps = new Gaps();
  /** Pages that showed nothing, or an error screen. */
  readonly crashed = new Set<string>();
  deadEnds: DeadEnd[] = [];
  readonly #isOn: (rule: string) => boolean;
  readonly #pages = new Map<string, Set<string>>();
  readonly #vacant = new Set<string>();
  readonly #explored = new Set<string>();
  readonly #shortfalls = new Map<string, Set<string>>();
  readonly #visited = new Set<string>();
  readonly #skipped = new Map<string, string>();
  readonly #foreign = new Set<string>();
  #isHindered = false;
  #isOperated = false;

  constructor(isOn: (rule: string) => boolean) {
    this.#isOn = isOn;
  }

  /** Routes that showed a page. */
  get pages(): string[] {
    return [...this.#pages.keys()];
  }

  examined(route: string, rules: readonly string[]): void {
    this.#visited.add(route);
    this.#pages.set(route, new Set([...(this.#pages.get(route) ?? []), ...rules]));
  }

  /** Every control and form of the page was operated. */
  explored(route: string, rules: readonly string[]): void {
    this.#explored.add(route);
    const missed = this.#shortfalls.get(route);
    this.examined(
      route,
      rules.filter((rule) => !missed?.has(rule)),
    );
  }

  /** Some of the page's controls or forms could not be judged by these rules. */
  fellShort(route: string, rules: readonly string[]): void {
    this.#shortfalls.set(route, new Set([...(this.#shortfalls.get(route) ?? []), ...rules]));
  }

  /** No page has controls left to operate. Until then, one that pages share may be waiting on any of them. */
  operated(): void {
    this.#isOperated = true;
  }

  /** A tab went there, and found no page to examine. */
  visited(route: string): void {
    this.#visited.add(route);
  }

  /** The route is missing, a file or has moved, so no defect of a page can be there. */
  vacant(route: string): void {
    this.#vacant.add(route);
  }

  /** Another shard examines this route. This one loads it only to see where it leads. */
  leave(route: string): void {
    this.#foreign.add(pageKey(route));
  }

  isForeign(route: string): boolean {
    return this.#foreign.has(pageKey(route));
  }

  /** Their owners report them. The unlinked ones stay, since only this shard may find the control that leads there. */
  dropForeignDeadEnds(): void {
    this.deadEnds = this.deadEnds.filter((page) => !this.isForeign(page.route) || !isLinked(this.links, page));
  }

  skip(route: string, reason: string): void {
    if (!this.#skipped.has(route)) this.#skipped.set(route, reason);
  }

  wasSkipped(route: string, reason: string): boolean {
    return this.#skipped.get(route) === reason;
  }

  /** Something may have kept links, and so whole pages, from being seen. */
  hindered(): void {
    this.#isHindered = true;
  }

  coverage({ unvisited, isFinished }: Remainder): Coverage {
    const visitedKeys = new Set([...this.#visited].map(pageKey));
    const skipped = [...new Map([...unvisited, ...this.#skipped])]
      .filter(([route]) => !visitedKeys.has(pageKey(route)) && !this.#vacant.has(route))
      .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
    const reasons = [...new Set(skipped.map(([, reason]) => reason))].sort();
    const exhaustive = isFinished && !this.#isHindered && reasons.every((reason) => LEADS_TO_NO_PAGE.includes(reason));
    const routesFor = (reason: string) => skipped.filter(([, own]) => own === reason).map(([route]) => route);
    const routes: RouteCoverage[] = [
      ...[...this.#visited].sort().map((route) => this.#coverageOf(route)),
      ...skipped.slice(0, MOST_SKIPPED_LISTED).map(([route, reason]) => ({ route, state: 'skipped', reason }) as const),
    ];
    return {
      routes,
      gaps: [...reasons.map((reason) => describeSkipped(reason, routesFor(reason))), ...this.gaps.sentences()],
      examined: this.#examined(exhaustive),
    };
  }

  #coverageOf(route: string): RouteCoverage {
    if (this.isForeign(route)) return { route, state: 'skipped', reason: LEFT_TO_ANOTHER };
    return { route, state: this.#explored.has(route) ? 'explored' : 'visited' };
  }

  #examined(exhaustive: boolean): Examined[] {
    const { targets } = this.links;
    const unchecked = targets.filter(({ destination: to }) => !to || (to.state === 'withheld' && to.mayBeMissing));
    const withUncheckedLinks = new Set(unchecked.flatMap(({ referrers }) => referrers.map(({ route }) => route)));
    const rulesAt = new Map<string, string[]>();
    for (const { route, destination } of targets) {
      if (destination && destination.state !== 'withheld') rulesAt.set(route, ['page-load-failed']);
    }
    const everyRule = new Set([...this.#pages.values()].flatMap((rules) => [...rules]));
    for (const route of this.#vacant) rulesAt.set(route, ['page-load-failed', ...everyRule]);
    for (const [route, rules] of this.#pages) {
      const done = [...rules].filter((rule) => rule !== 'broken-link' || !withUncheckedLinks.has(route));
      rulesAt.set(route, ['page-load-failed', ...done]);
    }

    const entries = new Map<string, Examined>();
    for (const route of [...rulesAt.keys()].sort()) {
      // A route with no page is cleared of the rules applied elsewhere, and its owner may have had no page to apply them to.
      const foreign = this.isForeign(route);
      if (foreign && (!this.#vacant.has(route) || this.#pages.has(route))) continue;
      // The inspection has its own reasons to name `axe/*`, of which single rules may be on.
      const rules = [...new Set(rulesAt.get(route))].filter((rule) => rule.endsWith('*') || this.#isOn(rule)).sort();
      const operated = this.#operatedAt(route, rules);
      const key = JSON.stringify([rules, operated, foreign]);
      const entry = entries.get(key) ?? {
        source: 'scout',
        rules,
        ...(operated && { operated }),
        places: [],
        exhaustive,
        ...(foreign && { foreign }),
      };
      entries.set(key, entry);
      entry.places.push(route);
    }
    return [...entries.values()];
  }

  #operatedAt(route: string, rules: string[]): string[] | undefined {
    if (!this.#pages.has(route)) return this.#vacant.has(route) ? rules : undefined;
    if (!this.#isOperated || !this.#explored.has(route)) return undefined;
    return rules.filter((rule) => !this.#shortfalls.get(route)?.has(rule));
  }
}
