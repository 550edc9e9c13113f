import { coversRule } from '../../findings/coverage.js';
import { isModelRule } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import { figuresOf } from '../claims/screen.js';
import { readShown } from '../claims/shown.js';
import { workersFor } from '../expedition.js';
import type { Expedition } from '../expedition.js';
import { runInOrder } from '../frontier/in-order.js';
import { replayElsewhere } from '../proof/replay.js';
import type { Onlookers, Replay } from '../proof/replay.js';
import { visit } from '../visit.js';
import type { Counterpart } from './counterpart.js';

/** Of a finding's routes, how many are inspected on the base, and on how many its steps are replayed. */
const MOST_INSPECTED = 8;
const MOST_REPLAYED = 3;
const KEYED_BY_MARKUP = ['rule-passes', 'text-absent', 'focus-shows', 'focus-can-leave'];

type Change = Finding['change'];

/** Looks for the head's findings on the base. `changes` holds what is settled so far. */
export class Classing {
  readonly changes = new Map<string, Change>();
  readonly #base: Expedition;
  readonly #sides: Counterpart;
  readonly #headPages: readonly string[];
  readonly #visited: Set<string>;

  /** The base's start page has been visited. */
  constructor(base: Expedition, sides: Counterpart, headPages: readonly string[]) {
    this.#base = base;
    this.#sides = sides;
    this.#headPages = headPages;
    this.#visited = new Set([base.bounds.site.startRoute]);
  }

  async settle(findings: readonly Finding[]): Promise<void> {
    await this.#inspect(findings.filter(showsOnLoad));
    await this.#each(this.#unsettled(findings), async (finding) => {
      const change = await (isModelRule(finding.rule) ? this.#replayClaim(finding) : this.#replay(finding));
      const isInDoubt = finding.proof === 'flaky' || this.#mayBeRenamed(finding, findings);
      this.changes.set(finding.id, change === 'new' && isInDoubt ? 'unknown' : change);
    });
  }

  /** One visit answers for all the findings of a page, and knows each by its id wherever it has moved to. */
  async #inspect(findings: readonly Finding[]): Promise<void> {
    const { bounds, book } = this.#base;
    for (let turn = 0; turn < MOST_INSPECTED; turn++) {
      const routes = this.#unsettled(findings)
        .flatMap((finding) => spread(finding.routes, MOST_INSPECTED)[turn] ?? [])
        .map((route) => this.#sides.onBase(route))
        .filter((route) => !this.#visited.has(route) && !bounds.barrierTo(route));
      await this.#each([...new Set(routes)], async (route) => {
        const order = this.#visited.add(route).size;
        await visit(this.#base, { route, lead: 'link', depth: 1, chain: 0 }, order);
      });
      const there = book.findings();
      for (const finding of findings) {
        if (there.some((other) => this.#isSame(finding, other))) this.changes.set(finding.id, 'existing');
      }
    }
  }

  /** An id may hold a path, and so differ between two folders. */
  #isSame({ id, rule, selector, routes }: Finding, other: Finding): boolean {
    if (id === other.id) return true;
    if (!this.#sides.isShifted || rule !== other.rule || selector !== other.selector) return false;
    return routes.some((route) => other.routes.includes(this.#sides.onBase(route)));
  }

  /** The base's page breaks the same rule in a way that the head's does not, which may be this defect under old names. */
  #mayBeRenamed(finding: Finding, onHead: readonly Finding[]): boolean {
    if (!showsOnLoad(finding) || !KEYED_BY_MARKUP.includes(finding.expectation?.kind ?? '')) return false;
    const routes = finding.routes.map((route) => this.#sides.onBase(route));
    return this.#base.book
      .findings()
      .filter((old) => old.rule === finding.rule && old.routes.some((route) => routes.includes(route)))
      .some((old) => !onHead.some((own) => this.#isSame(own, old)));
  }

  async #replay(finding: Finding): Promise<Change> {
    const examined = finding.routes.filter((route) => showsOnLoad(finding) && this.#wasExamined(finding.rule, route));
    const results: Replay[] = [];
    // Where the inspection found nothing, one replay is enough to catch a defect whose id has changed.
    for (const route of examined.length > 0 ? examined.slice(0, 1) : spread(finding.routes, MOST_REPLAYED)) {
      const result = await this.#replayAt(finding, route);
      if (result.verdict === 'fails') return 'existing';
      results.push(result);
    }
    if (examined.length > 0 || results.some(({ verdict }) => verdict === 'holds')) return 'new';
    if (results.length === 0 || !results.every(({ missing }) => missing)) return 'unknown';

    // A control that many pages share is operated on one of them only, which may be the page that is new.
    const elsewhere = this.#headPages.filter((route) => !finding.routes.includes(route));
    const mayBeShared = finding.steps.some((step) => 'selector' in step);
    for (const route of mayBeShared ? spread(elsewhere, MOST_REPLAYED) : []) {
      if ((await this.#replayAt(finding, route)).verdict === 'fails') return 'existing';
    }
    return 'new';
  }

  /** Its steps may begin on another page than the one that shows it, and mean nothing anywhere else. */
  async #replayClaim(finding: Finding): Promise<Change> {
    const [opening] = finding.steps;
    if (opening?.action !== 'open') return 'unknown';
    const figures = finding.expectation?.kind === 'page-says' ? finding.expectation.figures : undefined;
    let isSameSum = true;
    const { verdict, missing } = await this.#replayAt(finding, opening.route, {
      // The same total is right on a base that lacks the fee which it leaves out.
      async onFailing(tab) {
        if (figures) isSameSum = figuresOf((await readShown(tab)).screen) === figures;
      },
    });
    if (verdict === 'fails') return isSameSum ? 'existing' : 'unknown';
    return verdict === 'holds' || missing ? 'new' : 'unknown';
  }

  async #replayAt(finding: Finding, route: string, onlookers?: Onlookers): Promise<Replay> {
    const { crew, bounds, context, journal } = this.#base;
    const sides = this.#sides;
    const steps = [{ action: 'open', route } as const, ...finding.steps.slice(1)].map((step) => sides.move(step));
    // Only its proof tells whether it follows a write, so without one it may.
    const wrote = finding.wrote ?? (finding.proof === 'unproven' || undefined);
    const claim = { ...finding, steps, wrote, expectation: finding.expectation && sides.move(finding.expectation) };
    const { result } = await replayElsewhere(claim, { crew, bounds, settings: context.settings }, onlookers);
    journal.record('replay', { id: finding.id, route, ...result });
    return result;
  }

  #wasExamined(rule: string, route: string): boolean {
    // These are judged once the crawl is over, so a visit alone says nothing about them.
    if (['page-load-failed', 'broken-link', 'dead-end'].includes(rule)) return false;
    const onBase = this.#sides.onBase(route);
    const { survey } = this.#base;
    const { examined } = survey.coverage({ unvisited: [], isFinished: false });
    return (
      survey.pages.includes(onBase) &&
      examined.some((entry) => entry.places.includes(onBase) && coversRule(entry, rule))
    );
  }

  #unsettled(findings: readonly Finding[]): Finding[] {
    return findings.filter(({ id }) => !this.changes.has(id));
  }

  #each<T>(queue: T[], run: (item: T) => Promise<void>): Promise<void> {
    return runInOrder({ workers: workersFor(this.#base.context), next: () => queue.shift(), run, takeIn() {} });
  }
}

function showsOnLoad({ rule, steps, expectation }: Finding): boolean {
  return steps.length === 1 && !isModelRule(rule) && !['page-loads', 'link-works'].includes(expectation?.kind ?? '');
}

/** The first, and others at even distances: pages that a change adds are often named alike. */
function spread(routes: readonly string[], most: number): string[] {
  if (routes.length <= most) return [...routes];
  const places = Array.from({ length: most }, (_, index) => Math.round((index * (routes.length - 1)) / (most - 1)));
  return places.flatMap((place) => routes[place] ?? []);
}
