import type { Step } from '../../findings/step.js';

/** Ends a replay on a site that does not have the page, or the control, that the steps need. */
export class Missing extends Error {
  readonly what: 'page' | 'control';
  /** The step whose control it is. */
  readonly step: Step | undefined;

  constructor(what: Missing['what'], step?: Step) {
    super(`the ${what} does not exist`);
    this.what = what;
    this.step = step;
  }
}
