import type { ElementRef } from '../../findings/step.js';

/** One thing that a form asks for. A group of radio buttons is one field, which stands for its first choice. */
export interface Field extends ElementRef {
  /** The input's `type`, or `textarea`, `select`, or `listbox` for a drawn drop-down that awaits a choice. */
  type: string;
  /** Its `name` and `id`. */
  name: string;
  autocomplete: string;
  inputMode: string;
  placeholder: string;
  /** It already has a value, or is ticked. */
  isFilled: boolean;
  isRequired: boolean;
  /** It is meant to take HTML or Markdown. */
  takesMarkup: boolean;
  pattern: string;
  min: string;
  max: string;
  step: string;
  minLength: number;
  /** Negative if there is no limit. */
  maxLength: number;
  accept: string;
  /** The texts of the options that can be chosen, without the prompt. */
  options: string[];
}

/** A `form` element, or fields that act as one. */
export interface Form {
  selector: string;
  /** The same wherever this form appears, whatever it holds. */
  identity: string;
  isSearch: boolean;
  /** Where it says that it is sent, as a path and query. */
  action: string;
  /** The heading or label that introduces it. */
  title: string;
  /** It asks for confirmation, or declares that it deletes. */
  warns: boolean;
  fields: Field[];
  /** Without one, Enter submits. */
  submit?: ElementRef | undefined;
}
