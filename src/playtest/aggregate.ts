import { isModelRule, isOpinion, SEVERITIES } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import type { Playtest, Verdict } from '../findings/playtest.js';
import type { Known, PersonaOutcome } from './outcome.js';
import { isSameRemark, isSameWording } from './wording.js';

/** One problem, and who met it. */
export interface Issue {
  finding: Finding;
  personas: string[];
}

/** Merges the personas' findings. An opinion that an earlier round holds in other words takes that one's id. */
export function mergeIssues(
  outcomes: readonly Pick<PersonaOutcome, 'persona' | 'findings'>[],
  known: readonly Known[] = [],
): Issue[] {
  const issues: Issue[] = [];
  const isKnown = ({ id }: Finding) => known.some((earlier) => earlier.id === id);
  for (const { persona, findings } of outcomes) {
    for (const told of findings) {
      const earlier = isKnown(told) ? undefined : known.find((other) => isSameOpinion(told, other));
      const finding: Finding = { ...told, source: 'playtest', id: earlier?.id ?? told.id };
      const issue =
        issues.find((other) => other.finding.id === finding.id) ??
        issues.find((other) => isSameOpinion(finding, other.finding));
      if (!issue) {
        issues.push({ finding, personas: [persona] });
        continue;
      }
      const id = isKnown(issue.finding) || !isKnown(finding) ? issue.finding.id : finding.id;
      const [best, other] = tellsBetter(finding, issue.finding) ? [finding, issue.finding] : [issue.finding, finding];
      issue.finding = { ...best, id, routes: [...new Set([...best.routes, ...other.routes])] };
      if (!issue.personas.includes(persona)) issue.personas.push(persona);
    }
  }
  return issues;
}

type Remark = Pick<Finding, 'rule' | 'title' | 'routes'> & Partial<Pick<Finding, 'expectation'>>;

function isSameOpinion(a: Remark, b: Remark): boolean {
  return [a, b].every(({ rule, expectation }) => isModelRule(rule) && !expectation) && isSameRemark(a, b);
}

/** The worse account wins, then the one that takes the least to see. */
function tellsBetter(a: Finding, b: Finding): boolean {
  const demands = ({ conditions }: Finding) => Object.keys(conditions ?? {}).length;
  const order =
    Number(b.proof === 'reproduced') - Number(a.proof === 'reproduced') ||
    bySeverity(a, b) ||
    demands(a) - demands(b) ||
    a.steps.length - b.steps.length;
  return order < 0;
}

function bySeverity(a: Finding, b: Finding): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

export function rankIssues(issues: readonly Issue[]): Playtest['issues'] {
  return issues
    .toSorted(
      (a, b) =>
        bySeverity(a.finding, b.finding) ||
        b.personas.length - a.personas.length ||
        Number(isOpinion(a.finding)) - Number(isOpinion(b.finding)) ||
        (a.finding.id < b.finding.id ? -1 : 1),
    )
    .map(({ finding: { id, title, severity }, personas }) => ({ id, title, severity, personas }));
}

export function mergePraise(outcomes: readonly Pick<PersonaOutcome, 'persona' | 'praise'>[]): Playtest['praise'] {
  const merged: Playtest['praise'] = [];
  for (const { persona, praise } of outcomes) {
    for (const text of praise) {
      const same = merged.find((other) => isSameWording(text, other.text));
      if (!same) merged.push({ text, personas: [persona] });
      else if (!same.personas.includes(persona)) same.personas.push(persona);
    }
  }
  return merged.sort((a, b) => b.personas.length - a.personas.length);
}

/** One persona that falls short of a criterion outweighs any number that meet it. A verdict needs evidence. */
export function judgeCriteria(
  criteria: readonly string[],
  outcomes: readonly Pick<PersonaOutcome, 'persona' | 'criteria'>[],
): Playtest['criteria'] {
  return criteria.map((criterion) => {
    const evidence = outcomes.flatMap(({ persona, criteria: own }) => {
      const judged = own.find((one) => one.criterion === criterion && one.verdict !== 'untested');
      return judged?.evidence.trim() ? [{ persona, verdict: judged.verdict, text: judged.evidence }] : [];
    });
    const has = (verdict: Verdict) => evidence.some((one) => one.verdict === verdict);
    return { criterion, verdict: has('not-met') ? 'not-met' : has('met') ? 'met' : 'untested', evidence };
  });
}
