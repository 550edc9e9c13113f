import type { Action } from '../../browser/actions.js';
import type { ElementRef } from '../../findings/step.js';
import { hazardOf } from '../frontier/link-safety.js';
import type { Hazard } from '../frontier/link-safety.js';

/** One thing that a visitor can do in a state. Each option of a select is a control of its own. */
export interface Control extends ElementRef {
  /** `surface` has only a listener or a pointer cursor to say that it can be clicked. */
  kind: 'button' | 'link' | 'toggle' | 'option' | 'surface' | 'hover';
  signature: string;
  option?: string | undefined;
  /** Where a link leads. */
  url?: string | undefined;
  /** The attributes that say what it does. */
  purpose: string;
  /** Its id, classes and icons, which say what it is where no label does. */
  marks: string[];
  /** The heading that it stands under. */
  heading: string;
  /** `frame` is the header, navigation and footer that pages share; a `row` shows a record; an `item` may. */
  setting: 'frame' | 'row' | 'item' | 'page';
  isInDialog: boolean;
  /** It looks like the choice that is already made. */
  isCurrent: boolean;
  /** Its markup or its place says that it may have nothing to do, as with a reset button or the end of a pager. */
  mayRest: boolean;
  /** It is one of a few options that stand for a long select. */
  isSample?: boolean;
}

export const UNOPERATED = 'The controls {} were not operated, because they look destructive or sign out.';

const CONFIRMS = /^(?:yes|ok|confirm|continue|proceed|i understand)\b/i;
const BINS = /(?:^|[^a-z])(?:trash|delete|destroy|remove)(?:$|[^a-z])|🗑/iu;
/** What takes back a choice in the page, and no data. */
const RESETS_VIEW = /^(?:(?:clear|reset) (?:selection|sort|sorting|view|zoom|form)|reset|cancel edit(?:ing)?)$/i;

export function actionOf({ kind, selector, label, role, option }: Control): Action {
  const element = { selector, label, ...(role && { role }) };
  if (option !== undefined) return { action: 'select', ...element, option };
  return { action: kind === 'hover' ? 'hover' : 'click', ...element };
}

/** Why operating a control might sign the visitor out or destroy something. */
export function hazardOfControl(
  control: Pick<Control, 'kind' | 'label' | 'option' | 'marks' | 'heading' | 'isInDialog'>,
): Hazard | undefined {
  const { kind, label, option, marks, heading, isInDialog } = control;
  if (kind === 'hover') return undefined;
  const ofWords = (text: string) => hazardOf('/', { text, acts: false });
  const words = option ?? label;
  const said = RESETS_VIEW.test(words) ? undefined : ofWords(words);
  if (said) return said;
  if (marks.some((mark) => /(?:log|sign)[-_]?(?:out|off)/i.test(mark))) return 'sign-out';
  const isSpelledOut = /\p{L}{2}/u.test(words);
  if (!isSpelledOut && [words, ...marks].some((mark) => BINS.test(mark))) return 'destructive';
  return isInDialog && CONFIRMS.test(words)
    ? (ofWords(heading) ?? (BINS.test(heading) ? 'destructive' : undefined))
    : undefined;
}

/** Words without the counts and ids in them. */
export function withoutNumbers(words: string): string {
  return words.toLowerCase().replace(/\d[\d.,:]*/g, '0');
}
