import { count } from '../../base/text.js';
import { findingId } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import { quote } from '../../findings/steps.js';
import type { Look } from './looks.js';
import { decode, differingCells, overlap, triptych, withoutNoise } from './pixels.js';
import type { Cells } from './pixels.js';

const RULE = 'visual-change';
/** Changes that share this much of their area are taken for one, as of a header or a style sheet. */
const SAME_CHANGE = 0.4;

type Pictured = Finding & { screenshot: string };

export interface Pair {
  route: string;
  base: [Look, Look];
  head: [Look, Look];
}

interface Difference {
  routes: [string, ...string[]];
  screen: number;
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
    const same = changes.find(({ screen, cells }) => screen === own.screen && overlap(cells, own.cells) >= SAME_CHANGE);
    if (same) same.routes.push(pair.route);
    else changes.push(own);
  }
  return changes.map(({ routes, before, after, cells }) => ({
    finding: findingOf(routes),
    picture: triptych(decode(before), decode(after), cells),
  }));
}

/** Only the first, because a change often moves all that is below it. */
function firstDifference({ route, base, head }: Pair): Difference | undefined {
  for (const [screen, after] of head[0].entries()) {
    const [before, beforeAgain, afterAgain] = [base[0][screen], base[1][screen], head[1][screen]];
    if (!before || !beforeAgain || !afterAgain) return undefined;
    if (Buffer.compare(before, after) === 0) continue;
    const [old, current] = [decode(before), decode(after)];
    const noise = [...differingCells(old, decode(beforeAgain)), ...differingCells(current, decode(afterAgain))];
    const cells = withoutNoise(differingCells(old, current), new Set(noise));
    if (cells.size > 0) return { routes: [route], screen, cells, before, after };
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
