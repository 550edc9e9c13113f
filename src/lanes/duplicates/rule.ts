import { oneLine } from '../../base/text.js';
import { isModelRule } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import { phraseKey } from '../../scout/claims/phrase.js';
import { pathTemplateOf, templateOf } from '../../scout/frontier/template.js';

/** Every page that the steps open counts, since two pages that disagree can be reported from either end. */
export function sharePage(a: Finding, b: Finding): boolean {
  const pages = new Set(pagesOf(a));
  return pagesOf(b).some((page) => pages.has(page));
}

function pagesOf({ routes, steps }: Finding): string[] {
  return [...routes, ...steps.flatMap((step) => (step.action === 'open' ? step.route : []))].map(pathTemplateOf);
}

/** Whether the same actions on the same page showed the same evidence. Wording alone is left to the judge. */
export function shareEvidence(claim: Finding, other: Finding): boolean {
  // The same words on another page, or under another filter, may be another defect.
  if (!isSameView(claim, other)) return false;
  const [ours, theirs] = [claim.expectation, other.expectation];
  // A claim with nothing to check, and the same one filed again with something.
  if (!ours || !theirs) return isModelRule(other.rule) && isSame(claim.title, other.title);
  if (actionsOf(claim) !== actionsOf(other)) return false;
  if (ours.kind === 'page-says' && theirs.kind === 'page-says') {
    return ours.wrong && theirs.wrong ? isSame(ours.wrong, theirs.wrong) : isSame(ours.expected, theirs.expected);
  }
  if (ours.kind === 'page-says' && theirs.kind === 'text-absent') {
    // "Total: NaN" is the junk text that a rule has reported.
    const words = ` ${oneLine(ours.wrong ?? '')} `;
    return other.rule === 'junk-text' && words.includes(` ${theirs.text} `);
  }
  if (ours.kind === 'field-holds' && theirs.kind === 'field-holds') return ours.selector === theirs.selector;
  // A button that does nothing sends nothing either.
  return ours.kind === 'request-sent' && !ours.incomplete && theirs.kind === 'has-effect';
}

function isSameView(a: Finding, b: Finding): boolean {
  return a.routes.some((ours) => b.routes.some((theirs) => templateOf(ours) === templateOf(theirs)));
}

function actionsOf({ steps }: Finding): string {
  const actions = steps.filter(({ action }) => action !== 'open' && action !== 'scroll');
  return JSON.stringify(
    actions.map((step) =>
      Object.entries(step)
        .filter(([key]) => key !== 'label' && key !== 'role')
        .sort(([a], [b]) => a.localeCompare(b)),
    ),
  );
}

function isSame(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && phraseKey(a) === phraseKey(b);
}
