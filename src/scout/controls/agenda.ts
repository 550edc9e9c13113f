import type { Expedition } from '../expedition.js';
import type { Form } from '../forms/form.js';
import { namesFile } from '../frontier/bounds.js';
import { pageKey } from '../frontier/site.js';
import { pathTemplateOf } from '../frontier/template.js';
import { Quotas } from './quotas.js';
import { hazardOfControl, UNOPERATED } from './control.js';
import type { Control } from './control.js';
import { noteOverflow } from './shortfall.js';
import type { Leads, Offer, State, Trail } from './state.js';

const CONTROLS_PER_JOB = 5;
const MOST_STEPS = 24;
const MOST_CONTROLS_PER_ROUTE = 120;

export type Job = { trail: Trail } & (
  | { task: 'survey' | 'reads' | 'write' }
  | { task: 'operate'; controls: Control[]; offer: Offer }
  | { task: 'form'; form: Form }
);

/** Forms and faults are probed at desktop width. */
const isProbed = ({ viewport }: Trail) => viewport !== 'phone';

/** What is still to be explored, nearest states first. The same leads in the same order give the same jobs. */
export class Agenda {
  readonly #expedition: Expedition;
  readonly #quotas = new Quotas();
  readonly #jobs: Job[] = [];
  readonly #open = new Map<string, number>();
  readonly #linked: Set<string>;

  constructor(expedition: Expedition) {
    this.#expedition = expedition;
    this.#linked = new Set(expedition.survey.links.targets.map(({ route }) => pageKey(route)));
  }

  get size(): number {
    return this.#jobs.length;
  }

  /** Routes with work left. */
  get unfinished(): string[] {
    return [...this.#open].flatMap(([route, jobs]) => (jobs > 0 ? [route] : []));
  }

  addPage(route: string): void {
    if (this.#quotas.take(`page ${route}`)) this.#add({ task: 'survey', trail: { route, steps: [] } });
  }

  take(): Job | undefined {
    return this.#jobs.shift();
  }

  /** True if that was the last job of its route. */
  finish(job: Job, { states, retries, routes, writes, reads }: Leads): boolean {
    const { bounds, frontier } = this.#expedition;
    for (const state of states) {
      if (job.task === 'form') this.#add({ task: 'survey', trail: state });
      else this.#addState(state);
    }
    for (const { controls, forms, ...trail } of retries)
      this.#add({ task: 'operate', trail, controls, offer: { controls, forms } });
    for (const route of routes) if (!bounds.barrierTo(route) && !namesFile(route)) frontier.add(route, 'history');
    for (const trail of writes.filter(isProbed)) this.#add({ task: 'write', trail });
    for (const trail of reads.filter(isProbed)) {
      const last = trail.steps.at(-1);
      const cause = last && 'selector' in last ? last.selector : '';
      if (this.#quotas.take(`reads ${pathTemplateOf(trail.route)} ${cause}`)) this.#add({ task: 'reads', trail });
    }
    const left = (this.#open.get(job.trail.route) ?? 1) - 1;
    this.#open.set(job.trail.route, left);
    return left === 0;
  }

  #addState({ controls, forms, ...trail }: State): void {
    const { route } = trail;
    const admitted = controls.filter((control) => this.#admits(control, trail));
    for (let from = 0; from < admitted.length; from += CONTROLS_PER_JOB) {
      const some = admitted.slice(from, from + CONTROLS_PER_JOB);
      this.#add({ task: 'operate', trail, controls: some, offer: { controls, forms } });
    }
    for (const form of isProbed(trail) && !trail.isRisky ? forms : []) {
      const name = `form ${form.identity} ${pathTemplateOf(form.action || (form.isSearch ? '/' : route))}`;
      if (this.#quotas.take(name) && this.#quotas.take(`like ${form.identity}`, 4))
        this.#add({ task: 'form', trail, form });
    }
  }

  #admits(control: Control, { route, steps }: Trail): boolean {
    const { bounds, survey, context } = this.#expedition;
    const target = control.url === undefined ? undefined : bounds.site.routeOf(control.url);
    if (control.url !== undefined && (target === undefined || bounds.barrierTo(target) || namesFile(target)))
      return false;
    // The crawl has followed the links that a page has from the start.
    if (control.kind === 'link' && (steps.length === 0 || !target || this.#linked.has(pageKey(target)))) return false;
    const hazard = hazardOfControl(control);
    const { writes } = context.settings;
    // Nothing tells whose record a link's GET destroys.
    const isGuarded = writes === 'all' || (writes === 'own' && control.url === undefined);
    if (hazard === 'sign-out' || (hazard && !isGuarded)) {
      const name = control.option ?? (control.label || control.selector);
      survey.gaps.add(UNOPERATED, name);
      return false;
    }
    if (!this.#quotas.takeControl(control, route)) return false;
    if (control.isSample)
      survey.gaps.add('Of the many options of {}, only three were tried.', control.label || control.selector);
    if (steps.length < MOST_STEPS && this.#quotas.take(`on ${route}`, MOST_CONTROLS_PER_ROUTE)) return true;
    noteOverflow(survey, route);
    return false;
  }

  /** Every shard notes and counts what each page offers, so that a control which pages share is operated by one. */
  #add(job: Job): void {
    if (job.task !== 'survey' && this.#expedition.survey.isForeign(job.trail.route)) return;
    this.#jobs.push(job);
    this.#open.set(job.trail.route, (this.#open.get(job.trail.route) ?? 0) + 1);
  }
}
