import { quote } from '../../../findings/steps.js';
import type { Attempt } from '../attempt.js';
import { fillsIn } from '../attempt.js';
import { linesAdded } from '../look.js';
import type { Verdict } from './verdict.js';
import { hasReservation, linesSaid, soundsSuccessful } from './wording.js';

/** A message that is taken back sooner was an optimistic update. */
const READABLE_MS = 700;
/** With more new lines than this the page shows another view, in which "Created" may be a column's name. */
const FEW_LINES = 6;

/** The words with which a page passes off a failed write as done, if it does. */
export function successClaimed(tried: Attempt): string | undefined {
  const { before, after, inputs, reaction } = tried;
  const said = linesSaid(tried);
  // An app that keeps the change in the browser may well send it later.
  const isKept = inputs.length > 0 ? after.storesTyped : after.storage !== before.storage;
  if (isKept || said.some(hasReservation)) return undefined;

  const standing = linesAdded(before.lines, after.lines);
  const alerts = said.filter(({ text }) => reaction.dialogs.some(({ message }) => message === text));
  const claim = [
    ...standing.filter(({ isNotice, isHeading }) => isNotice || isHeading || standing.length <= FEW_LINES),
    ...after.passed.filter(({ isNotice, shownMs }) => isNotice && shownMs >= READABLE_MS),
    ...alerts,
  ].find(soundsSuccessful);
  if (claim) return claim.text;

  // The entry has left its field and stands on the page like a saved one, with no word about it.
  if (said.some(({ isNotice }) => isNotice) || standing.some(({ text }) => /ing(?:…|\.{3})$/.test(text)))
    return undefined;
  const moved = fillsIn(inputs).filter(({ value }) => !after.values.includes(value));
  return moved.find(({ value }) => standing.some(({ text }) => text.includes(value)))?.value;
}

export function falseSuccess(tried: Attempt, write: string): Verdict | undefined {
  const text = successClaimed(tried);
  if (text === undefined) return undefined;
  return {
    rule: 'false-success',
    severity: 'high',
    title: `A failed ${quote(write)} is shown as a success`,
    message: `When the server answers with an error, the page shows ${quote(text)} and no error, so visitors believe that it worked.`,
    expectation: { kind: 'no-false-success', text },
  };
}
