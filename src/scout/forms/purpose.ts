import { hazardOf } from '../frontier/link-safety.js';
import type { Hazard } from '../frontier/link-safety.js';
import type { Field, Form } from './form.js';
import { namesOf } from './values.js';

const SIGN_IN = /\b(?:log|sign)[ -]?(?:in|on)\b/i;
const ASKS_TO_CONFIRM = /\btype\b.{0,60}\b(?:delete|to confirm)\b/i;
const COMPOSES = /^(?:send|add|post|comment|reply|ask|go)\b|^\P{L}*$/iu;
const SAVES = /^(?:save|apply|ok|done)\b/i;

/** Why a form must not be submitted. `route` is its page's, to which a form with no action is sent. */
export function hazardOfForm({ action, submit, title, warns, fields }: Form, route: string): Hazard | undefined {
  const choices = fields.flatMap(({ type, label, options }) => (type === 'radio' ? [label] : options.slice(0, 1)));
  const acts = warns || fields.some(({ label }) => ASKS_TO_CONFIRM.test(label));
  const own = hazardOf(action || route, { text: submit?.label ?? '', acts });
  return own ?? [title, ...choices].map((text) => hazardOf('/', { text, acts: false })).find(Boolean);
}

/** One box for a message or a list's next entry. With nothing in it, there is plainly nothing to send. */
export function isComposer(form: Form): boolean {
  const [only, second] = textsOf(form);
  const isAlone = form.fields.every(
    (field) => field === only || /^(?:checkbox|radio|select|listbox|file)$/.test(field.type),
  );
  if (!only || second || !isAlone || only.isRequired) return false;
  return only.label === only.placeholder || COMPOSES.test(form.submit?.label ?? '');
}

/** It saves changes to what it came filled with, which comes to the same if done twice. */
export function editsRecord(form: Form): boolean {
  return SAVES.test(form.submit?.label ?? '') && textsOf(form).some(({ isFilled }) => isFilled);
}

export function isWizardStep({ submit }: Form): boolean {
  return /^(?:save (?:and|&) )?(?:next|continue|proceed)\b(?! editing)/i.test(submit?.label ?? '');
}

function textsOf({ fields }: Form): Field[] {
  return fields.filter(({ type }) => type === 'text' || type === 'textarea');
}

/** It asks for a password that exists, so each submit is a guess that may lock an account. */
export function checksPassword({ fields, submit, title }: Form): boolean {
  const passwords = fields.filter(({ type }) => type === 'password');
  if (passwords.some((field) => /\b(?:current|old|existing)\b/.test(namesOf(field)))) return true;
  if (SIGN_IN.test(submit?.label ?? '')) return true;
  const [only, second] = passwords;
  if (!only || second || /\bnew\b/.test(namesOf(only))) return false;
  return !/\b(?:sign ?up|register|create|join)\b/i.test(`${submit?.label} ${title}`);
}
