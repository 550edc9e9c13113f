import { quote } from '../../../base/text.js';
import type { Attempt } from '../attempt.js';
import { linesAdded } from '../look.js';
import type { Defect } from './defect.js';
import { linesSaid } from './wording.js';

const AT_WORK = /ing\b.{0,30}(?:…|\.{3})$|^please wait/i;
const OCCASIONS = {
  empty: 'with its fields empty',
  invalid: 'with an invalid value',
  valid: 'with every field filled in',
};

export type Filling = keyof typeof OCCASIONS;

/** No request, no message, no validation by the browser and no change. */
export function isIgnored(tried: Attempt): boolean {
  const { untouched, before, after, reaction, hasSocket } = tried;
  const { requests, errors, addresses, popups, downloads, fileChoosers, dialogs } = reaction;
  const effects = [...requests, ...errors, ...addresses, ...downloads, ...dialogs].length + popups + fileChoosers;
  if (effects > 0 || hasSocket || after.paints || after.isInField || after.flagsField) return false;
  // A form that answered while it was being filled has nothing to add.
  const hadAnswered = linesAdded(untouched.lines, before.lines).some(({ text }) => !/^\d+ ?(?:\/|of|char)/.test(text));
  return !hadAnswered && after.passed.length === 0 && after.storage === before.storage && looksTheSame(tried);
}

/** The write failed, and the page is as it was. */
export function hidesFailure(tried: Attempt): boolean {
  const said = linesSaid(tried).filter(({ text }) => !AT_WORK.test(text));
  return said.length === 0 && !tried.after.flagsField && looksTheSame(tried);
}

export function ignoredSubmit({ submit }: Attempt, filling: Filling): Defect {
  const button = 'selector' in submit ? submit : undefined;
  return {
    rule: 'silent-submit',
    severity: filling === 'valid' ? 'high' : 'medium',
    title: `${quote(button?.label || 'Submit')} does nothing, and does not say why`,
    message: `Submitting this form ${OCCASIONS[filling]} sends no request, shows no message and changes nothing on the page.`,
    selector: button?.selector,
    expectation: { kind: 'submit-answered' },
  };
}

export function hiddenFailure(write: string, selector: string | undefined): Defect {
  return {
    rule: 'silent-submit',
    severity: 'low',
    title: `The form says nothing when ${quote(write)} fails`,
    message:
      'When the server answers with an error, the page stays as it was, so visitors cannot tell whether it worked.',
    selector,
    expectation: { kind: 'submit-answered' },
  };
}

function looksTheSame({ before, after }: Attempt): boolean {
  const [was, is] = [before, after].map(({ url, shape, values, lines }) =>
    JSON.stringify([url, shape, values, lines.map(({ text }) => text)]),
  );
  return was === is;
}
