import { setTimeout as pause } from 'node:timers/promises';
import { isTooSoon, mayBeTransient } from '../github/failure.js';

/** Gives a write that timed out a moment to show up. */
const SETTLING_MS = 1500;
export const SPAM_CONTROL_MS = 5000;

/** GitHub may store a write and still answer 502, so a failed one is looked for before it is sent a second time. */
export async function createOnce(create: () => Promise<void>, isStored: () => Promise<boolean>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await create();
    } catch (error) {
      if (isTooSoon(error) && attempt === 1) {
        await pause(SPAM_CONTROL_MS);
        continue;
      }
      if (!mayBeTransient(error)) throw error;
      await pause(SETTLING_MS);
      if (await isStored()) return;
      if (attempt === 2) throw error;
    }
  }
}
