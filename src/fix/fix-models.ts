import type { Model } from '../model/model.js';
import type { Share } from '../model/share.js';

/** The models of a fix, and what they may spend. */
export interface FixModels {
  /** Throws if there is no model. It is not called for a finding whose check passes. */
  open(): Promise<Model>;
  stronger: (() => Promise<Model>) | undefined;
  share: Share;
  /** Runs work that has its own time limits, and so does not count towards `max-minutes`. */
  untimed<T>(work: () => Promise<T>): Promise<T>;
}
