import { oneLine, truncate } from '../base/text.js';
import { findingId, findingSchema } from '../findings/finding.js';
import type { Finding, Severity } from '../findings/finding.js';
import type { ArtifactLocation, Result, Rule, Run } from './schema.js';

const BY_LEVEL: Record<string, Severity> = { error: 'high', warning: 'medium', note: 'low', none: 'low' };

export type PathOf = (location: ArtifactLocation | undefined) => string | undefined;

/** The prefix of a tool's rules: `eslint` in `eslint/no-undef`. */
export function toolOf(run: Run): string {
  return (
    run.tool.driver.name
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('-')
      .slice(0, 40) ?? 'tool'
  );
}

/** A run's problems as findings. Those with a location get their lasting ids later, from the code. */
export function findingsOf(run: Run, pathOf: PathOf): Finding[] {
  const { driver, extensions = [] } = run.tool;
  const rules = new Map([...extensions, driver].flatMap((part) => part.rules ?? []).map((rule) => [rule.id, rule]));
  const tool = toolOf(run);
  return (run.results ?? []).filter(isProblem).map((result) => {
    const named = result.ruleId ?? result.rule?.id;
    const about = named ? rules.get(named) : driver.rules?.[result.ruleIndex ?? result.rule?.index ?? -1];
    const rule = `${tool}/${truncate(named || about?.id || 'unnamed', 150)}`;
    const message = messageOf(result, about) || rule;
    const physical = result.locations?.[0]?.physicalLocation;
    const path = pathOf(physical?.artifactLocation);
    const { startLine: line = 1, endLine = line } = physical?.region ?? {};
    return {
      id: findingId('sarif', rule, message, path ?? physical?.artifactLocation?.uri?.split('/').at(-1) ?? ''),
      source: 'sarif',
      rule,
      severity: severityOf(result, about),
      title: truncate(oneLine(message.split(/\n|(?<=[a-z'"`)]\.) (?=[A-Z])/)[0] ?? message), 160),
      message: truncate(message, 2000),
      routes: [],
      steps: [],
      location: path === undefined ? undefined : { path, line, ...(endLine > line && { endLine }) },
      proof: 'unproven',
      change: result.baselineState === 'unchanged' ? 'existing' : 'unknown',
      helpUrl: findingSchema.shape.helpUrl.safeParse(about?.helpUri).data,
    };
  });
}

function isProblem({ kind = 'fail', baselineState, suppressions = [] }: Result): boolean {
  const suppressed = suppressions.some(({ status = 'accepted' }) => status === 'accepted');
  return kind === 'fail' && baselineState !== 'absent' && !suppressed;
}

function severityOf(result: Result, rule: Rule | undefined): Severity {
  const score = result.properties?.['security-severity'] || rule?.properties?.['security-severity'];
  if (score) return score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low';
  const level = result.level ?? rule?.defaultConfiguration?.level ?? '';
  return Object.hasOwn(BY_LEVEL, level) ? (BY_LEVEL[level] ?? 'medium') : 'medium';
}

function messageOf({ message }: Result, rule: Rule | undefined): string {
  const template =
    message?.text ?? rule?.messageStrings?.[message?.id ?? '']?.text ?? rule?.shortDescription?.text ?? '';
  const values = message?.arguments;
  const filled = values
    ? template.replace(/\{(\d{1,3})\}/g, (whole, index: string) => values[Number(index)] ?? whole)
    : template;
  // `[text](1)` links to a related location, which a comment cannot show.
  return filled.replace(/\[([^[\]]{1,200})\]\(\d{1,6}\)/g, '$1').trim();
}
