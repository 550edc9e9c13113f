import type { Step } from '../findings/step.js';
import type { Arrival, LoadingIndicator, PageEvents } from './page-events.js';

export interface NativeDialog {
  type: string;
  message: string;
  accepted: boolean;
}

/** What the browser itself was asked to show. */
export interface Prompts {
  dialogs: NativeDialog[];
  popups: number;
  /** The files' names. */
  downloads: string[];
  fileChoosers: number;
}

/** What one step caused, as plain data. */
export interface Reaction extends PageEvents, Prompts {
  /** The tab's address afterwards. */
  url: string;
  /** Present if the tab loaded another document or tried to, or stopped answering. */
  navigation?: Arrival | undefined;
  blank: boolean;
  indicator?: LoadingIndicator | undefined;
}

export type Hitch = 'missing' | 'hidden' | 'disabled' | 'covered' | 'refused' | 'no-keyboard';

/** The step's element could not be found or operated. */
export class StepFailed extends Error {
  readonly step: Step;
  readonly why: Hitch;

  constructor(step: Step, why: Hitch, detail?: string) {
    super(
      `Could not ${step.action} ${'selector' in step ? step.selector : 'the page'}: ${detail ?? (why === 'no-keyboard' ? 'the keyboard does not reach it' : `it is ${why}`)}`,
    );
    this.step = step;
    this.why = why;
  }
}
