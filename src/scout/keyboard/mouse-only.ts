import type { Action } from '../../browser/actions.js';
import type { Reaction } from '../../browser/reaction.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { ElementRef, Step } from '../../findings/step.js';
import { actWatched, hadEffect } from '../controls/effect.js';
import { cluesFrom, markupOf, mention, openingTag } from '../inspect/clues.js';
import type { Subject } from '../inspect/probes/subjects.js';
import type { Checker } from '../proof/checker.js';
import { literal } from '../proof/code.js';
import type { Sighting } from '../sighting.js';
import { reachOf } from './reach.js';

/** `approach` leads to the control. The steps end with the click that shows what the keyboard misses. */
export function mouseOnlyControl(
  control: ElementRef,
  { way, subject }: { way: 'none' | 'scripted'; subject: Subject },
  approach: readonly Step[],
  url: string,
): Sighting {
  const { selector, label, role } = control;
  const lack = way === 'none' ? 'Tab never reaches it' : 'neither Enter nor Space does';
  return {
    rule: 'mouse-only-control',
    key: subject.signature,
    severity: 'medium',
    title: `${mention(subject)} works only with a mouse`,
    message: `A click operates ${mention(subject)}, but ${lack}, so a keyboard user cannot do what it does.`,
    viewport: 'desktop',
    selector,
    evidence: openingTag(subject),
    helpUrl: 'https://www.w3.org/WAI/WCAG22/Understanding/keyboard.html',
    steps: [...approach, { action: 'click', selector, label, ...(role && { role }) }],
    expectation: { kind: 'keyboard-operates' },
    clues: cluesFrom(url, markupOf(subject)),
  };
}

export const keyboardOperates: Checker<'keyboard-operates'> = {
  async check(_expectation, trial) {
    const click = trial.claim.steps.at(-1);
    if (click?.action !== 'click') return 'unknown';
    const { page } = await trial.play(trial.claim.steps.slice(0, -1));
    const [reach] = await reachOf(page.tab, [click]);
    if (reach?.way === 'native' || reach?.way === 'other-way') return 'holds';
    if (reach?.way === 'scripted') {
      await page.act({ ...click, action: 'focus' });
      for (const key of ['Enter', 'Space']) if (await changesPage(page, { action: 'press', key })) return 'holds';
    }
    await trial.notes?.name(page, click.selector);
    // What pointing at it changes is not what a click does.
    await page.act({ ...click, action: 'hover' });
    return (await changesPage(page, click)) ? 'fails' : 'holds';
  },

  write(_expectation, script) {
    const click = script.claim.steps.at(-1);
    if (click?.action !== 'click') return undefined;
    return {
      steps: script.claim.steps.slice(0, -1),
      after: [
        `// The fix may be another element of the same name.
const focused = page.locator(':focus');
const control = focused.and(${script.locate(click)})${click.label ? `.or(focused.filter({ hasText: ${literal(click.label)} }))` : ''};
for (let presses = 0; presses < 300 && (await control.count()) === 0; presses++) await page.keyboard.press('Tab');
expect(await control.count(), 'Tab reaches the control').toBeGreaterThan(0);
let reacted = false;
page.on('request', () => (reacted = true)).on('dialog', (dialog) => (reacted = true) && dialog.dismiss().catch(() => {}));
const look = async () => page.url() + (await page.content().catch(() => ''));
const before = await look();
for (const key of ['Enter', 'Space']) {
  await page.keyboard.press(key);
  await quiet();
  reacted ||= (await look()) !== before;
  if (reacted) break;
}
expect(reacted, 'Enter or Space operates the control').toBe(true);`,
      ],
    };
  },
};

/** Keys and clicks are measured alike, so an effect that this cannot see never makes a finding. */
async function changesPage(page: WatchedPage, action: Action): Promise<boolean> {
  const url = page.tab.url();
  await page.tab.evaluate(countChanges);
  const reaction = await actWatched(page, action, { holdsWrites: true });
  const hasChanged = isEventful(reaction, url) || (await page.tab.evaluate(countChanges)) > 0;
  // On a page with a clock of its own, a key gets the benefit of the doubt and a click does not.
  return hasChanged && (action.action !== 'click' || (await hadEffect(page, url, [reaction])));
}

function isEventful({ url, navigation, requests, dialogs, downloads, popups, fileChoosers }: Reaction, from: string) {
  return (
    url !== from || !!navigation || requests.length + dialogs.length + downloads.length + popups + fileChoosers > 0
  );
}

/** Runs in the page: how often the document has changed since the last call. */
function countChanges(): number {
  const KEY = Symbol.for('outrider.changes');
  const known = Reflect.get(window, KEY) as { count: number } | undefined;
  const tally = known ?? { count: 0 };
  if (!known) {
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(() => tally.count++).observe(document, everything);
    Reflect.set(window, KEY, tally);
  }
  const { count } = tally;
  tally.count = 0;
  return count;
}
