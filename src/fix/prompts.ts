import { truncate } from '../base/text.js';
import { describeExpectation } from '../findings/claim-words.js';
import type { Finding } from '../findings/finding.js';
import { describeSteps } from '../findings/step-words.js';
import { ABOUT_FENCES, paragraphs, section } from '../model/fence.js';
import type { Verdict } from './verdict.js';

const ABOUT_FIXES = `Mend the cause, with the smallest change that a maintainer would accept, in the style of the code around it. \
Never hide the symptom: do not special-case the check's input, swallow the error, or remove the feature or control. \
Existing tests, the proof, the workflows and the tools' configuration cannot be edited. ${ABOUT_FENCES}`;

export const PLAN = `You plan the fix of one defect in a repository. Read until you can name its cause, and then give a plan. \
You cannot run or write anything. Most fixes are one step. Each step ends in a check that code runs.

If the defect cannot be mended within these limits, or the check itself is what is wrong, give no steps and say why.

${ABOUT_FIXES}`;

export const WRITE = `You make one step of a fix. Read what you need, make your edits, and call done. You cannot run anything: \
code runs the check after you, and you will hear if it fails.

${ABOUT_FIXES}`;

export function showFinding(finding: Finding): string {
  const { title, message, location, routes, selector, evidence, probe, source } = finding;
  const steps = describeSteps(finding).map((step, index) => `${index + 1}. ${step}`);
  const lines = [
    title,
    message !== title && message,
    location && `${source === 'verify' ? 'The test' : 'Probably near'}: ${location.path}:${location.line}`,
    routes.length > 0 && `Seen on: ${routes.slice(0, 5).join(', ')}`,
    selector && `Element: ${selector}`,
    ...steps,
    describeExpectation(finding),
    finding.suggestion && `A reviewer suggested, for those lines:\n${truncate(finding.suggestion, 2000)}`,
    // A lane's or a probe's output comes fresh from the check.
    evidence && source !== 'verify' && truncate(evidence, 2000),
  ];
  return paragraphs(
    section('The defect:', lines.filter(Boolean).join('\n')),
    section('Its proof:', probe ? `$ ${probe.command}\n${probe.path}:\n${probe.content}` : ''),
  );
}

export function showVerdicts(title: string, verdicts: readonly Verdict[]): string {
  const told = verdicts.map(({ account, output }) =>
    [account, output && truncate(output, 6000)].filter(Boolean).join('\n'),
  );
  return section(title, told.join('\n\n'));
}

export function showPatch(title: string, patch: string): string {
  return section(title, truncate(patch, 12_000));
}
