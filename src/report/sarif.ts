import { listSome, quote, truncate } from '../base/text.js';
import {
  byImportance,
  findingSchema,
  isOpinion,
  needsOperating,
  onlyInforms,
  SEVERITIES,
} from '../findings/finding.js';
import type { Finding, Location, Severity, SourceName } from '../findings/finding.js';
import type { Report } from '../findings/report.js';
import { SCOUT_RULES } from '../findings/scout-rules.js';
import { sarifText } from './sarif-text.js';

/** Code scanning keeps this many results of a run. */
const MAX_RESULTS = 5000;
const MAX_RULE_ID = 255;
/** Half of the 1,024 characters allowed, which leaves room for escapes. */
const MAX_DESCRIPTION = 512;
const MAX_MESSAGE = 1000;
const MAX_ROUTE = 150;
const ROUTES_SHOWN = 5;

const LEVELS = { high: 'error', medium: 'warning', low: 'note' } as const satisfies Record<Severity, string>;

const NO_LOCATION = 'Its source line is not known: the file shown is only an anchor.';
const BEHIND_CONTROL = "It shows only after using the page's controls.";

export interface SarifLog {
  $schema: string;
  version: '2.1.0';
  runs: SarifRun[];
}

export interface SarifRun {
  tool: { driver: { name: string; rules: ReturnType<typeof toRule>[] } };
  automationDetails: { id: string };
  results: ReturnType<typeof toResult>[];
}

export interface SarifOptions {
  /** The repository's file at which findings with no location point. */
  anchor: string;
  /** In place of the report's own, such as every finding that is still open. */
  findings?: readonly Finding[] | undefined;
}

/** A source that failed gets no run: an empty one would close all of its alerts. */
export function toSarif(report: Report, { anchor, findings = report.findings }: SarifOptions): SarifLog {
  const sources = new Set(report.sources.filter(({ status }) => status !== 'failed').map(({ source }) => source));
  const alerts = firstOfEach(findings.toSorted(byImportance), ({ id }) => id).filter(
    (finding) => !onlyInforms(finding),
  );
  const runOf = (source: SourceName): SarifRun => {
    const own = alerts.filter((finding) => finding.source === source).slice(0, MAX_RESULTS);
    return {
      tool: { driver: { name: 'Outrider', rules: firstOfEach(own, ruleIdOf).map(toRule) } },
      // What follows the last slash is not part of the category.
      automationDetails: { id: `${report.run.name}/${source}/` },
      results: own.map((finding) => toResult(finding, anchor)),
    };
  };
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [...sources].map(runOf) };
}

function firstOfEach(findings: readonly Finding[], keyOf: (finding: Finding) => string): Finding[] {
  const first = new Map<string, Finding>();
  for (const finding of findings) if (!first.has(keyOf(finding))) first.set(keyOf(finding), finding);
  return [...first.values()];
}

function ruleIdOf({ rule }: Finding): string {
  return truncate(rule, MAX_RULE_ID);
}

function toRule(finding: Finding) {
  const { rule, title, message, helpUrl, severity, source } = finding;
  const known = Object.hasOwn(SCOUT_RULES, rule) ? SCOUT_RULES[rule] : undefined;
  const describe = (text: string) => ({ text: sarifText(known ?? text, MAX_DESCRIPTION) || 'Reported by Outrider.' });
  return {
    id: ruleIdOf(finding),
    shortDescription: describe(title),
    fullDescription: describe(message),
    help: describe(message),
    ...(helpUrl && { helpUri: strictUri(helpUrl) }),
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: rule.startsWith('axe/') ? [source, 'accessibility'] : [source] },
  };
}

function toResult(finding: Finding, anchor: string) {
  const { path, line, endLine = line } = finding.location ?? { path: anchor, line: 1 };
  // Code scanning asks for columns. A finding has none, and every line has a first one.
  const region = { startLine: line, startColumn: 1, endLine: Math.max(line, endLine), endColumn: 2 };
  return {
    ruleId: ruleIdOf(finding),
    // An error would fail code scanning's own check, on a model's word alone.
    level: LEVELS[isOpinion(finding) ? 'low' : finding.severity],
    message: { text: messageOf(finding) },
    locations: [{ physicalLocation: { artifactLocation: { uri: pathUri(path) }, region } }] as const,
    partialFingerprints: { primaryLocationLineHash: `${finding.id}:1` },
  };
}

function messageOf(finding: Finding): string {
  const { id, title, message, routes, location } = finding;
  const quoted = routes.map((route) => quote(truncate(route, MAX_ROUTE)));
  return [
    sarifText(title, MAX_DESCRIPTION),
    sarifText(message, MAX_MESSAGE),
    routes.length > 0 && sarifText(`Seen on ${listSome(quoted, ROUTES_SHOWN)}.`, MAX_MESSAGE),
    needsOperating(finding) && BEHIND_CONTROL,
    !location && NO_LOCATION,
    `Outrider finding ${id}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** As much of one of the scout's findings as its alert keeps, which is enough to send that alert again. */
export function findingOfAlert(
  alert: Location & { rule: string; level: string; message: string },
): Finding | undefined {
  const { rule, level, path, line, endLine } = alert;
  const parts = alert.message.replace(/\\([\\[\]])|([{}])\2|\u200B/g, '$1$2').split('\n\n');
  const seenOn = parts.findLast((part) => part.startsWith('Seen on `')) ?? '';
  return findingSchema.safeParse({
    id: /^Outrider finding (\w+)\.$/.exec(parts.at(-1) ?? '')?.[1],
    source: 'scout',
    rule,
    severity: SEVERITIES.find((severity) => LEVELS[severity] === level),
    title: parts[0],
    message: parts[1],
    routes: [...seenOn.matchAll(/`([^`]+)`/g)].map(([, route]) => route),
    location: parts.includes(NO_LOCATION) ? undefined : { path, line, endLine },
    // The steps are lost, and one that only operating takes stands for them.
    steps: parts.includes(BEHIND_CONTROL) ? [{ action: 'scroll' }] : [],
    proof: 'unproven',
    change: 'unknown',
  }).data;
}

function pathUri(path: string): string {
  const segments = path.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
  // Half of a surrogate pair cannot be encoded.
  return segments.map((segment) => encodeURIComponent(segment.replace(/\p{Cs}/gu, '\uFFFD'))).join('/');
}

/** Browsers leave characters in a URL that a URI may not hold, and one bad URI fails the whole upload. */
function strictUri(url: string): string {
  const { origin, pathname, search, hash } = new URL(url);
  const escape = (part: string) => part.replace(/[^\w.~:/?@!$&'()*+,;=%-]|%(?![\da-f]{2})/gi, encodeURIComponent);
  return `${origin}${escape(pathname + search)}${hash && `#${escape(hash.slice(1))}`}`;
}
