import type { Action } from '../../browser/actions.js';
import type { Tab } from '../../browser/tab.js';
import type { ElementRef } from '../../findings/step.js';
import type { Submission } from '../faults/attempt.js';
import type { Field, Form } from './form.js';
import { fileFor, fittingValues, namesOf, unfittingValue } from './values.js';

const PATTERN_MS = 3000;
const CHOICES = /^(?:checkbox|radio|select|listbox|file|range)$/;
const CONSENT = /\b(?:agree|accept|terms|consent|confirm|acknowledge|understand)\b/;

/** The ways to fill one form. */
export interface Fillings {
  valid: Action[];
  /** Missing if there is nothing to leave out. */
  empty?: Action[] | undefined;
  /** Missing if the form states no limits. */
  invalid?: Action[] | undefined;
}

export async function fillingsFor(tab: Tab, { fields }: Form): Promise<Fillings> {
  const offers = fields.map((field) => ({ pattern: field.pattern, values: fittingValues(field) }));
  // A page's pattern may take any time to run, so it runs in the page.
  const values = await tab.evaluate(firstMatches, offers, PATTERN_MS);
  // Key presses go first, because a replay takes what comes before one as the way to the form.
  const valid = [
    ...fields.filter(({ type }) => type === 'listbox').flatMap(chooseFirst),
    ...fields.flatMap((field, at) => fill(field, values[at] ?? '')),
  ];
  const typed = fields.filter(isTyped);
  const wrong = typed.flatMap((field) => typing(field, unfittingValue(field)));
  return {
    valid,
    empty: typed.length > 0 ? typed.flatMap((field) => typing(field, field.isFilled ? '' : undefined)) : undefined,
    invalid: wrong.length > 0 ? withReplaced(valid, wrong) : undefined,
  };
}

/** The steps, with others in place of those for the same fields. */
export function withReplaced(steps: readonly Action[], others: readonly Action[]): Action[] {
  const fieldOf = (step: Action) => ('selector' in step ? step.selector : undefined);
  return [...steps.filter((step) => !others.some((other) => fieldOf(other) === fieldOf(step))), ...others];
}

/** A click on the button or, without one, Enter in the last field that takes it. */
export function submissionOf({ submit, fields }: Form, inputs: Action[]): Submission {
  if (submit) return { inputs, submit: { action: 'click', ...submit } };
  const last = fields.filter((field) => isTyped(field) && field.type !== 'textarea').slice(-1);
  const focus = last.map((field): Action => ({ action: 'focus', ...refOf(field) }));
  return { inputs: [...inputs, ...focus], submit: { action: 'press', key: 'Enter' } };
}

export function typing(field: Field, value: string | undefined): Action[] {
  return value === undefined ? [] : [{ action: 'fill', ...refOf(field), value }];
}

function isTyped({ type }: Field): boolean {
  return !CHOICES.test(type);
}

function fill(field: Field, value: string): Action[] {
  const { type, isFilled, isRequired, options } = field;
  // What the app put there is valid. Plain text is still replaced, so that there is something to save.
  if (isFilled && !/^(?:text|textarea|search)$/.test(type)) return [];
  if (isTyped(field)) return typing(field, value);
  if (type === 'file') return [{ action: 'upload', ...refOf(field), file: fileFor(field) }];
  if (type === 'select') return options.slice(0, 1).map((option) => ({ action: 'select', ...refOf(field), option }));
  const isWanted = type === 'radio' || (type === 'checkbox' && (isRequired || CONSENT.test(namesOf(field))));
  return isWanted ? [{ action: 'check', ...refOf(field), checked: true }] : [];
}

/** Its options exist only while it is open. The arrow opens it on the first, as ARIA's pattern has it. */
function chooseFirst(field: Field): Action[] {
  return [
    { action: 'focus', ...refOf(field) },
    { action: 'press', key: 'ArrowDown' },
    { action: 'press', key: 'Enter' },
  ];
}

function refOf({ selector, label, role }: Field): ElementRef {
  return { selector, label, ...(role && { role }) };
}

/** Runs in the page. */
function firstMatches(offers: { pattern: string; values: string[] }[]): (string | undefined)[] {
  const input = document.createElement('input');
  return offers.map(({ pattern, values }) => {
    const fits = (value: string) => !Object.assign(input, { pattern, value }).validity.patternMismatch;
    return (pattern === '' ? undefined : values.find(fits)) ?? values[0];
  });
}
