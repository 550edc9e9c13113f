import { inPage } from '../../../browser/page-kit.js';
import type { Kit } from '../../../browser/page-kit.js';
import type { Tab } from '../../../browser/tab.js';
import type { Checker } from '../../proof/checker.js';
import { ifFinished } from '../../proof/checks/evidence.js';
import { comment } from '../../proof/code.js';
import { Missing } from '../../proof/missing.js';
import { isPhrase, patternOf, plain } from '../phrase.js';

export interface Field {
  /** A list's is the text of its choice, and a tick box's is `checked` or `unchecked`. */
  value: string;
  kind: 'text' | 'tick' | 'password' | 'none';
}

export function readField(tab: Tab, selector: string): Promise<Field | undefined> {
  return inPage(tab, fieldAt, selector);
}

export function isSameValue(actual: string, value: string): boolean {
  return whole(value).test(plain(actual).trim());
}

function whole(value: string): RegExp {
  return isPhrase(value) ? new RegExp(`^${patternOf(value).source}$`, 'iu') : /^$/;
}

export const fieldHolds: Checker<'field-holds'> = {
  failsOnAbsence: true,
  needsAnswers: true,

  async check({ selector, label, role, value, wrong }, trial) {
    const played = await trial.play();
    let field = await readField(played.page.tab, selector);
    const isRight = () => field !== undefined && isSameValue(field.value, value);
    if (!isRight() && (await played.page.aftermath('hurry'))) field = await readField(played.page.tab, selector);
    if (isRight()) return 'holds';
    if ((await ifFinished('fails', played, trial)) === 'unknown') return 'unknown';
    if (!field) throw new Missing('control', { action: 'focus', selector, label, role });
    return isSameValue(field.value, wrong) ? 'fails' : 'unknown';
  },

  write(expectation, script) {
    const { value } = expectation;
    const after = [
      comment(`It should hold: ${value || 'nothing'}`),
      `await expect.poll(() => valueOf(${script.locate(expectation)})).toMatch(${String(whole(value))});`,
    ];
    return { imports: ["import type { Locator } from '@playwright/test';"], after, helpers: [VALUE_IN_TEST] };
  },
};

/** Runs in the page. `VALUE_IN_TEST` must read the same. */
function fieldAt(kit: Kit, selector: string): Field | undefined {
  const field = kit.resolve(selector) as HTMLInputElement | undefined;
  if (!field) return undefined;
  if (field.matches('[type=password]')) return { kind: 'password', value: '' };
  if (field.matches('[type=checkbox], [type=radio], [aria-checked]'))
    return { kind: 'tick', value: field.checked || field.ariaChecked === 'true' ? 'checked' : 'unchecked' };
  if (field.matches('select'))
    return { kind: 'text', value: Array.from(field.querySelectorAll(':checked'), (one) => one.textContent).join(', ') };
  if (field.matches('input, textarea')) return { kind: 'text', value: field.value };
  const isDrawn =
    field.isContentEditable || field.matches('[role=combobox], [role=textbox], [role=spinbutton], output');
  return { kind: isDrawn ? 'text' : 'none', value: field.innerText };
}

const VALUE_IN_TEST = String.raw`/** What a field holds, as a user would say it. */
async function valueOf(locator: Locator) {
  const value = await locator.evaluate((field: HTMLInputElement) => {
    if (field.matches('[type=checkbox], [type=radio], [aria-checked]'))
      return field.checked || field.ariaChecked === 'true' ? 'checked' : 'unchecked';
    if (field.matches('select')) return Array.from(field.querySelectorAll(':checked'), (one) => one.textContent).join(', ');
    return field.matches('input, textarea') ? field.value : field.innerText;
  });
  return value.normalize('NFKC').replace(/\p{Cf}/gu, '').trim();
}`;
