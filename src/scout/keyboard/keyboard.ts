import { groupBy } from '../../base/group.js';
import { shortHash } from '../../base/hash.js';
import type { Tab } from '../../browser/tab.js';
import type { Sighting } from '../sighting.js';
import { watchIndicator } from './indicator.js';
import type { Indicator } from './indicator.js';
import { keyboardTrap } from './keyboard-trap.js';
import { lookTools } from './look-tools.js';
import { causeOf, noFocusIndicator } from './no-focus-indicator.js';
import { findSuspects } from './suspects.js';
import type { Scope, Suspects, Unmarked } from './suspects.js';
import { focusKit } from './toolbox.js';
import { tryToLeave } from './trap.js';

const MOST_CAUSES = 8;
const TRIES_PER_CAUSE = 3;
const MOST_TRAP_TRIES = 4;

/** Finds what stands in the way of keyboard users. Tabs can share one: the order of their visits changes no key. */
export class Keyboard {
  /** Pictures are slow, so a kind of control that is drawn the same way on another page is not pictured again. */
  readonly #indicators = new Map<string, Indicator>();

  /** Moves the focus about and may press Escape, so the page is of no further use. `file` is called while each shows. */
  async examine(
    tab: Tab,
    { rules, ...scope }: Scope & { rules: readonly string[] },
    file: (sighting: Sighting) => Promise<void>,
  ): Promise<void> {
    // After a real key, the browser and the page's scripts take all focus for keyboard focus.
    await tab.press('Tab');
    const suspects = await focusKit().with(lookTools).run(tab, findSuspects, scope);
    if (rules.includes('no-focus-indicator')) {
      for (const alike of [...groupBy(suspects.unmarked, causeOf).values()].slice(0, MOST_CAUSES)) {
        const sighting = await this.#confirm(tab, alike.slice(0, TRIES_PER_CAUSE));
        if (sighting) await file(sighting);
      }
    }
    if (rules.includes('keyboard-trap')) for await (const sighting of traps(tab, suspects)) await file(sighting);
  }

  async #confirm(tab: Tab, alike: readonly Unmarked[]): Promise<Sighting | undefined> {
    for (const unmarked of alike) {
      const { selector, signature } = unmarked.control;
      if (!selector) continue;
      const kind = shortHash(signature, selector, unmarked.remover ?? '', unmarked.look);
      const indicator = this.#indicators.get(kind) ?? (await watchIndicator(tab, selector));
      if (indicator !== 'unsure') this.#indicators.set(kind, indicator);
      if (indicator === 'missing') return noFocusIndicator(unmarked, selector, tab.url());
    }
    return undefined;
  }
}

async function* traps(tab: Tab, { grasping }: Suspects): AsyncGenerator<Sighting> {
  const caught = new Set<string>();
  const kinds = [...groupBy(grasping, ({ signature }) => signature).values()];
  for (const selector of kinds.slice(0, MOST_TRAP_TRIES).map(([first]) => first?.selector)) {
    if (!selector || caught.has(selector)) continue;
    const trap = await tryToLeave(tab, selector);
    if (typeof trap === 'string' || trap.stops.some((stop) => caught.has(stop))) continue;
    for (const stop of trap.stops) caught.add(stop);
    yield keyboardTrap(trap, tab.url());
  }
}
