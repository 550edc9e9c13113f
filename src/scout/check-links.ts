import { messageOf } from '../base/setup-error.js';
import type { Session } from '../browser/session.js';
import { PASSING_TROUBLE, requireApp } from './arrive.js';
import { workersFor } from './expedition.js';
import type { Expedition } from './expedition.js';
import { fetchWithin } from './fetch-within.js';
import { namesFile } from './frontier/bounds.js';
import { runInOrder } from './frontier/in-order.js';
import { partsOf } from './frontier/site.js';
import { templateOf } from './frontier/template.js';
import type { Target } from './link-book.js';
import { destinationOfStatus } from './rules/destination.js';
import type { Destination } from './rules/destination.js';

const MOST_CHECKS = 1000;
const CHECKS_PER_TEMPLATE = 50;

/** Asks the server about the linked routes that no tab visited: files, and pages beyond the samples or `max-routes`. */
export async function checkLinks(expedition: Expedition, until: number): Promise<void> {
  const { survey, crew, bounds, context } = expedition;
  const checked = new Map<string, number>();
  const routes: string[] = [];
  const isOurs = ({ referrers }: Target) => referrers.some(({ route }) => !survey.isForeign(route));
  for (const target of survey.links.unresolved()) {
    const { route } = target;
    const template = templateOf(route);
    // Other shards' links count too, so that all of them choose the same samples.
    checked.set(template, (checked.get(template) ?? 0) + 1);
    if (!isOurs(target)) continue;
    if ((checked.get(template) ?? 0) <= CHECKS_PER_TEMPLATE) routes.push(route);
    else {
      survey.links.resolve(route, { state: 'withheld', why: 'links like it were checked', mayBeMissing: true });
      survey.gaps.add(`Of the links to {}, only the first ${CHECKS_PER_TEMPLATE} were checked.`, template);
    }
  }
  // The server never sees a hash route.
  const queue = routes.filter((route) => partsOf(route).hash === '').slice(0, MOST_CHECKS);
  await runInOrder({
    workers: workersFor(context),
    next: () => (context.clock.now() < until ? queue.shift() : undefined),
    run: (route) => crew.run(bounds, (session) => check(expedition, session, route)),
    takeIn(route, destination) {
      survey.links.resolve(route, destination);
      expedition.journal.record('link', { route, state: destination.state });
      if (destination.state === 'withheld' && namesFile(route)) survey.skip(route, destination.why);
    },
  });
  for (const { route } of survey.links.unresolved().filter(isOurs))
    survey.gaps.add('The links to {} were not checked.', route);
}

async function check(expedition: Expedition, session: Session, route: string): Promise<Destination> {
  const { bounds, context } = expedition;
  const limits = { timeoutMs: context.settings.pageTimeout * 1000, maxBytes: 0 };
  const ask = () => fetchWithin(bounds, session, route, limits).then(({ status }) => status, messageOf);
  let answer = await ask();
  if (typeof answer === 'string' || PASSING_TROUBLE.has(answer)) {
    await requireApp(expedition, session);
    answer = await ask();
  }
  if (typeof answer === 'number') return destinationOfStatus(answer);
  // An export may take long, and still be worth the wait.
  if (answer.startsWith('no answer')) return { state: 'withheld', why: `there was ${answer}`, mayBeMissing: true };
  return { state: 'failing', why: answer, kind: 'network' };
}
