import { inPage } from '../../../browser/page-kit.js';
import type { Kit } from '../../../browser/page-kit.js';
import type { Checker, ExpectationOf, Script } from '../checker.js';
import { literal } from '../code.js';
import { inspectsAgain } from './inspect-again.js';
import { evidenceOf, verdictOn } from './evidence.js';
import { noteFailures, verdictOnRequest } from './request-succeeds.js';

export const textAbsent: Checker<'text-absent'> = {
  onlyLooks: true,
  shortens: true,

  async check({ selector, text, whileFailing }, trial) {
    const played = await trial.play();
    const page = await evidenceOf(played, trial);
    const shows =
      (await inspectsAgain(played.page.tab, trial)) ?? (await inPage(played.page.tab, showsText, { selector, text }));
    const cause = whileFailing && shows ? (verdictOnRequest(whileFailing, page, trial.site) ?? 'holds') : undefined;
    return cause ?? verdictOn(page, trial, shows);
  },

  write(expectation, script) {
    const { whileFailing } = expectation;
    if (!whileFailing) return { after: assertions(expectation, script) };
    return {
      before: [noteFailures(whileFailing)],
      after: [
        '// The words are true if the request succeeded.',
        'if (failures.length === 0) return;',
        ...assertions(expectation, script),
      ],
    };
  },
};

function assertions({ selector, text }: ExpectationOf<'text-absent'>, script: Script): string[] {
  if (selector === 'title') return [`expect(await page.title()).not.toContain(${literal(text)});`];
  return [
    `const shown = await ${script.locate(selector)}.evaluateAll((all) =>
  all.map((element) => {
    if (!element.checkVisibility() && getComputedStyle(element).display !== 'contents') return '';
    if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text;
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value || element.placeholder;
    return \`\${element.textContent} \${element.shadowRoot?.textContent ?? ''}\`.replace(/\\s+/g, ' ');
  }),
);`,
    `expect(shown.join()).not.toContain(${literal(text)});`,
  ];
}

/** Runs in the page. */
function showsText(kit: Kit, { selector, text }: { selector: string; text: string }): boolean {
  const element = kit.resolve(selector);
  return element !== undefined && kit.isVisible(element) && kit.tidy(element.textContent, Infinity).includes(text);
}
