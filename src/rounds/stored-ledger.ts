import { SEVERITIES } from '../findings/finding.js';
import { ledgerSchema } from './ledger.js';
import type { Entry, Ledger } from './ledger.js';
import { marker, pack, readMarker, unpack } from './markers.js';

/** Characters of the summary comment's 65,536 that the ledger may take. */
const LEDGER_ROOM = 36_000;

const WORTH_KEEPING: readonly Entry['state'][] = ['dismissed', 'open', 'fixed', 'held'];

export function isSummary(body: string, name: string): boolean {
  return readMarker(body, 'summary', name) !== undefined;
}

export function readLedger(body: string, name: string): Ledger | undefined {
  return unpack(readMarker(body, 'summary', name)?.[0], ledgerSchema);
}

/**
 * The ledger as the summary's last line. If it is too long, the least important entries lose their detail, and then
 * their place. A later round finds such a finding again; losing it never closes it.
 */
export function ledgerMarker(ledger: Ledger, name: string): string {
  const ranked = ledger.entries.toSorted(
    (a, b) =>
      WORTH_KEEPING.indexOf(a.state) - WORTH_KEEPING.indexOf(b.state) ||
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  let [detailed, kept] = [ranked.length, ranked.length];
  for (;;) {
    const entries = ranked.slice(0, kept).map((entry, index) => (index < detailed ? entry : withoutDetail(entry)));
    const line = marker('summary', name, pack({ ...ledger, entries }));
    if (line.length <= LEDGER_ROOM) return line;
    const share = (0.95 * LEDGER_ROOM) / line.length;
    if (detailed > 0) detailed = Math.floor(detailed * Math.min(share, 0.7));
    else kept = Math.floor(kept * share);
  }
}

function withoutDetail(entry: Entry): Entry {
  return { ...entry, title: undefined, location: undefined, places: undefined };
}
