import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, SetupError } from '../../base/setup-error.js';
import { listSome, quote } from '../../base/text.js';
import type { Finding } from '../../findings/finding.js';
import type { SourceContext } from '../../source/context.js';
import { removeTemporary } from '../../system/busy-files.js';
import type { Expedition } from '../expedition.js';
import type { Site } from '../frontier/site.js';
import { pathTemplateOf } from '../frontier/template.js';
import { settingsForBase } from './base-settings.js';
import { withBase } from './base-visit.js';
import { Classing } from './classing.js';
import { Counterpart } from './counterpart.js';
import { editsOf } from './edits.js';
import { photograph } from './looks.js';
import type { Look } from './looks.js';
import { alterations } from './outline-diff.js';
import type { Outline } from './outline.js';
import { isTrusted, OPT_IN, withoutCredentials } from './trust.js';

const MOST_PICTURED = 60;
/** Of the time that the scout has left after its crawl. */
const PICTURING_SHARE = 0.1;

export interface Compared {
  /** By id. A finding that is not here was not reached. */
  changes: Map<string, Finding['change']>;
  /** The `visual-change` findings. */
  looks: Finding[];
  gaps: string[];
  /** Why the comparison ended early, if it did. */
  shortfall?: string;
}

/** Compares the head with the base. It keeps what it needs of the head, which may be stopped before the base starts. */
export class Comparison {
  readonly #context: Omit<SourceContext, 'keepPartial'>;
  #site: Site | undefined;
  #pages: string[] = [];
  /** Of those, the ones whose looks are this run's to compare. */
  #ownPages: string[] = [];
  #looks = new Map<string, Look>();

  constructor(context: Omit<SourceContext, 'keepPartial'>) {
    this.#context = context;
  }

  get hasPictures(): boolean {
    return this.#looks.size > 0;
  }

  async noteHead(head: Expedition, takesPictures: boolean): Promise<void> {
    const { bounds, survey, frontier, walls, context } = head;
    // The frontier hands out the pages that the diff touches first.
    const examined = new Set(survey.pages);
    const inOrder = new Set([bounds.site.startRoute, ...frontier.taken, ...[...examined].sort()]);
    this.#site = bounds.site;
    this.#pages = [...inOrder].filter((route) => examined.has(route) && !walls.has(route));
    // That a page which crashed looks different adds nothing to the finding about its crash.
    this.#ownPages = this.#pages.filter((route) => !survey.isForeign(route) && !survey.crashed.has(route));
    if (!takesPictures) return;
    const now = context.clock.now();
    const until = now + (context.deadline - now) * PICTURING_SHARE;
    this.#looks = await photograph(head, unlikeFirst(this.#ownPages).slice(0, MOST_PICTURED), until);
  }

  /** Throws if the base shows nothing to compare with. Whatever goes wrong after that is a `shortfall`. */
  async against(url: string, findings: readonly Finding[], deadline: number): Promise<Compared> {
    if (!this.#site) throw new SetupError('The scout stopped before it had crawled the app.');
    const sides = new Counterpart(this.#site, url);
    if (this.#context.settings.baselineUrl && !sides.isShifted && sides.base.origin === sides.head.origin) {
      throw new SetupError('`baseline-url` is the app under test itself.');
    }
    const given = this.#context.settings;
    const allowed = isTrusted(given, sides) ? given : withoutCredentials(given);
    const lacksHeaders = allowed !== given && Object.keys(given.headers).length > 0;
    const withheld = lacksHeaders ? [`\`baseline-url\` is on another site, so it got no \`headers\`. ${OPT_IN}`] : [];
    const folder = await mkdtemp(join(tmpdir(), 'outrider-state-'));
    let compared: Compared | undefined;
    try {
      const settings = await settingsForBase(allowed, sides, folder);
      const context = { ...this.#context, settings, deadline, changedLines: new Map(), keepPartial() {} };
      return await withBase(context, sides.base, new Set(findings.map(({ rule }) => rule)), async (base) => {
        const classing = new Classing(base, sides, this.#pages);
        compared = { changes: classing.changes, looks: [], gaps: [] };
        await classing.settle(findings);
        const { looks, gaps } = await this.#compareLooks(base, sides);
        return { ...compared, looks, gaps: [...withheld, ...gaps] };
      });
    } catch (error) {
      if (!compared) throw lacksHeaders ? new SetupError([...withheld, messageOf(error)].join(' ')) : error;
      const shortfall = messageOf(error);
      const gaps = this.hasPictures ? [`No page's looks were compared with the base: ${shortfall}.`] : [];
      return { changes: new Map(compared.changes), looks: [], gaps, shortfall };
    } finally {
      await removeTemporary(folder);
    }
  }

  async #compareLooks(base: Expedition, sides: Counterpart): Promise<Pick<Compared, 'looks' | 'gaps'>> {
    if (!this.hasPictures || base.walls.has(sides.base.startRoute)) return { looks: [], gaps: [] };
    const { workspace, changedLines, settings } = this.#context;
    const knowledge = { wrote: await editsOf(workspace, changedLines), sharesData: !settings.baselineUrl };
    const heads = new Map([...this.#looks].map(([route, head]) => [sides.onBase(route), { route, head }]));
    const alteredAt = (onBase: string, outline: Outline) => {
      const head = heads.get(onBase)?.head;
      return head ? alterations(outline, head.outline, knowledge) : [];
    };
    const { deadline } = base.context;
    const first = await photograph(
      base,
      [...heads.keys()],
      deadline,
      (at, outline) => alteredAt(at, outline).length > 0,
    );
    const differing = [...first].flatMap(([onBase, { screens }]) => (screens.length > 0 ? onBase : []));
    const second = await photograph(base, differing, deadline);
    const pairs = [...heads].flatMap(([onBase, { route, head }]) => {
      const [once, again] = [first.get(onBase), second.get(onBase)];
      if (!once || !again) return [];
      const causes = new Set(alteredAt(onBase, again.outline).map(({ cause }) => cause));
      const altered = alteredAt(onBase, once.outline).filter(({ cause }) => causes.has(cause));
      return altered.length > 0 ? { route, head, base: [once, again] satisfies [Look, Look], altered } : [];
    });
    const { visualChanges } = await import('./visual-change.js');
    const changes = visualChanges(pairs);
    for (const { finding, picture } of changes) await this.#context.saveFile(finding.screenshot, picture);
    const left = this.#ownPages.filter((route) => !this.#looks.has(route));
    // Beside no change, a list of pages that were not pictured would only be noise on every pull request.
    const isWorthSaying = changes.length > 0 && left.length > 0;
    return {
      looks: changes.map(({ finding }) => finding),
      gaps: isWorthSaying ? [`The looks of ${listSome(left.map(quote))} were not compared with the base.`] : [],
    };
  }
}

/** One page of each shape of address comes before a second of any. */
function unlikeFirst(routes: readonly string[]): string[] {
  const templates = routes.map(pathTemplateOf);
  return [...new Set([...routes.filter((_, index) => templates.indexOf(templates[index] ?? '') === index), ...routes])];
}
