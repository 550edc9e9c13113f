import { quote } from '../../../base/text.js';
import { wordsOf } from '../../frontier/link-safety.js';
import type { Attempt } from '../attempt.js';
import { fillsIn } from '../attempt.js';
import { linesAdded } from '../look.js';
import type { Line } from '../look.js';
import type { Sent } from '../wire.js';
import type { Defect } from './defect.js';
import { hasReservation, hintsAtFailure, linesSaid, soundsSuccessful } from './wording.js';

/** A message that is taken back sooner was an optimistic update. */
const READABLE_MS = 700;
/** With more new lines than this the page shows another view, in which "Created" may be a column's name. */
const FEW_LINES = 6;
/** A write that only notes that something was looked at. What the page shows then is that thing. */
const RECEIPT = /\b(?:read|seen|viewed|views?|visit(?:ed|s)?|opened)$/;
const RECEIPT_BODY = /"(?:is_?)?(?:(?:un)?read|seen|viewed)":/i;

/** The words with which a page passes off a failed write as done, if it does. */
export function successClaimed(tried: Attempt): string | undefined {
  const { before, after, inputs, reaction } = tried;
  const said = linesSaid(tried);
  // An app that keeps the change in the browser may well send it later.
  const isKept = inputs.length > 0 ? after.storesTyped : after.storage !== before.storage;
  if (isKept || said.some(hasReservation) || hintsAtFailure(tried) || onlyOpens(tried)) return undefined;

  const standing = linesAdded(before.lines, after.lines);
  const alerts = said.filter(({ text }) => reaction.dialogs.some(({ message }) => message === text));
  const claim = [
    ...standing.filter((line) => isAnswer(line, standing.length, tried)),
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

/** Whether a new line speaks of the submit, and is not just part of a view that it opened. */
function isAnswer(
  { text, isNotice, isHeading }: Line,
  newLines: number,
  { inputs, submit, before, after }: Attempt,
): boolean {
  if ('label' in submit && inputs.length === 0 && submit.label.includes(text)) return false;
  if (isNotice) return true;
  const hasMoved = before.url !== after.url;
  if (inputs.length === 0) return !hasMoved && !isHeading && newLines <= 2;
  // One word over another page is its name, as "Sent" is a folder's.
  if (hasMoved) return isHeading && /[ !]/.test(text);
  return isHeading || newLines <= FEW_LINES;
}

function onlyOpens({ inputs, writes }: Attempt): boolean {
  const isReceipt = ({ endpoint: { path, operation }, body }: Sent) =>
    RECEIPT.test(wordsOf(operation ?? path)) || RECEIPT_BODY.test(body);
  return inputs.length === 0 && writes.length > 0 && writes.every(isReceipt);
}

export function falseSuccess(tried: Attempt, write: string): Defect | undefined {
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
