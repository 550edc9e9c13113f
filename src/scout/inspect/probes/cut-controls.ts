import type { Axis, Cut } from './geometry.js';
import type { Intent, IntentTools } from './intent.js';
import type { Subject } from './subjects.js';

/** A control of which some part cannot be scrolled to. */
export interface CutControl {
  control: Subject;
  box: Subject;
  by: Cut['by'];
  axis: Axis;
  hiddenShare: number;
  /** A link to a place on the same page, as a skip link is. */
  isJump: boolean;
  intent: Intent | undefined;
}

/** Runs in the page. */
export async function findCutControls(kit: IntentTools, ignore: readonly string[]): Promise<CutControl[]> {
  const perBox = new Map<Element, number>();
  const suspects = kit.usableControls().flatMap((control) => {
    const cut = kit.cutOf(control, control.getBoundingClientRect(), 'box');
    if (!cut || cut.hiddenShare < 0.5 || kit.isIgnored(control, ignore)) return [];
    perBox.set(cut.box, (perBox.get(cut.box) ?? 0) + 1);
    return (perBox.get(cut.box) ?? 0) > 40 ? [] : [{ control, cut, intent: kit.intentBehind(control, cut) }];
  });
  const still = await kit.keepStill(suspects, ({ control, intent }) => (intent ? [] : [control]));
  return still.map(({ control, cut: { box, by, axis, hiddenShare }, intent }) => ({
    control: kit.subjectOf(control),
    box: kit.subjectOf(box),
    by,
    axis,
    hiddenShare,
    isJump: control.matches('a[href^="#"]:not([href="#"], [href^="#/"], [href^="#!"])'),
    intent,
  }));
}
