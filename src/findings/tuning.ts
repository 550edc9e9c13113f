import { coversRule } from './coverage.js';
import type { Finding, Severity } from './finding.js';
import { routeMatcher } from './route-pattern.js';

export type RuleSettings = Readonly<Record<string, Severity | 'off'>>;

/** People write `ESLint/*` as the tool spells its name, and `ruff/f401` for `ruff/F401`. */
function namesRule(patterns: readonly string[], rule: string): boolean {
  return coversRule({ rules: patterns.map((pattern) => pattern.toLowerCase()) }, rule.toLowerCase());
}

/** What the `rules` setting says of a rule. Its own entry wins over a pattern such as `axe/*`. */
export function settingForRule(rules: RuleSettings, rule: string): Severity | 'off' | undefined {
  const entries = Object.entries(rules).filter(([pattern]) => namesRule([pattern], rule));
  const exactness = (pattern: string) => (pattern.toLowerCase() === rule.toLowerCase() ? Infinity : pattern.length);
  return entries.sort(([a], [b]) => exactness(b) - exactness(a))[0]?.[1];
}

/** Applies `rules` and `ignore`. A finding on several routes is hidden only when all of them are ignored. */
export function tuneFindings(
  findings: readonly Finding[],
  { rules, ignore }: { rules: RuleSettings; ignore: readonly string[] },
): { findings: Finding[]; ignored: string[] } {
  const isIgnoredRoute = routeMatcher(ignore.filter((entry) => entry.startsWith('/')));
  const kept: Finding[] = [];
  const ignored: string[] = [];
  for (const finding of findings) {
    const severity = settingForRule(rules, finding.rule) ?? finding.severity;
    const routes = finding.routes.filter((route) => !isIgnoredRoute(route));
    const named =
      namesRule(ignore, finding.rule) ||
      ignore.some((entry) => entry.toLowerCase() === finding.id || entry === finding.selector);
    if (severity === 'off' || named || (routes.length === 0 && finding.routes.length > 0)) ignored.push(finding.id);
    else kept.push({ ...finding, severity, routes });
  }
  return { findings: kept, ignored };
}
