import { fetchWithin } from '../../fetch-within.js';
import { namesFile } from '../../frontier/bounds.js';
import { destinationOfStatus } from '../../rules/destination.js';
import type { Destination } from '../../rules/destination.js';
import type { Checker, Trial } from '../checker.js';
import { literal, routeLiteral } from '../code.js';
import { evidenceOf, verdictOn } from './evidence.js';
import { opensWell, stateOf } from './page-loads.js';

/** The last step clicks the link. It is left out, because a link that was corrected or removed is not there to click. */
export const linkWorks: Checker<'link-works'> = {
  async check({ route }, trial) {
    const page = await evidenceOf(await trial.play(trial.claim.steps.slice(0, -1)), trial);
    const isLinked = page.links.some(({ url }) => trial.site.isPage(url, route));
    if (!isLinked) return verdictOn(page, trial, false);
    if (trial.bounds.barrierTo(route)) return 'unknown';
    const state = await (namesFile(route) ? stateOfFile : stateOf)(route, trial);
    return state === 'missing' ? 'fails' : state === 'fine' ? 'holds' : 'unknown';
  },

  write({ route, href }, { claim }) {
    const links = `a[href=${JSON.stringify(href)}], area[href=${JSON.stringify(href)}]`;
    const follow = namesFile(route)
      ? [`await expect(await page.request.get(${routeLiteral(route)})).toBeOK();`]
      : opensWell(route);
    return {
      steps: claim.steps.slice(0, -1),
      after: [
        `const links = await Promise.all(page.frames().map((frame) => frame.locator(${literal(links)}).count()));`,
        '// A link that was corrected or removed is no longer broken.',
        'if (links.every((count) => count === 0)) return;',
        ...follow,
      ],
    };
  },
};

async function stateOfFile(route: string, { bounds, session, pageTimeout }: Trial): Promise<Destination['state']> {
  const { status } = await fetchWithin(bounds, session, route, { timeoutMs: pageTimeout * 1000, maxBytes: 0 });
  return destinationOfStatus(status).state;
}
