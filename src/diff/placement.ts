import type { Location } from '../findings/finding.js';

/** A pull request's diff, by path and by the line numbers of the workspace. */
export interface PullDiff {
  /** Added and edited lines. */
  changedLines: ReadonlyMap<string, ReadonlySet<number>>;
  /** For each line that GitHub accepts a comment on, its number at the head. Every changed file is here. */
  anchors: ReadonlyMap<string, ReadonlyMap<number, number>>;
}

/** A line of the head that GitHub accepts a comment on. */
export interface Anchor {
  path: string;
  line: number;
  /** The first line of a range that ends at `line`. */
  startLine?: number;
}

export function isOnChangedLine(diff: PullDiff, location: Location | undefined): boolean {
  return location !== undefined && firstChangedLine(diff, location) !== undefined;
}

export function anchorFor(diff: PullDiff, location: Location | undefined): Anchor | undefined {
  if (!location) return undefined;
  const line = diff.anchors.get(location.path)?.get(firstChangedLine(diff, location) ?? location.line);
  return line === undefined ? undefined : { path: location.path, line };
}

/** Exactly these lines at the head, if they follow each other there too and lie within one hunk. */
export function rangeFor(diff: PullDiff, location: Location | undefined): Anchor | undefined {
  if (!location) return undefined;
  const { path, line, endLine = line } = location;
  const anchors = diff.anchors.get(path);
  const first = anchors?.get(line);
  if (first === undefined || endLine < line) return undefined;
  for (let next = line + 1; next <= endLine; next++) if (anchors?.get(next) !== first + next - line) return undefined;
  return endLine === line ? { path, line: first } : { path, startLine: first, line: first + endLine - line };
}

function firstChangedLine(diff: PullDiff, { path, line, endLine = line }: Location): number | undefined {
  const changed = diff.changedLines.get(path);
  if (changed?.has(line)) return line;
  return endLine > line ? [...(changed ?? [])].find((other) => other > line && other <= endLine) : undefined;
}
