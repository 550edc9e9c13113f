import { findingId } from '../../../findings/finding.js';
import type { Step } from '../../../findings/finding.js';
import { hazardOfControl } from '../../../scout/controls/control.js';
import type { Control } from '../../../scout/controls/control.js';
import { fileSighting } from '../../../scout/file-sighting.js';
import { mouseOnlyControl } from '../../../scout/keyboard/mouse-only.js';
import { reachOf } from '../../../scout/keyboard/reach.js';
import { venueOf } from '../../../scout/proof/prove.js';
import { replay } from '../../../scout/proof/replay.js';
import type { Sighting } from '../../../scout/sighting.js';
import type { Walker } from './walker.js';

/** Each takes a replay. */
const MOST_SUSPECTS = 12;

/** Finds the controls that a persona without a pointer is shut out of. */
export class MouseOnlySearch {
  readonly #walker: Walker;
  readonly #suspected = new Set<string>();

  constructor(walker: Walker) {
    this.#walker = walker;
  }

  /** Files those of the present page's controls that need a mouse, and gives the others. */
  async sift(controls: readonly Control[]): Promise<Control[]> {
    const { scout, diary } = this.#walker;
    const { isOn, survey } = scout.expedition;
    const reaches = await reachOf(scout.page.tab, controls);
    for (const [index, control] of controls.entries()) {
      const reach = reaches[index];
      if (!reach || !('subject' in reach) || !isOn('mouse-only-control') || diary.isOutOfTime) continue;
      // Only a click shows that there is something to miss, and a destructive control gets none.
      if (hazardOfControl(control) || control.isCurrent || this.#suspected.has(control.signature)) continue;
      if (this.#suspected.add(control.signature).size > MOST_SUSPECTS)
        survey.gaps.add('On {}, more controls may need a mouse than were tried.', scout.route);
      else await this.#try((approach) => mouseOnlyControl(control, reach, approach, scout.page.tab.url()));
    }
    return controls.filter((_, index) => reaches[index]?.way !== 'none');
  }

  /** A second visitor, who has a mouse, tries it: straight from the page's address, or else by the persona's way. */
  async #try(sightingAfter: (approach: Step[]) => Sighting): Promise<void> {
    const { scout, steps } = this.#walker;
    const { expedition, page, route } = scout;
    const direct: Step[] = [{ action: 'open', route }];
    for (const [opening, ...approach] of steps.length > 1 ? [direct, steps] : [steps]) {
      if (opening?.action !== 'open') return;
      const sighting = sightingAfter(approach);
      const { rule, key, expectation } = sighting;
      const claim = {
        id: findingId('scout', rule, key),
        rule,
        expectation,
        steps: [opening, ...(sighting.steps ?? [])],
      };
      const { verdict } = await replay(claim, venueOf(expedition));
      if (verdict === 'holds') return;
      if (verdict === 'unknown') continue;
      const place = { route: opening.route, url: page.tab.url(), order: Number.MAX_SAFE_INTEGER };
      await fileSighting(expedition, scout.session, page, sighting, place);
      return void this.#walker.noteFindings();
    }
  }
}
