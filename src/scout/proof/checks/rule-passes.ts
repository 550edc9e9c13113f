import type { PageEvidence } from '../../gather/evidence.js';
import { offersNoWayOn } from '../../rules/dead-end.js';
import { lacksStyles } from '../../rules/judge.js';
import { stallOf } from '../../rules/stall.js';
import { stuckLoading } from '../../rules/stuck-loading.js';
import type { Checker, TestCode, Trial, Verdict } from '../checker.js';
import { axeCode } from './axe-code.js';
import { inspectsAgain } from './inspect-again.js';
import { layoutCode } from './layout-code.js';
import { evidenceOf, verdictOn } from './evidence.js';

const SOMETHING_DRAWN = 'img, svg, canvas, video, iframe, input, select, textarea, button';
const WAYS_ON =
  'a[href]:not([href^="#"]), a[href^="#/"], button, input, select, textarea, summary, [role=button], [role=link]';

export const rulePasses: Checker<'rule-passes'> = {
  onlyLooks: true,
  shortens: true,

  async check({ rule }, trial) {
    const played = await trial.play();
    const page = await evidenceOf(played, trial);
    const ofPage = verdictOnPage(rule, page, trial);
    if (ofPage) return ofPage;
    const shows = lacksStyles(page) ? undefined : await inspectsAgain(played.page.tab, trial);
    return shows === undefined ? 'unknown' : verdictOn(page, trial, shows);
  },

  write({ rule, selector }, script) {
    const element = selector === undefined ? undefined : script.locate(selector);
    if (rule.startsWith('axe/')) return axeCode(rule.slice('axe/'.length), selector, element);
    return pageCode(rule, element) ?? layoutCode(rule, element);
  },
};

function verdictOnPage(rule: string, page: PageEvidence, trial: Trial): Verdict | undefined {
  switch (rule) {
    case 'blank-page':
      return verdictOn(page, trial, page.arrival.blank && stallOf(page, trial.site)?.cause === 'unknown');
    case 'stuck-loading':
      return verdictOn(page, trial, stuckLoading(page, trial.site).length > 0);
    case 'dead-end':
      return verdictOn(page, trial, offersNoWayOn(page));
    default:
      return undefined;
  }
}

function pageCode(rule: string, element: string | undefined): TestCode | undefined {
  const showsSomething = `const content = page.getByText(/\\S/).or(page.locator('${SOMETHING_DRAWN}'));
await expect(content.filter({ visible: true }).first()).toBeVisible();`;
  switch (rule) {
    case 'blank-page':
      return { after: [showsSomething] };
    case 'stuck-loading':
      return {
        after: element
          ? [
              `await expect(${element}.filter({ hasText: /^\\s*$|loading|wait|fetching|…|\\.\\./i })).toBeHidden({ timeout: 10_000 });`,
            ]
          : ["await expect.poll(() => page.evaluate(() => document.readyState)).not.toBe('loading');", showsSomething],
      };
    case 'dead-end':
      return { after: [`await expect(page.locator('${WAYS_ON}')).not.toHaveCount(0);`] };
    default:
      return undefined;
  }
}
