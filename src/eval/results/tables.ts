import { groupBy } from '../../base/group.js';
import { count, duration, listSome } from '../../base/text.js';
import type { Estimate, Score } from '../grade/score.js';
import type { ArmScore, EvalResult, PlayResult, Suite } from './result.js';

export interface Table {
  title: string;
  head: string[];
  rows: string[][];
}

const SUITE_TITLES: Record<Suite, string> = {
  review: 'Pull requests, with a model',
  'no-model': 'Pull requests, without a model',
  scout: 'Apps',
};
const NONE = '-';

const amount = (value: number) => value.toLocaleString('en-US', { maximumFractionDigits: value < 100 ? 1 : 0 });
const share = (value: number) => value.toFixed(2);
const money = (value: number) => `$${value.toFixed(2)}`;

function ranged(estimate: Estimate | null, write: (value: number) => string, otherwise = NONE): string {
  if (!estimate) return otherwise;
  const [value, low, high] = [write(estimate.value), write(estimate.low), write(estimate.high)];
  return low === high ? value : `${value} (${low}-${high})`;
}

/** The figures of a score, by name. An app has no rounds to repeat itself in. */
function figuresOf(score: Score, suite: Suite, beta: number): [name: string, value: string][] {
  const counted = (name: string, estimate: Estimate | null): [string, string] => [name, ranged(estimate, amount)];
  const ofRounds: [string, string][] = [
    ['cumulative recall', ranged(score.cumulativeRecall, share)],
    counted('repeats', score.repeats),
    counted('late discoveries', score.late),
    counted('held back', score.held),
    counted('held back, though gold', score.heldTrue),
    counted('closed rightly', score.closedRightly),
    counted('closed wrongly', score.closedWrongly),
    counted('fixed, but left open', score.leftOpen),
  ];
  return [
    counted('gold', score.gold),
    counted('true', score.true),
    counted('false alarms', score.false),
    ['precision', ranged(score.precision, share)],
    ['recall', ranged(score.recall, share)],
    [`F${beta}`, ranged(score.fBeta, share)],
    ...(suite === 'scout' ? [] : ofRounds),
    ['coverage', score.coverage === null ? NONE : `${Math.floor(score.coverage * 100 + 1e-6)}%`],
    ['tokens', ranged(score.tokens, amount, 'unknown')],
    ['cost', ranged(score.costUsd, money, 'unknown')],
    ['time', ranged(score.seconds, duration)],
  ];
}

/** For each suite, its arms side by side. */
export function totalTables({ scores, beta }: EvalResult): Table[] {
  return [...groupBy(scores, ({ suite }) => suite)].map(([suite, arms]) => {
    const rows = sideBySide(arms.map(({ total }) => figuresOf(total, suite, beta)));
    const model = ['model', ...arms.map(({ models }) => models.join(', ') || NONE)];
    const plays = [
      'plays',
      ...arms.map(({ played, plays: all }) => (played === all ? String(all) : `${played} of ${all}`)),
    ];
    return {
      title: SUITE_TITLES[suite],
      head: ['', ...arms.map(({ arm }) => arm)],
      rows: [...(arms.some(({ models }) => models.length > 0) ? [model] : []), plays, ...rows],
    };
  });
}

/** One arm's rounds side by side. */
export function roundTable({ suite, arm, rounds }: ArmScore, beta: number): Table {
  const rows = sideBySide(rounds.map((score) => figuresOf(score, suite, beta)));
  return {
    title: `${SUITE_TITLES[suite]}: ${arm}`,
    head: ['', ...rounds.map((_, index) => roundName(suite, index))],
    rows,
  };
}

export function roundName(suite: Suite | null, index: number): string {
  return suite === 'scout' ? (index === 0 ? 'app' : 'twin') : `round ${index + 1}`;
}

function sideBySide(columns: readonly [string, string][][]): string[][] {
  return (columns[0] ?? []).map(([name], row) => [name, ...columns.map((column) => column[row]?.[1] ?? NONE)]);
}

export function playInWords({ state, rounds }: PlayResult): string {
  const sum = (name: 'false' | 'repeats') => rounds.reduce((total, { counts }) => total + counts[name], 0);
  const last = rounds.at(-1)?.counts;
  const found =
    last && `found ${last.foundSoFar} of ${last.goldSoFar}, ${sum('false')} false, ${sum('repeats')} repeated`;
  return [found, state !== 'played' && state].filter(Boolean).join(', then ');
}

/** In words: what was skipped, stopped, cut short or broken. */
export function troublesOf({ plays }: EvalResult): string[] {
  const namesOf = (some: readonly PlayResult[]) => [...new Set(some.map((play) => play.case))];
  const words = { skipped: 'Skipped', stopped: 'Stopped', error: 'Error in', played: '' };
  const unplayed = groupBy(
    plays.filter(({ state }) => state !== 'played'),
    ({ state, reason }) => `${state} ${reason}`,
  );
  const short = plays.filter(({ rounds }) => rounds.some(({ shortfall }) => shortfall));
  return [
    ...[...unplayed.values()].map(
      (same) => `${words[same[0]?.state ?? 'error']} ${listSome(namesOf(same), 50)}: ${same[0]?.reason}`,
    ),
    ...(short.length > 0
      ? [`${count(short.length, 'play')} had a round that left work undone, in ${listSome(namesOf(short))}.`]
      : []),
  ];
}

export function aboutRanges({ trials, plays, judge }: EvalResult): string {
  const over = trials > 1 ? ` Counts are the mean of ${trials} trials, with their least and greatest.` : '';
  const labels = [...new Set(plays.flatMap((play) => play.labels ?? []))];
  const by = labels.length > 0 ? ` Gold: ${listSome(labels)}.` : '';
  return `Shares have their 95% interval in brackets.${over}${by}${judge ? ` Judge: ${judge}.` : ''}`;
}

export function resultInTerminal(result: EvalResult): string {
  const tables = totalTables(result).map(({ title, head, rows }) => {
    const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]?.length ?? 0)));
    const line = (row: readonly string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('   ');
    return [title, ...[head, ...rows].map((row) => `  ${line(row).trimEnd()}`)].join('\n');
  });
  return [...tables, tables.length > 0 && aboutRanges(result), troublesOf(result).join('\n')]
    .filter(Boolean)
    .join('\n\n');
}
