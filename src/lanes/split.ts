import { count } from '../base/text.js';
import { MOST_SESSIONS } from '../scout/driving/lane-protocol.js';
import type { Page } from './pages.js';

/** With less, a lane could read its briefing and little more. */
const LEAST_FOR_A_LANE = { turns: 3, tokens: 15_000 };

export interface Split {
  parts: Page[][];
  /** Why there are fewer parts than were asked for. */
  fewer?: string;
}

/** As many lanes as are wanted, have a page and can be paid for. Pages beyond `most` for each are left out. */
export function split(
  pages: readonly Page[],
  wanted: number,
  most: number,
  left: { turns: number; tokens: number },
): Split {
  const share = Math.min(left.turns / LEAST_FOR_A_LANE.turns, left.tokens / LEAST_FOR_A_LANE.tokens);
  const limits: [lanes: number, why: string][] = [
    [pages.length, `there ${pages.length === 1 ? 'is' : 'are'} only ${count(pages.length, 'page')} to explore`],
    [Math.max(1, Math.floor(share)), 'the budget is too small for more'],
    [MOST_SESSIONS, 'one browser serves no more'],
  ];
  const lanes = Math.min(wanted, ...limits.map(([limit]) => limit));
  const parts = balanced(pages.slice(0, lanes * most), lanes);
  const why = lanes < wanted && limits.find(([limit]) => limit === lanes)?.[1];
  return why ? { parts, fewer: `${count(lanes, 'lane')} ran in place of ${wanted}, because ${why}.` } : { parts };
}

/**
 * Cuts the pages, sorted by address, into runs of about equal work. A list so stays with its records, which a model
 * compares, and one prefix is divided like any other. Each part keeps the order that the pages came in.
 */
function balanced(pages: readonly Page[], lanes: number): Page[][] {
  const waiting = pages.toSorted((a, b) => (a.route < b.route ? -1 : 1));
  const parts: Page[][] = [];
  for (let toFill = lanes; toFill > 0; toFill--) {
    const fair = workOf(waiting) / toFill;
    const miss = (size: number) => Math.abs(workOf(waiting.slice(0, size)) - fair);
    let size = 1;
    while (size <= waiting.length - toFill && miss(size + 1) <= miss(size)) size++;
    const part = new Set(waiting.splice(0, size));
    parts.push(pages.filter((page) => part.has(page)));
  }
  return parts;
}

function workOf(pages: readonly Page[]): number {
  return pages.reduce((sum, { duty }) => sum + (duty === 'use' ? 2 : 1), 0);
}
