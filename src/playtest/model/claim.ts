import type { Finding } from '../../findings/finding.js';
import { fileClaim } from '../../scout/claims/file-claim.js';
import { MOST_STEPS } from '../../scout/claims/spans.js';
import type { Driver } from '../../scout/driving/driver.js';

export interface Quoted {
  text: string;
  wrong?: string | undefined;
  expected?: string | undefined;
}

/**
 * Checks a note's quoted words on the page and replays them, as a scout's claim is. Throws if the page contradicts them.
 * The finding is taken out of the book again, because it is the final report that decides what is reported.
 */
export async function proofOf(scout: Driver, { text, wrong, expected }: Quoted): Promise<Finding | undefined> {
  const { trail, expedition } = scout;
  if (!wrong?.trim() || !trail.latest || trail.latest.hindrance || trail.latest.steps.length > MOST_STEPS)
    return undefined;
  const { book } = expedition;
  const before = new Set(book.findings().map(({ id }) => id));
  await fileClaim(scout, { title: text, message: text, severity: 'medium', wrong, expected });
  const filed = book.findings().filter(({ id }) => !before.has(id));
  for (const { id } of filed) book.remove(id);
  return filed.find(({ proof }) => proof === 'reproduced');
}
