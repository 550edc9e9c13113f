import type { Finding, Step } from '../../findings/finding.js';
import type { Expedition } from '../expedition.js';
import { Notes } from '../proof/notes.js';
import { hasWritten, venueOf } from '../proof/prove.js';
import { replayAsIs } from '../proof/replay.js';
import { differenceOf, differsByChance, isSame } from './screen.js';
import { readShown } from './shown.js';

export type Corroboration =
  | { steps: Step[]; notes: Notes }
  /** `holds`: in every replay, the app did what was expected. */
  | { why: string; holds: boolean };

/** Finds the shortest of the spans that brings a fresh session to the screen that the model saw, and fails there. */
export async function corroborate(
  expedition: Expedition,
  finding: Finding,
  spans: readonly Step[][],
  live: readonly string[],
): Promise<Corroboration> {
  let miss = { why: 'there are no steps', holds: true };
  for (const steps of spans) {
    const once = await play(expedition, { ...finding, steps });
    const { result, screen, notes } = once;
    const wrote = hasWritten(expedition.context, notes);
    if (result.verdict === 'fails' && screen) {
      const difference = differenceOf(live, screen);
      // Its own write has added to what the app shows.
      if (isSame(difference) || (wrote && showsItself(finding))) return { steps, notes };
      if (!wrote && difference.lost.length === difference.added.length) {
        const again = await play(expedition, { ...finding, steps });
        if (again.screen && differsByChance(live, screen, again.screen)) return { steps, notes };
      }
    }
    const why = { fails: 'it led to another screen', holds: 'the app did what you expect', unknown: result.why };
    miss = { why: why[result.verdict] ?? 'it could not tell', holds: miss.holds && result.verdict === 'holds' };
    // Each further play would write again.
    if (wrote) break;
  }
  return miss;
}

async function play(expedition: Expedition, finding: Finding) {
  const notes = new Notes();
  let screen: string[] | undefined;
  const result = await replayAsIs(finding, venueOf(expedition), {
    notes,
    onFailing: async (tab) => void ({ screen } = await readShown(tab)),
  });
  expedition.journal.record('replay', { id: finding.id, ...result });
  return { result, screen, notes };
}

/** It fails on seeing what is wrong, and not on missing what is right. */
function showsItself({ expectation }: Finding): boolean {
  return expectation !== undefined && ('wrong' in expectation ? !!expectation.wrong : 'incomplete' in expectation);
}
