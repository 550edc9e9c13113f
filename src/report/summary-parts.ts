import { count, listSome } from '../base/text.js';
import { describeExpectation } from '../findings/claim-words.js';
import { isModelRule, onlyInforms } from '../findings/finding.js';
import type { Finding, Severity } from '../findings/finding.js';
import { isUnprovenClaim } from '../findings/gate.js';
import { describeSteps } from '../findings/step-words.js';
import type { Report, Stop } from '../findings/report.js';
import { lanesInWords } from './lane-words.js';
import { playtestHeadline, playtestLabel, playtestLines } from './playtest-words.js';
import { isQuiet, laneInWords, lanesLabel } from './verify-words.js';
import { bullets, code, fold, link, paragraphs, text } from './markdown.js';

const SEVERITY_LABELS: Readonly<Record<Severity, string>> = { high: 'High', medium: 'Medium', low: 'Low' };

const STOPS: Readonly<Record<Stop, string>> = {
  done: 'Part of the run failed',
  routes: 'The run stopped at `max-routes`',
  turns: 'The run stopped at `max-turns`',
  tokens: 'The run stopped at `max-tokens`',
  cost: 'The run stopped at `max-cost`',
  time: 'The run stopped at `max-minutes`',
  cancelled: 'The run was cancelled',
  'provider-error': "The model's provider failed",
  'could-not-start': 'Part of the run could not start',
};

/** Tells apart the comments of several jobs on one pull request. */
export function signature(name: string): string {
  return name.toLowerCase() === 'outrider' ? 'Outrider' : `Outrider (${text(name)})`;
}

export function severityLabel(severity: Severity): string {
  return SEVERITY_LABELS[severity];
}

/** "`/a`, `/b` and 3 more" */
export function routeList(routes: readonly string[], shown: number): string {
  return listSome(
    routes.map((route, index) => (index < shown ? code(route, 100) : '')),
    shown,
  );
}

interface LineFacts {
  thread?: string | undefined;
  source?: string | undefined;
  /** For a finding that is only remembered: its first route, and how many it had. */
  seenOn?: { route: string; routes: number } | undefined;
}

/** A finding in one line. The title leads to its thread, if it has one. */
export function findingLine(finding: Finding, { thread, source, seenOn }: LineFacts = {}): string {
  const { severity, title, location } = finding;
  const [route, routes] = seenOn ? [seenOn.route, seenOn.routes] : [finding.routes[0], finding.routes.length];
  const place = location
    ? link(code(`${location.path}:${location.line}`), thread ? undefined : source)
    : route !== undefined && `on ${code(route, 100)}${routes > 1 ? ` and ${routes - 1} more` : ''}`;
  const headline = `**${severityLabel(severity)}** · ${link(text(title, 200), thread)}`;
  const doubt = finding.proof === 'flaky' ? 'intermittent' : isUnprovenClaim(finding) && 'unproven';
  // A linter's message seldom says whose it is, and the rule is what `ignore` takes.
  const rule = finding.source === 'sarif' && code(finding.rule, 100);
  return [headline, place, rule, isModelRule(finding.rule) && "a model's judgement", doubt].filter(Boolean).join(' · ');
}

/** A list item for a finding that is explained nowhere else on the page. */
export function explained(line: string, finding: Finding): string {
  const id = `(id ${code(finding.id)})`;
  const expected = describeExpectation(finding);
  // A model's finding seldom has a line of code, and so a thread, in which to give its steps.
  const proof = expected ? `<br>${text(describeSteps(finding).join(' → '), 400)}. ${text(expected, 300)}` : '';
  const message = finding.message === finding.title ? '' : `<br>${text(finding.message, 400)}`;
  return `${line}${message}${proof} ${id}`;
}

/** "12 pages checked, 29 of 30 tests passed", or nothing when there were neither pages nor lanes. */
export function whatWasChecked({ coverage, verify }: Report): string | undefined {
  const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
  const total = (state: 'pass' | 'fail' | 'error') =>
    verify?.lanes.reduce((sum, { tests }) => sum + tests[state], 0) ?? 0;
  const ran = total('pass') + total('fail') + total('error');
  const share = total('pass') < ran ? `${total('pass')} of ` : '';
  const lanes = verify?.lanes.filter(({ state }) => state === 'pass').length ?? 0;
  const passed = ran > 0 ? `${share}${count(ran, 'test')}` : lanes > 0 && count(lanes, 'lane');
  return (
    [pages > 0 && `${count(pages, 'page')} checked`, passed && `${passed} passed`].filter(Boolean).join(', ') ||
    undefined
  );
}

/** Why a failed or partial run is no pass. */
export function shortfall(report: Report): string | undefined {
  if (report.status === 'complete') return undefined;
  const errors = report.sources.flatMap(({ error }) => (error ? [text(error, 600)] : [])).slice(0, 5);
  const partial = report.status === 'partial';
  const why = report.sources.some(({ lost }) => lost) ? 'The run broke off' : STOPS[report.stop];
  const lead = partial ? `${why}, so there may be more to find.` : 'Nothing was examined.';
  return `> ${[lead, ...errors].join(' ')}`;
}

/** Nothing, for an empty list. */
export function foldedList(label: string, list: string, after?: string): string {
  return list && fold(label, paragraphs(list, after));
}

/** The folds that end every summary: the lanes, the playtest, changes in looks, gaps and notes. */
export function closingFolds({ findings, coverage, notes, lanes, playtest, verify }: Report, room: number): string {
  const list = (items: readonly string[]) => bullets(items, (item) => text(item, 400), room);
  const looks = findings.filter(onlyInforms).map(({ title }) => title);
  const notable = verify?.lanes.toSorted((a, b) => Number(isQuiet(a)) - Number(isQuiet(b))) ?? [];
  return paragraphs(
    verify && !notable.every(isQuiet) && foldedList(lanesLabel(verify), list(notable.map(laneInWords))),
    playtest && foldedList(playtestLabel(playtest), list(playtestLines(playtest)), text(playtestHeadline(playtest))),
    foldedList(count(looks.length, 'visual change'), list(looks)),
    foldedList(`Not examined (${coverage.gaps.length})`, list(coverage.gaps)),
    foldedList('About this run', list([...notes, ...(lanes ? lanesInWords(lanes) : [])])),
  );
}
