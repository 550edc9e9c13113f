import { messageOf } from '../../base/setup-error.js';
import type { PersonaOutcome, Seating } from '../outcome.js';
import { Diary } from './diary.js';
import { playProgram } from './text/play-program.js';
import { playWeb } from './web/play-web.js';

/** Plays as a persona with no model. The same seed makes the same moves, and nothing is said of how it felt. */
export async function playAlone(seating: Seating): Promise<PersonaOutcome> {
  const { expedition, context } = seating;
  const diary = new Diary(seating);
  seating.keepPartial(() => diary.outcome());
  try {
    await (expedition ? playWeb(seating, expedition, diary) : playProgram(seating, diary));
  } catch (error) {
    if (!seating.signal.aborted) throw error;
    context.log.debug(`${seating.persona.name} was stopped: ${messageOf(error)}`);
  }
  await diary.saveTranscript();
  return diary.outcome();
}
