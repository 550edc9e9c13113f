/** One piece of a change that is reviewed as a whole: a function, a method, a test, or neighbouring lines. */
export interface Unit {
  path: string;
  oldPath?: string;
  /** Such as `Cart.total`. Absent for top-level lines, and in languages that are not parsed. */
  symbol?: string;
  /** At the head. Deleted code has the line that now stands in its place, and a deleted file has line 1. */
  startLine: number;
  endLine: number;
  /** The added and edited lines, numbered as at the head. Empty if lines were only removed. */
  changedLines: number[];
  /** The names that other code knows it by, before and after the change. */
  declares: Declared[];
  /** Above 0 and at most 1. */
  risk: number;
  /** Eight hex digits that identify this unit's own change, wherever it stands and however it is formatted. */
  fingerprint: string;
  /** Eight hex digits that change when a unit that this one calls, or that calls it, changes. */
  surroundings: string;
  /** What a model reads: `12 + added`, `13   unchanged` and `   - removed` lines, numbered as at the head. */
  text: string;
}

export interface Declared {
  name: string;
  /** The class or type that it belongs to. */
  owner?: string;
}

export interface SkippedFile {
  path: string;
  /** Such as "lock file". */
  reason: string;
}

/** An excerpt of the head that calls a unit, or that the unit calls. */
export interface RelatedCode {
  relation: 'caller' | 'callee';
  path: string;
  /** The line of the call, or of the callee's definition. */
  line: number;
  symbol?: string;
  /** Numbered lines. */
  text: string;
}

export function holds(unit: Unit, { path, line, endLine = line }: { path: string; line: number; endLine?: number }) {
  return unit.path === path && line <= unit.endLine && endLine >= unit.startLine;
}

export function inFileOrder(a: Unit, b: Unit): number {
  return a.path === b.path ? a.startLine - b.startLine : a.path < b.path ? -1 : 1;
}
