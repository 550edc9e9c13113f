import { quote } from '../../base/text.js';
import type { Action } from '../../browser/actions.js';
import type { RequestEvent } from '../../browser/page-events.js';
import { inPage } from '../../browser/page-kit.js';
import type { Reaction } from '../../browser/reaction.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Expedition } from '../expedition.js';
import type { Site } from '../frontier/site.js';
import { pathTemplateOf } from '../frontier/template.js';
import type { PageEvidence } from '../gather/evidence.js';
import { gather } from '../gather/gather.js';
import { readWording } from '../gather/wording.js';
import { createInspector } from '../inspect/inspector.js';
import { destinationOf } from '../rules/destination.js';
import { judge, unansweredData } from '../rules/judge.js';
import { isTelemetry } from '../rules/requests.js';
import type { Sighting } from '../sighting.js';
import type { Scene, Station } from './station.js';

/** How a server turns down what was sent, which is an answer and no failure. */
const REJECTIONS = new Set([400, 409, 422]);

export function heldWrites({ requests }: Pick<Reaction, 'requests'>): RequestEvent[] {
  return requests.filter((request) => request.held && !isTelemetry(request));
}

/** What the page shows after an action, with only the requests and errors that the action caused. */
export async function evidenceAfter(page: WatchedPage, route: string, reaction: Reaction): Promise<PageEvidence> {
  const { blank, indicator, errors } = reaction;
  const evidence = await gather(page, route, { kind: 'page', status: 200, complete: true, blank, indicator });
  const requests = reaction.requests.filter(({ method, status = 0 }) => method === 'GET' || !REJECTIONS.has(status));
  return { ...evidence, requests, errors };
}

/** The loading rules, applied to an action. */
export function judgeAction(evidence: PageEvidence, site: Site): Sighting[] {
  return judge(evidence, site).sightings.map((sighting) => ({
    ...sighting,
    ...(sighting.rule === 'blank-page' && { title: `Page ${quote(evidence.route)} goes blank` }),
    message: sighting.message
      .replace('while the page loads', 'after these steps')
      .replace('The page loads, but', 'After these steps,'),
  }));
}

/** `junk-text` alone of the inspection, whose other rules take ten times as long. */
export async function junkOn({ tab }: WatchedPage, expedition: Expedition): Promise<Sighting[]> {
  const isOn = (rule: string) => rule === 'junk-text' && expedition.isOn(rule);
  return (await createInspector({ isOn, ignore: expedition.context.settings.ignore }).inspect(tab)).sightings;
}

/** Neither a held request nor a missing script can be the cause of it. */
export function isBeyondDoubt({ rule }: Sighting): boolean {
  return rule === 'request-failed' || rule === 'broken-image';
}

/** Files the errors, failed requests and junk that an action caused. */
export async function judgeReaction(station: Station, scene: Scene, reaction: Reaction, action: Action): Promise<void> {
  const { page, isHindered, isWaiting } = scene;
  const { expedition } = station;
  const shown = isWaiting ? { ...reaction, blank: false, indicator: undefined } : reaction;
  const evidence = await evidenceAfter(page, station.trail.route, shown);
  const lacksData = isHindered || unansweredData(evidence).length > 0;
  const junk = lacksData ? [] : await junkOn(page, expedition);
  const caused = judgeAction(evidence, expedition.bounds.site).filter(
    (sighting) => !isHindered || isBeyondDoubt(sighting),
  );
  await station.file(page, [...caused, ...junk], [action]);
}

/** For a control that took the tab to `target`, if there is no working page there. */
export async function judgeDestination(
  page: WatchedPage,
  { navigation }: Reaction,
  target: string,
  label: string,
): Promise<Sighting | undefined> {
  const answer = navigation?.kind === 'error' ? destinationOf(navigation, 0) : undefined;
  const saying = answer || /404|not[-_]?found|error/i.test(target) ? undefined : await inPage(page.tab, readWording);
  const why = answer?.state === 'missing' ? answer.why : saying?.notFound && `the app shows "${saying.notFound.text}"`;
  const common = {
    key: pathTemplateOf(target),
    viewport: 'desktop' as const,
    clues: [{ kind: 'text' as const, text: target }],
  };
  const name = label ? quote(label) : 'A control';
  if (answer?.state === 'failing') {
    return {
      ...common,
      rule: 'page-load-failed',
      severity: 'high',
      title: `Page ${quote(target)} does not load`,
      message: `${name} leads to a page that fails: ${answer.why}.`,
      expectation: { kind: 'page-loads', route: target },
    };
  }
  if (!why) return undefined;
  return {
    ...common,
    rule: 'broken-link',
    severity: 'medium',
    title: `${name} leads to the missing page ${quote(target)}`,
    message: `Visitors who use it reach a page that does not exist: ${why}.`,
    expectation: { kind: 'page-loads', route: target, missing: true },
  };
}
