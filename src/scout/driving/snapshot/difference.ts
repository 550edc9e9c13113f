import { diffArrays } from 'diff';
import { truncate } from '../../../base/text.js';
import { NO_REFS, printLine } from './print.js';
import type { Entry } from './print.js';
import type { Line } from './reading.js';

const MOST_EDITS = 600;
const REMOVED = { shown: 4, length: 160 };
/** A line this short, such as a number, means little without the one before it. */
const TERSE = 24;

export interface Change {
  entry: Entry;
  /** Where it is among the page's present lines. */
  index: number;
}

/** `+` came, `-` went, `~` is the same line with other values or states. Undefined if the two have little in common. */
export function difference(
  before: readonly Line[],
  after: readonly Line[],
  sameAs: (key: number) => number,
): Change[] | undefined {
  const signature = (line: Line) => printLine(line, (key) => String(sameAs(key)));
  const runs = diffArrays(before.map(signature), after.map(signature), { maxEditLength: MOST_EDITS });
  if (!runs) return undefined;

  const changes: Change[] = [];
  let [was, index] = [0, 0];
  for (const [at, run] of runs.entries()) {
    if (!run.added && !run.removed) {
      was += run.count;
      index += run.count;
      continue;
    }
    if (run.added && runs[at - 1]?.removed) continue;
    const next = runs[at + 1];
    const removed = before.slice(was, was + (run.removed ? run.count : 0));
    const added = after.slice(index, index + (run.added ? run.count : next?.added ? next.count : 0));
    const altered = alteredAmong(removed, added);
    const context = after[index - 1];
    if (context && added[0] && isTerse(added[0]))
      changes.push({ index, entry: `  ${truncate(printLine(context, NO_REFS), 60)}` });
    for (const entry of removals(removed.filter((line) => !altered.has(line)))) changes.push({ entry, index });
    for (const [row, line] of added.entries())
      changes.push({ entry: { line, mark: altered.has(line) ? '~ ' : '+ ' }, index: index + row });
    was += removed.length;
    index += added.length;
  }
  return changes;
}

function isTerse({ parts }: Line): boolean {
  return parts.every((part) => typeof part === 'string') && parts.join(' ').length < TERSE;
}

function removals(lines: readonly Line[]): string[] {
  const shown = lines.length > REMOVED.shown + 1 ? lines.slice(0, REMOVED.shown) : lines;
  const rest = shown.length < lines.length ? [`- and ${lines.length - shown.length} more lines`] : [];
  return [...shown.map((line) => `- ${truncate(printLine(line, NO_REFS), REMOVED.length)}`), ...rest];
}

/** The lines, old and new, that pair up because they have the same words and controls. */
function alteredAmong(removed: readonly Line[], added: readonly Line[]): Set<Line> {
  const outline = ({ parts }: Line) =>
    parts.map((part) => (typeof part === 'string' ? part : `${part.role} ${part.name}`)).join('\n');
  const unpaired = new Map(removed.map((line) => [outline(line), line]));
  const altered = new Set<Line>();
  for (const line of added) {
    const earlier = unpaired.get(outline(line));
    if (earlier && unpaired.delete(outline(line))) altered.add(earlier).add(line);
  }
  return altered;
}
