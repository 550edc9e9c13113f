import { messageOf, SetupError } from '../../base/setup-error.js';
import { count } from '../../base/text.js';
import { StepFailed } from '../../browser/reaction.js';
import { takeIn as takeInVisit } from '../crawl.js';
import { BrowserLost } from '../browser-keeper.js';
import { AppLost, workersFor } from '../expedition.js';
import type { Expedition } from '../expedition.js';
import { probeReads } from '../faults/probe-reads.js';
import { probeWrite } from '../faults/probe-write.js';
import { probeForm } from '../forms/probe-form.js';
import { runInOrder } from '../frontier/in-order.js';
import { visit } from '../visit.js';
import { Agenda } from './agenda.js';
import type { Job } from './agenda.js';
import { Operator } from './operator.js';
import { CONTROL_RULES, FORM_RULES } from './shortfall.js';
import type { Leads } from './state.js';
import { Station } from './station.js';

const PROGRESS_MS = 10_000;
/** Puts what exploring sees after everything that the crawl saw. */
const FIRST_ORDER = 1_000_000;

/** Operates the controls and forms of every page, and visits the pages that they lead to. Says why it ended. */
export async function exploreControls(expedition: Expedition, until: number): Promise<'done' | 'routes' | 'time'> {
  const { context, survey, frontier, book, crew, bounds } = expedition;
  const { clock, log, settings } = context;
  const knownIds = new Set(book.findings().map(({ id }) => id));
  const agenda = new Agenda(expedition);
  const spoilt = new Set<string>();
  const addPage = (route: string | undefined) => {
    if (route !== undefined && survey.pages.includes(route) && !expedition.walls.has(route)) agenda.addPage(route);
  };
  // Pages finish loading in any order, so the order in which they were asked for decides.
  for (const route of [bounds.site.startRoute, ...frontier.taken, ...survey.pages.sort()]) addPage(route);
  const foreign = survey.pages.filter((route) => survey.isForeign(route) && !expedition.walls.has(route));
  log.info(`Operating the controls of ${count(agenda.size - foreign.length, 'page')}.`);
  // Every shard comes upon what the crawl has left. A page that a control leads to may be known to this one alone.
  const common = new Set(frontier.waiting);
  let lastProgress = clock.now();

  async function work(job: Job, order: number): Promise<() => void> {
    const { route } = job.trail;
    const place = { route, url: bounds.site.urlOf(route), order };
    const leads = await crew.run(bounds, (session) =>
      runJob(new Station(expedition, knownIds, session, job.trail, place), job, until, () => spoilt.add(route)),
    );
    return () => {
      if (agenda.finish(job, leads) && !spoilt.has(route)) survey.explored(route, [...CONTROL_RULES, ...FORM_RULES]);
    };
  }

  await runInOrder<(order: number) => Promise<() => void>, () => void>({
    workers: workersFor(context),
    next() {
      if (clock.now() >= until) return undefined;
      const job = agenda.take();
      if (job) return (order) => work(job, order);
      const stop = frontier.taken.length + 1 < settings.maxRoutes ? frontier.take() : undefined;
      if (!stop) return undefined;
      return async (order) => {
        const isCommon = common.has(stop.route);
        const result = await visit(isCommon ? expedition : { ...expedition, shard: undefined }, stop, order);
        return () => {
          for (const [route] of isCommon ? result.leads : []) common.add(route);
          takeInVisit(expedition, stop, result);
          addPage(result.landed);
        };
      };
    },
    run: (start, order) => start(FIRST_ORDER + order),
    takeIn(_start, takeIn) {
      takeIn();
      if (agenda.unfinished.length === 0 || clock.now() - lastProgress < PROGRESS_MS) return;
      lastProgress = clock.now();
      log.info(`${count(agenda.unfinished.length, 'page')} left to operate, ${count(book.size, 'finding')} so far.`);
    },
  });
  for (const route of agenda.unfinished)
    survey.gaps.add('The time ran out before every control on {} was operated.', route);
  for (const route of spoilt) survey.gaps.add('On {}, some controls or forms could not be operated.', route);
  if (clock.now() >= until) return 'time';
  survey.operated();
  return frontier.waiting.length === 0 ? 'done' : 'routes';
}

async function runJob(station: Station, job: Job, until: number, spoil: () => void): Promise<Leads> {
  const { expedition, session, place } = station;
  const { route, steps } = job.trail;
  const { clock, log } = expedition.context;
  const operator = new Operator(station);
  const attempt = <T>(work: Promise<T>) =>
    work.catch((error: unknown): undefined => {
      if (error instanceof AppLost || error instanceof BrowserLost || error instanceof SetupError) throw error;
      log.debug(`${route}: ${messageOf(error)}`);
      // What a visitor cannot reach either is not left untested.
      if (!(error instanceof StepFailed && error.why === 'covered')) spoil();
    });

  const last = steps.at(-1);
  if (job.task === 'survey') await attempt(operator.survey());
  if (job.task === 'reads') await attempt(probeReads(expedition, session, { place, steps }));
  if (job.task === 'write' && last?.action === 'click')
    await attempt(probeWrite(expedition, session, { place, steps: steps.slice(0, -1) }, last));
  if (job.task === 'form') {
    const more = await attempt(probeForm(expedition, session, { place, steps }, job.form));
    if (more && !job.form.isSearch)
      operator.leads.states.push({ route, steps: [...steps, ...more], controls: [], forms: [] });
  }
  if (job.task === 'operate') {
    for (const control of job.controls) {
      if (clock.now() < until) await attempt(operator.operate(control, job.offer));
      else spoil();
    }
  }
  return operator.leads;
}
