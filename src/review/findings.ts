import { byImportance, SEVERITIES } from '../findings/finding.js';
import type { Finding, Location } from '../findings/finding.js';
import { identify } from '../rounds/identity.js';
import { recall } from '../rounds/ledger.js';
import type { Lines } from '../rounds/line-marks.js';
import { checkedMark } from './earlier-findings.js';
import type { Prior } from './earlier-findings.js';
import { overlap } from './place.js';
import type { Confirmed, Progress } from './progress.js';
import type { ReviewSession } from './session.js';

export type Located = Finding & { location: Location };

/** This round's findings and the carried ones, numbered as at the head. */
export function findingsOf(
  session: ReviewSession,
  { confirmed, priors }: Progress,
  wasExamined: (lines: Lines) => boolean,
) {
  const fresh = withIds(session, distinct(confirmed), priors).map(({ finding, provoked }): Located => {
    const wasRaised = priors.some(({ entry }) => entry.id === finding.id && entry.state !== 'held');
    return !wasRaised && !provoked && wasExamined(finding.location) ? { ...finding, late: true } : finding;
  });
  const rest = priors.filter(({ entry, isForeign }) => !isForeign && !fresh.some(({ id }) => id === entry.id));
  const carried = rest.flatMap(({ entry, now, fate }): Located[] =>
    now && !isOver({ fate }) && entry.state !== 'fixed' && entry.goneIn === undefined
      ? [{ ...recall(entry), location: now.location, trace: now.trace, carried: true }]
      : [],
  );
  const markOf = ({ entry, path, now }: Prior) => checkedMark(session, entry.id, path, now?.location);
  const untouched = priors.filter(({ isForeign, isInDoubt, fate }) => isForeign && !isInDoubt && fate === 'stands');
  return {
    findings: [...fresh.sort(byImportance), ...carried.sort(byImportance)],
    gone: rest.filter(isOver).map(({ entry }) => entry.id),
    marks: [
      // The second is for a place that the next round cannot follow, such as a line of a deleted file.
      ...fresh.flatMap(({ id, location }) =>
        [location, undefined].map((at) => checkedMark(session, id, location.path, at)),
      ),
      ...rest.filter(({ fate }) => fate === 'stands').map(markOf),
      // Their owner may be absent from the merge.
      ...untouched.map(markOf).filter((mark) => session.known.has(mark)),
    ],
  };
}

function isOver({ fate }: Pick<Prior, 'fate'>): boolean {
  return fate === 'gone' || fate === 'reverted';
}

/** One of each group of duplicates: the gravest, and of those the one that was ranked first. */
function distinct(confirmed: readonly Confirmed[]): Confirmed[] {
  const gravity = ({ draft }: Confirmed) => SEVERITIES.indexOf(draft.severity);
  const ranked = confirmed.toSorted(
    (a, b) => gravity(a) - gravity(b) || a.id.localeCompare(b.id, 'en', { numeric: true }),
  );
  return ranked.filter((one, index) => !ranked.slice(0, index).some((other) => isSame(one, other)));
}

function isSame(a: Confirmed, b: Confirmed): boolean {
  if (a.sameAs === b.id || b.sameAs === a.id) return true;
  // One conversation that confirms two kinds of defect on a line has told them apart.
  return overlap(a.draft.location, b.draft.location) && (a.draft.rule === b.draft.rule || a.task !== b.task);
}

/** Code matches a finding to an earlier one by its place. The model's word brings back a fixed one that looks different. */
function withIds(session: ReviewSession, confirmed: readonly Confirmed[], priors: readonly Prior[]) {
  // A new defect on the line that fixed an old one is not the old one.
  const entries = priors.filter(({ fate }) => fate !== 'gone').map(({ entry }) => ({ ...entry, scope: undefined }));
  const identified = identify(
    confirmed.map(({ draft, sameAs, provoked }) => ({ ...draft, sameAs, provoked })),
    entries,
    session.files,
  );
  const isEarlier = (id: string | undefined) => priors.some(({ entry }) => entry.id === id);
  const found = identified.map(({ sameAs, provoked, ...finding }) => {
    const id = sameAs && isEarlier(sameAs) && !isEarlier(finding.id) ? sameAs : finding.id;
    return { finding: { ...finding, id }, provoked };
  });
  return found.filter(({ finding }, index) => found.findIndex((other) => other.finding.id === finding.id) === index);
}
