import { count, quote } from '../../base/text.js';
import { findingId } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import type { Look } from './looks.js';
import type { Alteration } from './outline-diff.js';
import { decode, differingCells, triptych, within, withoutNoise } from './pixels.js';
import type { Cells } from './pixels.js';

const RULE = 'visual-change';

type Pictured = Finding & { screenshot: string };

export interface Pair {
  route: string;
  /** Two loads. What differs between them moves by itself. */
  base: [Look, Look];
  head: Look;
  altered: Alteration[];
}

interface Difference {
  routes: [string, ...string[]];
  causes: ReadonlySet<string>;
  cells: Cells;
  before: Uint8Array;
  after: Uint8Array;
}

/** One finding for each change in looks, however many of the pages show it. */
export function visualChanges(pairs: readonly Pair[]): { finding: Pictured; picture: Uint8Array }[] {
  const changes: Difference[] = [];
  for (const pair of pairs.toSorted((a, b) => (a.route < b.route ? -1 : 1))) {
    const own = firstDifference(pair);
    if (!own) continue;
    const same = changes.find(({ causes }) => isSameChange(causes, own.causes));
    if (same) same.routes.push(pair.route);
    else changes.push(own);
  }
  return changes.map(({ routes, before, after, cells }) => ({
    finding: findingOf(routes),
    picture: triptych(decode(before), decode(after), cells),
  }));
}

/** Pages have different elements for one edit to show in, so half of the causes are enough. */
function isSameChange(known: ReadonlySet<string>, own: ReadonlySet<string>): boolean {
  return [...own].filter((cause) => known.has(cause)).length * 2 >= Math.min(own.size, known.size);
}

/** Only the first, because a change often moves all that is below it. */
function firstDifference({ route, base, head, altered }: Pair): Difference | undefined {
  const boxes = altered.flatMap((alteration) => alteration.boxes);
  for (const [screen, { top, png: after }] of head.screens.entries()) {
    const [before, again] = base.map(({ screens }) => screens[screen]?.png);
    if (!before || !again) return undefined;
    if (Buffer.compare(before, after) === 0) continue;
    const old = decode(before);
    const noise = Buffer.compare(before, again) === 0 ? new Set<number>() : differingCells(old, decode(again));
    const cells = within(withoutNoise(differingCells(old, decode(after)), noise), boxes, top);
    if (cells.size > 0)
      return { routes: [route], causes: new Set(altered.map(({ cause }) => cause)), cells, before, after };
  }
  return undefined;
}

function findingOf(routes: Difference['routes']): Pictured {
  const [route, ...others] = routes;
  const id = findingId('scout', RULE, route);
  const subject = others.length > 0 ? `and ${count(others.length, 'other page')} look` : 'looks';
  return {
    id,
    source: 'scout',
    rule: RULE,
    severity: 'low',
    title: `${quote(route)} ${subject} different`,
    message: 'The picture shows the base branch, then this change, then the difference in red.',
    routes,
    steps: [{ action: 'open', route }],
    viewport: 'desktop',
    proof: 'reproduced',
    change: 'new',
    screenshot: `screenshots/${id}.png`,
  };
}
