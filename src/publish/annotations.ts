import { listSome, oneLine, truncate } from '../base/text.js';
import { anchorFor } from '../diff/placement.js';
import type { Finding } from '../findings/finding.js';
import { blockingFindings } from '../findings/gate.js';
import type { Annotation, PublishInput } from './publication.js';

/** The runner shows ten of each level for a step. Some are left for the run's own warnings and errors. */
const ROOM = { error: 8, warning: 6, notice: 8 };

/** Annotations for the first of these findings. */
export function annotate(findings: readonly Finding[], { diff, settings }: PublishInput): Annotation[] {
  const blocking = new Set(blockingFindings(findings, settings.failOn));
  const room = { ...ROOM };
  return findings.flatMap((finding) => {
    const { title, message, routes, location, severity } = finding;
    const level = blocking.has(finding) ? 'error' : severity === 'low' ? 'notice' : 'warning';
    if (room[level]-- <= 0) return [];
    const seen = routes.length > 0 ? `\nSeen on ${truncate(listSome(routes), 500)}` : '';
    const place = (diff && anchorFor(diff, location)) ?? (location && { path: location.path, line: location.line });
    return [{ level, title: truncate(oneLine(title), 200), message: `${truncate(message, 2000)}${seen}`, ...place }];
  });
}
