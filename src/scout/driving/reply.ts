import { truncate } from '../../base/text.js';
import { withSecretsMasked } from '../sign-in/masking.js';
import type { Driver } from './driver.js';
import { ROOM } from './snapshot/observer.js';
import type { Observation } from './snapshot/observer.js';

const LONGEST_NOTES = 1600;

/** What a tool answers. */
export interface Reply {
  text: string;
  /** A PNG. */
  image?: Uint8Array | undefined;
  isUnchanged?: boolean | undefined;
  /** Part of what was asked could not be done. */
  isError?: boolean | undefined;
  /** It was not allowed, so none of it was done. */
  isRefused?: boolean | undefined;
}

/** What happened in a step, and then what it changed on the screen. */
export async function replyAfter(driver: Driver, notes: readonly string[], room = ROOM): Promise<Reply> {
  const told = truncate(driver.expedition.context.secrets.redact(notes.join('\n')), LONGEST_NOTES);
  if (!driver.isOpen) return { text: told || 'The browser stopped. Navigate to go on.' };
  const seen = await driver.observer.changes(driver.page.tab, Math.max(room - told.length - 1, room / 2));
  const reply = await replyWith(driver, seen);
  return { ...reply, text: [told, reply.text].filter(Boolean).join('\n') };
}

/** A page with next to nothing to read, such as a canvas, comes with its picture. */
export async function replyWith(driver: Driver, { text, isSparse, isUnchanged }: Observation): Promise<Reply> {
  return { text, isUnchanged: isUnchanged && !isSparse, image: isSparse ? await screenshotOf(driver) : undefined };
}

export function screenshotOf({ page, expedition }: Driver): Promise<Uint8Array> {
  return withSecretsMasked(page.tab, expedition.context.secrets, () => page.tab.screenshot());
}
