/** Ends a replay on a site that does not have the page, or the control, that the steps need. */
export class Missing extends Error {
  readonly what: 'page' | 'control';

  constructor(what: Missing['what']) {
    super(`the ${what} does not exist`);
    this.what = what;
  }
}
