import { quote } from '../../../base/text.js';
import { SAMPLE_PASSWORD } from '../../forms/values.js';
import { fillsIn } from '../attempt.js';
import type { Attempt, Fill } from '../attempt.js';
import { linesAdded } from '../look.js';
import type { Defect } from './defect.js';

/** A careful form forgets these. */
const SECRET = /pass(?:word|phrase|code)|\b(?:card|cv[cv]|pin|otp|captcha|secret|token|code)\b/i;

/** What was typed and is now neither in a field nor anywhere else on the page. */
export function inputLost({ inputs, untouched, before, after }: Attempt): Fill[] {
  const shown = linesAdded(untouched.lines, after.lines);
  return fillsIn(inputs)
    .filter(({ value, label }) => before.values.includes(value) && value !== SAMPLE_PASSWORD && !SECRET.test(label))
    .filter(({ value }) => !after.values.includes(value) && !shown.some(({ text }) => text.includes(value)));
}

/** `emptied` is a field that lost its text and is in view, so that it is not merely put away for now. */
export function lostInput(emptied: Fill, write: string): Defect {
  const { selector, label, value } = emptied;
  return {
    rule: 'lost-input',
    severity: 'medium',
    title: `What was typed is lost when ${quote(write)} fails`,
    message: `When the server answers with an error, ${quote(label || selector)} no longer holds what was typed, so visitors have to type it again.`,
    selector,
    expectation: { kind: 'input-kept', selector, value },
  };
}
