import type { Reaction } from '../../browser/reaction.js';
import type { Arrival } from '../../browser/page-events.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Step } from '../../findings/step.js';
import {
  evidenceAfter,
  heldWrites,
  isBeyondDoubt,
  judgeAction,
  judgeDestination,
  junkOn,
} from '../controls/consequences.js';
import type { Expedition } from '../expedition.js';
import { pageKey } from '../frontier/site.js';
import type { PageEvidence } from '../gather/evidence.js';
import { gather } from '../gather/gather.js';
import { judge, unansweredData } from '../rules/judge.js';
import { isTelemetry } from '../rules/requests.js';
import type { Sighting } from '../sighting.js';

export interface Moment {
  expedition: Expedition;
  page: WatchedPage;
  route: string;
  /** Since the page was opened. */
  steps: readonly Step[];
}

/** Layout and accessibility are left to a crawl or the report. */
export async function judgeLoad(moment: Moment, arrival: Arrival): Promise<Sighting[]> {
  if (arrival.kind !== 'page') return [];
  const evidence = await gather(moment.page, moment.route, arrival);
  // The address may be a guess, so a page that says it does not exist is no defect.
  if (evidence.wording.notFound) return [];
  return withJunk(moment, evidence, judge(evidence, moment.expedition.bounds.site).sightings);
}

export async function judgeStep(moment: Moment, reaction: Reaction, from: string): Promise<Sighting[]> {
  const { expedition, page, route, steps } = moment;
  const { navigation } = reaction;
  if (navigation && navigation.kind !== 'page' && navigation.kind !== 'error') return [];
  const last = steps.at(-1);
  if (pageKey(from) !== pageKey(route) && last?.action === 'click') {
    const broken = await judgeDestination(page, reaction, route, last.label);
    if (broken) return [broken];
  }
  if (navigation?.kind === 'error') return [];
  const evidence = await evidenceAfter(page, route, reaction);
  return withJunk(moment, evidence, judgeAction(evidence, expedition.bounds.site));
}

async function withJunk({ expedition, page, steps }: Moment, evidence: PageEvidence, seen: Sighting[]) {
  const lacksData = unansweredData(evidence).some((request) => !isTelemetry(request));
  if (lacksData || heldWrites(await page.events()).length > 0) return seen.filter(isBeyondDoubt);
  const sightings = await junkOn(page, expedition);
  const given = steps.map((step) => (step.action === 'fill' ? step.value : step.action === 'open' ? step.route : ''));
  const isEcho = ({ expectation }: Sighting) =>
    expectation.kind === 'text-absent' &&
    given.some((value) => value.includes(expectation.text) || (value.length > 2 && expectation.text.includes(value)));
  return [...seen, ...sightings.filter((sighting) => !isEcho(sighting))];
}
