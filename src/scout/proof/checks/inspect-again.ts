import type { Tab } from '../../../browser/tab.js';
import { findingId } from '../../../findings/finding.js';
import { pageChecks } from '../../inspect/checks.js';
import type { Sighting } from '../../sighting.js';
import type { Claim, Trial } from '../checker.js';

/** Whether the claim's rule, run alone, finds the same defect. Undefined if it is not a rule of the inspection. */
export async function inspectsAgain(tab: Tab, { claim, ignore }: Trial): Promise<boolean | undefined> {
  const { rule, viewport = 'desktop' } = claim;
  const isAxe = rule.startsWith('axe/');
  const checks = pageChecks(ignore, isAxe ? rule.slice('axe/'.length) : undefined);
  const check = checks.find((candidate) => candidate.rule === (isAxe ? 'axe/*' : rule));
  if (!check) return undefined;
  for (const frame of [tab, ...(check.skipsFrames ? [] : tab.frames())]) {
    const sightings = await check.run(frame, { url: frame.url(), viewport });
    if (sightings.some((sighting) => isSameDefect(sighting, claim))) return true;
  }
  return false;
}

/** An id changes with a class name or a colour, while the same element goes on breaking the same rule. */
function isSameDefect({ rule, key, expectation: seen }: Sighting, { id, expectation: claimed }: Claim): boolean {
  if (findingId('scout', rule, key) === id) return true;
  if (seen.kind === 'text-absent' && claimed?.kind === 'text-absent')
    return seen.selector === claimed.selector && seen.text === claimed.text;
  if (seen.kind !== 'rule-passes' || claimed?.kind !== 'rule-passes') return false;
  return seen.rule === claimed.rule && seen.selector !== undefined && seen.selector === claimed.selector;
}
