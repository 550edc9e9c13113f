import type { Expectation } from '../../findings/finding.js';
import { fieldHolds } from '../claims/checks/field-holds.js';
import { pageSays } from '../claims/checks/page-says.js';
import { requestSent } from '../claims/checks/request-sent.js';
import { dialogCloses, hasEffect, inOrder, pageReleased } from '../controls/checkers.js';
import { inputKept, noFalseSuccess, writesOnce } from '../faults/checks/failed-write.js';
import { markupEscaped } from '../faults/checks/markup-escaped.js';
import { readFailureShown } from '../faults/checks/read-failure-shown.js';
import { submitAnswered } from '../faults/checks/submit-answered.js';
import { focusCanLeave, focusShows } from '../keyboard/checkers.js';
import { keyboardOperates } from '../keyboard/mouse-only.js';
import { readRefused } from '../sign-in/roles/checker.js';
import type { Checker } from './checker.js';
import { imageLoads } from './checks/image-loads.js';
import { linkWorks } from './checks/link-works.js';
import { noError } from './checks/no-error.js';
import { pageLoads } from './checks/page-loads.js';
import { requestSucceeds } from './checks/request-succeeds.js';
import { rulePasses } from './checks/rule-passes.js';
import { staysResponsive } from './checks/stays-responsive.js';
import { textAbsent } from './checks/text-absent.js';

const CHECKERS: { [Kind in Expectation['kind']]: Checker<Kind> } = {
  'page-loads': pageLoads,
  'link-works': linkWorks,
  'image-loads': imageLoads,
  'request-succeeds': requestSucceeds,
  'no-error': noError,
  'text-absent': textAbsent,
  'rule-passes': rulePasses,
  'focus-can-leave': focusCanLeave,
  'has-effect': hasEffect,
  'dialog-closes': dialogCloses,
  'page-released': pageReleased,
  'in-order': inOrder,
  'focus-shows': focusShows,
  'keyboard-operates': keyboardOperates,
  'stays-responsive': staysResponsive,
  'read-refused': readRefused,
  'submit-answered': submitAnswered,
  'writes-once': writesOnce,
  'no-false-success': noFalseSuccess,
  'input-kept': inputKept,
  'markup-escaped': markupEscaped,
  'read-failure-shown': readFailureShown,
  'page-says': pageSays,
  'field-holds': fieldHolds,
  'request-sent': requestSent,
};

export function checkerFor<Kind extends Expectation['kind']>(kind: Kind): Checker<Kind> {
  return CHECKERS[kind];
}
