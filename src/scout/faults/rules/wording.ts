import { ADMITS_ERROR } from '../../rules/error-shown-as-empty.js';
import type { Attempt } from '../attempt.js';
import { linesAdded } from '../look.js';
import type { Line } from '../look.js';

const SUCCESS =
  /\b(?:success(?:ful(?:ly)?)?|saved|sent|submitted|created|updated|added|posted|published|placed|booked|reserved|confirmed|received|subscribed|registered|uploaded|applied|approved|scheduled|invited|recorded|changed|completed|thanks?|all set|you.re (?:in|on the list)|(?:we.ll|will) be in touch|check your (?:inbox|email))\b|\bcomplete(?:[.!]|$)|^done\W?$/i;
/** The same words as the name of a list or as a record's history: "Saved addresses", "Posted by Ann", "Last updated". */
const CAPTION = /^(?:last|recently)\b|^(?:\w+ed|sent)(?::| (?!success|to\b|for\b|your\b|the\b|and\b)\w)/i;
/** Words with which a page says that something is not, or not yet, done. */
export const RESERVATION =
  /\b(?:not|no|never|sorry|invalid|unsaved|unsent|denied|rejected|reverted|restored|undone|pending|queued|locally|later|500)\b|n['’]t\b|[⚠❗❌]/i;
/** In a tooltip, or in the name of an icon. */
export const WARNING_HINT = /error|fail|warn|exclam|alert|retry|resend|unsent|unsaved|pending|\bnot\b|n['’]t\b/i;

export function admitsFailure({ text, isWarning }: Line): boolean {
  return isWarning || text.search(ADMITS_ERROR) >= 0;
}

export function hasReservation(line: Line): boolean {
  return admitsFailure(line) || RESERVATION.test(line.text);
}

export function soundsSuccessful({ text, isNotice }: Line): boolean {
  return SUCCESS.test(text) && (isNotice || !CAPTION.test(text));
}

/** The page has marked something as failed without a word on screen. */
export function hintsAtFailure({ before, after }: Attempt): boolean {
  return linesAdded(before.hints, after.hints).some(({ text }) => WARNING_HINT.test(text));
}

/** What the page has said since the submit, if only for a moment or in a native dialog. */
export function linesSaid({ before, after, reaction }: Attempt): Line[] {
  const alerts = reaction.dialogs
    .filter(({ type }) => type === 'alert')
    .map(({ message }) => ({ text: message, isNotice: true, isHeading: false, isWarning: false }));
  return [...linesAdded(before.lines, after.lines), ...after.passed, ...alerts];
}
