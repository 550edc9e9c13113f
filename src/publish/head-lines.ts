import { mapByComparing } from '../diff/line-map.js';
import type { LineMap } from '../diff/line-map.js';
import { splitLines } from '../diff/patch.js';
import type { PullDiff } from '../diff/placement.js';
import type { Finding, Location } from '../findings/finding.js';
import type { GitHub } from '../github/github.js';

/** Each costs two requests. */
const MOST_COMPARED_FILES = 10;

export interface Renumbering {
  github: GitHub;
  /** The commit to which the findings' lines belong, usually the test merge. */
  examined: string | undefined;
  head: string;
  /** Numbered as at the head. */
  diff: PullDiff | undefined;
}

/** Moves findings to the lines that they have at the pull request's head, with no checkout of either commit. */
export async function atHeadLines(findings: readonly Finding[], renumbering: Renumbering): Promise<Finding[]> {
  const { examined, head, diff } = renumbering;
  const unplaced = findings.flatMap(({ location }) => (location && !location.headLine ? [location.path] : []));
  const isChanged = (path: string) => Number(diff?.anchors.has(path) ?? false);
  const paths = [...new Set(unplaced)].sort((a, b) => isChanged(b) - isChanged(a));
  const maps = new Map<string, LineMap | undefined>();
  for (const path of examined === head ? [] : paths.slice(0, MOST_COMPARED_FILES)) {
    maps.set(path, await compareVersions(path, renumbering));
  }

  function lineAtHead({ path, line, headLine }: Location): number | undefined {
    if (headLine !== undefined || examined === head) return headLine ?? line;
    const map = maps.get(path);
    if (map) return map(line);
    // It lay outside the diff, so a number that is inside it at the head would put a comment on the wrong line.
    return diff?.anchors.get(path)?.has(line) ? undefined : line;
  }

  return findings.map((finding) => {
    const { location } = finding;
    const line = location && lineAtHead(location);
    if (!location || line === undefined) return { ...finding, location: undefined };
    const endLine = location.endLine && Math.max(line, location.endLine + line - location.line);
    return { ...finding, location: { ...location, line, endLine } };
  });
}

async function compareVersions(path: string, { github, examined, head }: Renumbering): Promise<LineMap | undefined> {
  if (examined === undefined || !/^[0-9a-f]{40,64}$/.test(examined)) return undefined;
  const [from, to] = await Promise.all(
    [examined, head].map((sha) => github.readFile(path, sha).catch(() => undefined)),
  );
  return from === undefined || to === undefined ? undefined : mapByComparing(splitLines(from), splitLines(to));
}
