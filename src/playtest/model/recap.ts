import { truncate } from '../../base/text.js';
import { fitting } from '../../model/fence.js';
import type { Deed, Diary } from './diary.js';

/** With less, a line does not tell what came of an action. */
const LEAST_LINE = 90;
/** An action that has a note is what the reader will want to check. */
const NOTED_WEIGHT = 4;

/** A line for each action, as far as the room goes. The oldest without a note go first. */
export function recapDeeds({ deeds, notes }: Pick<Diary, 'deeds' | 'notes'>, room: number): string {
  const noted = new Set(notes.map(({ action }) => deeds[action]));
  const weightOf = (deed: Deed) => (noted.has(deed) || deed === deeds[0] ? NOTED_WEIGHT : 1);
  const unit = Math.max(LEAST_LINE, room / deeds.reduce((sum, deed) => sum + weightOf(deed), 0));
  const lines = deeds.map((deed) => {
    // A ref is of no use once its page is gone.
    const line = `${deed.id} ${deed.action} → ${deed.result.replace(/ ?\[ref=e\d+\]/g, '')}`;
    return { deed, line: truncate(line, Math.floor(unit * weightOf(deed))) };
  });
  const byWorth = lines.toReversed().sort((a, b) => weightOf(b.deed) - weightOf(a.deed));
  const kept = new Set(
    fitting(
      byWorth.map(({ line }) => line),
      room,
    ),
  );
  const shown = lines.flatMap(({ line }) => (kept.has(line) ? line : []));
  const left = lines.length - shown.length;
  return [...(left > 0 ? [`(${left} older actions are left out)`] : []), ...shown].join('\n');
}

export function recapNotes({ notes }: Pick<Diary, 'notes'>, room: number): string {
  const each = Math.max(LEAST_LINE, Math.floor(room / notes.length));
  return notes
    .map(({ id, kind, by, action, text, proved, isFiled }) => {
      const marks = [
        by === 'engine' ? 'by the engine' : kind,
        `at a${action}`,
        proved && 'replayed',
        isFiled && 'filed',
      ];
      return `${id} (${marks.filter(Boolean).join(', ')}) ${truncate(text, each)}`;
    })
    .join('\n');
}
