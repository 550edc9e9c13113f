import { count } from '../../base/text.js';
import type { Model } from '../../model/model.js';
import type { Share } from '../../model/share.js';
import { openTextDriver } from '../drivers/text-driver.js';
import { openWebDriver } from '../drivers/web-driver.js';
import type { PersonaOutcome, Seating } from '../outcome.js';
import { hasFinished } from '../sitting.js';
import { shareForPlay } from './allowance.js';
import { Diary } from './diary.js';
import { PlayConversation } from './play-conversation.js';
import type { Ending, ModelAccess } from './play-conversation.js';
import { Player } from './player.js';
import { askForReport } from './report.js';
import { fromNotes, fromReport } from './conclusions.js';
import type { Conclusions } from './conclusions.js';
import { Transcript } from './transcript.js';

/** Lets a model play as the persona, and then report. It throws only if the app or program cannot be started. */
export async function playWithModel(seating: Seating, model: Model, given: Share): Promise<PersonaOutcome> {
  const { persona, context } = seating;
  const share = given.share({ deadline: seating.deadline });
  const diary = new Diary(seating);
  const player = new Player(seating, seating.expedition ? openWebDriver(seating) : openTextDriver(seating), diary);
  const attempt = context.journal.begin(`model-${persona.name}`, { actions: seating.actions });
  const access = { model, share, attempt, transcript: new Transcript() };
  const files: Pick<PersonaOutcome, 'video' | 'transcript'> = {};
  let ending: Ending = { stop: 'cancelled' };
  let conclusions: Conclusions | undefined;
  const outcome = (): PersonaOutcome => ({
    persona: persona.name,
    ...ending,
    actions: diary.actions,
    path: diary.deeds.map(({ action, screenshot }) => ({ action, screenshot })),
    notes: diary.notes.map(({ proved: _proved, isFiled: _isFiled, ...note }) => note),
    ...withFailure(conclusions ?? fromNotes(diary, seating), player),
    usage: share.usage,
    ...files,
  });
  seating.keepPartial(outcome);

  try {
    const forPlay = shareForPlay(share, context.clock.now());
    const played = await new PlayConversation(player, { ...access, share: forPlay }).run().finally(async () => {
      Object.assign(files, await player.driver.close());
    });
    // Until the report is made, a run that is stopped must not read as finished.
    ending = { ...ending, quit: played.quit };
    ({ ending, conclusions } = await review(seating, diary, played, access));
  } finally {
    attempt.end(hasFinished(ending) ? 'passed' : 'stopped', { stop: ending.stop, error: ending.error });
    if (context.settings.transcripts) {
      const path = `transcripts/${persona.name}.txt`;
      await context.saveFile(path, context.secrets.redact(access.transcript.text));
      files.transcript = path;
    }
  }
  return outcome();
}

function withFailure(conclusions: Conclusions, { failure }: Player): Conclusions {
  return failure ? { ...conclusions, findings: [failure, ...conclusions.findings] } : conclusions;
}

async function review(
  seating: Seating,
  diary: Diary,
  played: Ending,
  access: ModelAccess,
): Promise<{ ending: Ending; conclusions?: Conclusions }> {
  const isWhole = hasFinished(played);
  // A model that never played has no feelings to report.
  if (played.stop === 'cancelled' || (!isWhole && diary.actions === 0)) return { ending: played };
  const { answer, stop, error } = await askForReport(seating, diary, played, access);
  if (!answer || stop !== 'answered') {
    const cause = isWhole && stop !== 'answered' ? { stop, error } : played;
    const why =
      cause.stop === 'no-answer' && isWhole ? 'The report did not fit its schema, even after a repair.' : cause.error;
    return { ending: { ...played, stop: cause.stop, error: `${why} Its notes are unreviewed.` } };
  }
  const { dropped, ...conclusions } = fromReport(answer, diary, seating);
  if (dropped.length > 0) {
    access.attempt.record('findings-dropped', { reasons: dropped });
    seating.context.log.debug(
      `${seating.persona.name}: ${count(dropped.length, 'finding')} dropped (${dropped.join(', ')}).`,
    );
  }
  return { ending: played, conclusions };
}
