import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { mapByComparing } from '../diff/line-map.js';
import type { LineMap } from '../diff/line-map.js';
import { splitLines } from '../diff/patch.js';
import { readFileUpTo } from '../system/read-file.js';
import type { Located } from './findings.js';
import type { ReviewSession } from './session.js';

/** The head's version has at most 1 MB, but the base branch or an earlier step may have added to it. */
const LARGEST_MB = 4;

/** Renumbers findings from the head to the workspace, which in a workflow holds the merge commit. */
export function workspaceNumbering({
  context: { pull, workspace },
  files,
}: ReviewSession): (finding: Located) => Located {
  if (!pull?.checkedOut) return (finding) => finding;
  const maps = new Map<string, LineMap>();

  function mapOf(path: string): LineMap {
    const [head, file] = [files.get(path), join(workspace, path)];
    try {
      if (head === undefined || !lstatSync(file, { throwIfNoEntry: false })?.isFile()) return (line) => line;
      return mapByComparing(splitLines(head), splitLines(String(readFileUpTo(file, LARGEST_MB))));
    } catch {
      return () => undefined;
    }
  }

  return (finding) => {
    const { path, line: headLine, endLine: headEnd } = finding.location;
    const map = maps.get(path) ?? mapOf(path);
    maps.set(path, map);
    const [line, endLine] = [map(headLine), map(headEnd ?? headLine)];
    // The base branch has edited these very lines, or the file cannot be read, so neither the range nor a replacement for it holds.
    if (line === undefined || endLine !== line + (headEnd ?? headLine) - headLine) {
      return { ...finding, location: { path, line: line ?? headLine }, suggestion: undefined };
    }
    return { ...finding, location: { path, line, ...(endLine > line && { endLine }) } };
  };
}
