import type { Tab } from '../../../browser/tab.js';
import { findingId } from '../../../findings/finding.js';
import { pageChecks } from '../../inspect/checks.js';
import type { Trial } from '../checker.js';

/** Whether the claim's rule, run alone, finds the same defect. Undefined if it is not a rule of the inspection. */
export async function inspectsAgain(tab: Tab, { claim, ignore }: Trial): Promise<boolean | undefined> {
  const { id, rule, viewport = 'desktop' } = claim;
  const isAxe = rule.startsWith('axe/');
  const checks = pageChecks(ignore, isAxe ? rule.slice('axe/'.length) : undefined);
  const check = checks.find((candidate) => candidate.rule === (isAxe ? 'axe/*' : rule));
  if (!check) return undefined;
  for (const frame of [tab, ...(check.skipsFrames ? [] : tab.frames())]) {
    const sightings = await check.run(frame, { url: frame.url(), viewport });
    if (sightings.some((sighting) => findingId('scout', sighting.rule, sighting.key) === id)) return true;
  }
  return false;
}
