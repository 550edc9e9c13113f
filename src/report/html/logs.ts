import { groupBy } from '../../base/group.js';
import { shortHash } from '../../base/hash.js';
import { count, truncate } from '../../base/text.js';
import { fileLink, isBesidePage, markup } from './markup.js';
import type { Content, Markup } from './markup.js';
import type { PageInput } from './page-input.js';
import { section } from './section.js';
import type { Section } from './section.js';

/** A longer log keeps its start, its end, and what surrounds each line that a finding points at. */
const WHOLE_UP_TO = 400;
const KEPT = { start: 20, end: 60, before: 8, after: 30 };
const LONGEST_LINE = 500;

interface Log {
  lines: readonly string[];
  pointedAt: ReadonlySet<number>;
}

/** The lanes' logs. With details they are in the page, and a link leads to a line. Without, it leads to the file. */
export class Logs {
  readonly #embedded = new Map<string, Log>();

  constructor(input: PageInput) {
    if (!input.details) return;
    const places = input.report?.findings.flatMap(({ log }) => log ?? []) ?? [];
    const byPath = groupBy(places, ({ path }) => path);
    const ofLanes = input.report?.verify?.lanes.flatMap(({ logs }) => logs) ?? [];
    const ofAttempts = input.replay?.parts.flatMap(({ attempts }) => attempts.flatMap(({ log }) => log ?? [])) ?? [];
    for (const path of new Set([...byPath.keys(), ...ofLanes, ...ofAttempts])) {
      const content = isBesidePage(path) && input.read(path);
      if (!content) continue;
      const lines = new TextDecoder().decode(content).replace(/\n$/, '').split('\n');
      this.#embedded.set(path, { lines, pointedAt: new Set(byPath.get(path)?.map(({ line }) => line)) });
    }
  }

  link(path: string): Markup {
    return this.#embedded.has(path) ? markup`<a href="#${idOf(path)}"><code>${path}</code></a>` : fileLink(path);
  }

  /** A live page's script reads `data-line`, and fetches the log only when the link is followed. */
  linkToLine({ path, line }: { path: string; line: number }): Markup {
    const label = markup`<code>${path}:${line}</code>`;
    if (line <= (this.#embedded.get(path)?.lines.length ?? 0))
      return markup`<a href="#${idOf(path)}-${line}">${label}</a>`;
    return isBesidePage(path) ? markup`<a href="${path}" data-line="${line}">${label}</a>` : label;
  }

  section(): Section | undefined {
    if (this.#embedded.size === 0) return undefined;
    const folds = [...this.#embedded].map(
      ([path, log]) => markup`<details id="${idOf(path)}">
<summary>${path} <span class="quiet">· ${count(log.lines.length, 'line')}</span></summary>
<div class="log">${excerpt(path, log)}</div><p class="aside">${fileLink(path, 'Open the file')}</p></details>`,
    );
    return section('logs', 'Logs', folds.length, markup`<div class="panel">${folds}</div>`);
  }
}

function idOf(path: string): string {
  return `log-${shortHash(path)}`;
}

function excerpt(path: string, { lines, pointedAt }: Log): Content {
  const last = lines.length;
  const spans = [...pointedAt].map((line) => [line - KEPT.before, line + KEPT.after] as const);
  spans.push([1, last <= WHOLE_UP_TO ? last : KEPT.start], [last - KEPT.end + 1, last]);
  const rows: Markup[] = [];
  let next = 1;
  for (const [from, to] of spans.filter(([start]) => start <= last).sort(([a], [b]) => a - b)) {
    if (from > next) rows.push(markup`<p class="gap">${count(from - next, 'line')} left out</p>`);
    for (next = Math.max(next, from); next <= Math.min(to, last); next++) {
      const marked = pointedAt.has(next) && markup` id="${idOf(path)}-${next}" class="marked"`;
      rows.push(markup`<p${marked}><span>${next}</span>${truncate(lines[next - 1] ?? '', LONGEST_LINE)}</p>`);
    }
  }
  return rows;
}
