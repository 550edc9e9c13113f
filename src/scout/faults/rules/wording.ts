import { ADMITS_ERROR } from '../../rules/error-shown-as-empty.js';
import type { Attempt } from '../attempt.js';
import { linesAdded } from '../look.js';
import type { Line } from '../look.js';

const SUCCESS =
  /\b(?:success(?:ful(?:ly)?)?|saved|sent|submitted|created|updated|added|posted|published|placed|booked|reserved|confirmed|received|subscribed|registered|uploaded|applied|approved|scheduled|invited|recorded|changed|completed?|thanks?|all set|you.re (?:in|on the list)|(?:we.ll|will) be in touch|check your (?:inbox|email))\b|^done\W?$/i;
/** Words with which a page says that something is not, or not yet, done. */
const RESERVATION =
  /\b(?:not|no|never|sorry|invalid|unsaved|unsent|denied|rejected|reverted|restored|undone|pending|queued|locally|later|500)\b|n['’]t\b/i;

export function admitsFailure({ text, isWarning }: Line): boolean {
  return isWarning || text.search(ADMITS_ERROR) >= 0;
}

export function hasReservation(line: Line): boolean {
  return admitsFailure(line) || RESERVATION.test(line.text);
}

export function soundsSuccessful({ text }: Line): boolean {
  return SUCCESS.test(text);
}

/** What the page has said since the submit, if only for a moment or in a native dialog. */
export function linesSaid({ before, after, reaction }: Attempt): Line[] {
  const alerts = reaction.dialogs
    .filter(({ type }) => type === 'alert')
    .map(({ message }) => ({ text: message, isNotice: true, isHeading: false, isWarning: false }));
  return [...linesAdded(before.lines, after.lines), ...after.passed, ...alerts];
}
