import type { Survey } from '../survey.js';

export const CONTROL_RULES = ['dead-control', 'stuck-overlay', 'bad-sort'];
export const FORM_RULES = ['silent-submit', 'double-submit', 'false-success', 'lost-input', 'markup-injection'];
/** What an action may cause, and a missing script or answer may cause just as well. */
const CONSEQUENCE_RULES = ['uncaught-error', 'console-error', 'junk-text', 'blank-page', 'stuck-loading'];

/** The page lacked a script or data through no fault of the app, so misbehaving controls are not reported. */
export function noteHindered(survey: Survey, route: string): void {
  survey.gaps.add(
    'On {}, dead controls and errors after an action were not looked for, because a request was held or a script did not load.',
    route,
  );
  survey.fellShort(route, ['dead-control', ...CONSEQUENCE_RULES]);
}

/** A finding may lie behind one of the controls that were left, so the page cannot close it. */
export function noteOverflow(survey: Survey, route: string): void {
  survey.gaps.add('On {}, there were more controls than are operated on one page.', route);
  survey.fellShort(route, [...CONTROL_RULES, ...CONSEQUENCE_RULES, 'request-failed']);
}

/** A form that may have been examined in another run was not submitted with valid values in this one. */
export function noteUnsubmitted(survey: Survey, route: string): void {
  survey.fellShort(route, [...FORM_RULES, ...CONSEQUENCE_RULES, 'request-failed']);
}
