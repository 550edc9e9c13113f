import { list } from './markup.js';
import { read } from './widgets.js';

export const SPINNER = '<p><span class="spinner"></span> Loading…</p>';
export const NOT_LOADED = '<p role="alert">Sorry, this could not be loaded. Please try again.</p>';

/** The markup of a list from the API, or of the reason why there is none. */
export const listFrom = (path) =>
  read(path).then((items) => (items.length > 0 ? list(items) : '<p>Nothing here yet.</p>'), () => NOT_LOADED);
