import type { Arrival } from '../../../browser/page-events.js';
import { inPage } from '../../../browser/page-kit.js';
import type { WatchedPage } from '../../../browser/watched-page.js';
import { readWording } from '../../gather/wording.js';
import { destinationOf, destinationOfStatus } from '../../rules/destination.js';
import type { Destination } from '../../rules/destination.js';
import type { Checker, Trial } from '../checker.js';
import { routeLiteral } from '../code.js';
import { Missing } from '../missing.js';

const NO_NOT_FOUND_HEADING = `await expect(
  page.getByRole('heading', { name: /^\\W*404\\b|not found|could not be found|does(?: not|n.t) exist/i }),
).toHaveCount(0);`;

export const pageLoads: Checker<'page-loads'> = {
  async check({ route, missing }, trial) {
    const isLed = trial.claim.steps.length > 1;
    const state = isLed ? await stateAfterSteps(trial) : await stateOf(route, trial);
    if (state === 'missing' && !missing && !isLed) throw new Missing('page');
    return state === 'fine' ? 'holds' : state === 'withheld' ? 'unknown' : 'fails';
  },

  write({ route }, { claim }) {
    if (claim.steps.length === 1) return { steps: [], after: opensWell(route) };
    return {
      before: [
        `const failedPages: string[] = [];
page.on('response', (response) => {
  const isPage = response.request().isNavigationRequest() && response.frame() === page.mainFrame();
  if (isPage && response.status() >= 400) failedPages.push(\`\${response.status()} \${response.url()}\`);
});`,
      ],
      after: [
        'expect(failedPages).toEqual([]);',
        "expect(page.url()).not.toContain('chrome-error:');",
        NO_NOT_FOUND_HEADING,
      ],
    };
  },
};

export function opensWell(route: string): string[] {
  return [
    `const opening = page.goto(${routeLiteral(route)});`,
    "await expect(opening, 'the page opens').resolves.toBeDefined();",
    'expect((await opening)?.status() ?? 200).toBeLessThan(400);',
    'await quiet();',
    NO_NOT_FOUND_HEADING,
  ];
}

/** Loads a route in a fresh page. */
export async function stateOf(route: string, { session, site, pageTimeout }: Trial): Promise<Destination['state']> {
  const page = await session.freshPage();
  const arrival = await page.load(site.urlOf(route));
  if (isUnreachable(arrival)) return 'withheld';
  return refined(destinationOf(arrival, pageTimeout).state, page);
}

async function stateAfterSteps(trial: Trial): Promise<Destination['state']> {
  const { page } = await trial.play();
  const last = (await page.events()).requests.findLast(({ isNavigation }) => isNavigation);
  if (!last || last.held) return 'withheld';
  if (last.status === undefined) return last.state === 'failed' ? 'failing' : 'withheld';
  return refined(destinationOfStatus(last.status).state, page);
}

/** The whole app is down, which says nothing about one page. */
function isUnreachable(arrival: Arrival): boolean {
  return arrival.kind === 'failed' && /refused|not.resolved/i.test(arrival.detail ?? '');
}

async function refined(state: Destination['state'], page: WatchedPage): Promise<Destination['state']> {
  const wording = await inPage(page.tab, readWording).catch(() => undefined);
  if (wording?.wall === 'challenge') return 'withheld';
  return state === 'fine' && wording?.notFound ? 'missing' : state;
}
