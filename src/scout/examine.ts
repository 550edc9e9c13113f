import { quote } from '../base/text.js';
import type { RequestEvent } from '../browser/page-events.js';
import type { Session } from '../browser/session.js';
import type { Tab } from '../browser/tab.js';
import { arrive } from './arrive.js';
import type { Expedition } from './expedition.js';
import { exhibit } from './file-sighting.js';
import type { Site } from './frontier/site.js';
import { resourceKey } from './frontier/template.js';
import type { PageEvidence } from './gather/evidence.js';
import { loadSecondTime } from './gather/gather.js';
import type { Inspection } from './inspect/inspector.js';
import type { Place } from './link-book.js';
import { isErrorScreen, suspectErrors } from './rules/errors.js';
import { judge, lacksStyles, unansweredData } from './rules/judge.js';
import { failedReads, isTelemetry } from './rules/requests.js';
import { stallOf } from './rules/stall.js';

const NEEDS_STYLES = /^(?:covered-control|unreachable-control|clipped-text|horizontal-scroll|axe\/)/;

/** Applies the rules to a loaded page, files what they find, and returns the rules that were fully applied. */
export async function examine(
  expedition: Expedition,
  session: Session,
  loaded: { tab: Tab; evidence: PageEvidence },
  place: Place,
): Promise<string[]> {
  const { bounds, survey, book } = expedition;
  const { evidence } = loaded;
  const inspection = await inspect(expedition, loaded.tab, evidence);
  const needsSecondLoad = isInDoubt(expedition, evidence, inspection);
  const page = needsSecondLoad ? await withSecondLoad(expedition, session, evidence) : evidence;
  const { sightings, rules, hindrances } = judge(page, bounds.site);

  // Junk that is not there while the data is awaited stands in for data that never came.
  const seen = inspection.sightings.filter(
    ({ rule, expectation }) =>
      rule !== 'junk-text' ||
      !page.secondLoad ||
      expectation.kind !== 'text-absent' ||
      page.secondLoad.text.includes(expectation.text),
  );
  const isExplained = seen.length < inspection.sightings.length;
  const unexcused = isExplained && failedReads(page, bounds.site).length === 0 ? unansweredData(page) : [];
  for (const request of [...hindrances, ...unexcused])
    survey.gaps.add(describeHindrance(request, bounds.site), place.route);
  for (const gap of inspection.gaps) survey.gaps.add(`On {}, ${gap.replace(/\.$/, '')}.`, place.route);

  const told = [...sightings, ...seen]
    .filter(({ rule }) => expedition.isOn(rule))
    .flatMap((sighting) => book.add(sighting, place) ?? []);
  const entries = [...new Set(told)];
  // The second load took the place of the page that is to be pictured.
  const tab =
    needsSecondLoad && entries.length > 0 ? (await arrive(expedition, session, place.route)).page.tab : loaded.tab;
  for (const entry of entries) if (entry.place === place) await exhibit(expedition, session, tab, entry);
  return [...rules, ...inspection.rules.filter((rule) => rule !== 'junk-text' || !isExplained)];
}

async function inspect({ inspector, bounds }: Expedition, tab: Tab, page: PageEvidence): Promise<Inspection> {
  // A page that is blank or behind its spinner is not the page that visitors are meant to get.
  const isUnfinished = stallOf(page, bounds.site) !== undefined && page.wording.text.length < 600;
  if (isUnfinished)
    return {
      sightings: [],
      rules: [],
      gaps: ['content, layout and accessibility were not checked, because the page did not finish loading'],
    };
  if (isErrorScreen(page)) return { sightings: [], rules: [], gaps: [] };
  const inspection = await inspector.inspect(tab);
  if (!lacksStyles(page)) return inspection;
  return {
    sightings: inspection.sightings.filter(({ rule }) => !NEEDS_STYLES.test(rule)),
    rules: inspection.rules.filter((rule) => !NEEDS_STYLES.test(rule)),
    gaps: [...inspection.gaps, 'layout and accessibility were not checked, because a style sheet did not load'],
  };
}

/** Whether something on the page may be only the echo of a request that failed or was held. */
function isInDoubt({ bounds }: Expedition, page: PageEvidence, inspection: Inspection): boolean {
  const unanswered = unansweredData(page);
  if (unanswered.length === 0) return false;
  if (suspectErrors(page, bounds.site).length > 0) return true;
  if (page.wording.empty.length > 0 && failedReads(page, bounds.site).length > 0) return true;
  return !unanswered.every(isTelemetry) && inspection.sightings.some(({ rule }) => rule === 'junk-text');
}

async function withSecondLoad(expedition: Expedition, session: Session, page: PageEvidence): Promise<PageEvidence> {
  const { site } = expedition.bounds;
  const secondLoad = await loadSecondTime(session, site.urlOf(page.route), unansweredData(page)).catch(() => undefined);
  return { ...page, secondLoad };
}

function describeHindrance({ url, method, held, status }: RequestEvent, site: Site): string {
  const { host } = new URL(url);
  const lead = 'Outrider could not fully examine {}';
  if (!site.isApp(url)) {
    return `${lead}: a request to the third party ${quote(host)} ${held ? 'was a write, and was held' : 'did not succeed'}.`;
  }
  const request = quote(`${method} ${resourceKey(url)}`);
  if (!held)
    return `${lead}: ${request} was refused${status ? ` with ${status}` : ''}. If it needs signing in, set \`username\` and \`password\`, or \`storage-state\`.`;
  return `${lead}: the page depends on ${request}, which was held. If it only reads, add it to \`read-posts\`.`;
}
