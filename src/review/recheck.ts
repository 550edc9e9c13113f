import { z } from 'zod';
import { fitting, paragraphs, section } from '../model/fence.js';
import type { Share } from '../model/share.js';
import { identify } from '../rounds/identity.js';
import { repositoryTools } from '../source/repository-tools.js';
import { batched, halving, inLanes } from './batches.js';
import { showRelated, showUnit } from './briefing/code.js';
import { namedEdits, showPrior, unfamiliarUnits, unitsAround } from './earlier-findings.js';
import type { Prior } from './earlier-findings.js';
import { placeOf } from './place.js';
import { RECHECK } from './prompts.js';
import { ask, missingFrom } from './session.js';
import type { ReviewSession } from './session.js';
import type { Task } from './tasks.js';
import type { Unit } from './units/unit.js';

const MOST_AT_ONCE = 4;
const MOST_TURNS = 4;
const CODE_ROOM = 24_000;
const LONGEST_COMMENT = 1200;

const verdictSchema = z.object({
  id: z.string(),
  reason: z.string().describe('What happens in the failing case now'),
  verdict: z.enum(['fixed', 'still-there', 'cannot-tell']),
  movedTo: z
    .object({ path: z.string(), line: z.number(), quote: z.string() })
    .nullish()
    .describe('If it is still there and no line was given: where'),
});

/** Asks about each earlier finding whose code has changed. Only a clear "fixed" closes one. */
export async function recheck(
  session: ReviewSession,
  due: readonly Prior[],
  tasks: readonly Task[],
  share: Share,
): Promise<void> {
  async function askAbout(batch: readonly Prior[]) {
    const units = [...new Set(batch.flatMap((prior) => likelyUnits(session, prior)))];
    const code = fitting(
      units.map((unit) => showUnit(unit)),
      CODE_ROOM,
    );
    const ids = batch.map(({ entry }) => entry.id);
    const reply = await ask(session, {
      part: 'recheck',
      about: { ids },
      share,
      system: RECHECK,
      prompt: paragraphs(
        section('The present code, as a diff against the base branch:', code.join('\n\n')),
        await showRelated(session, units.slice(0, code.length), tasks),
        section('The findings:', batch.map((prior) => showPrior(session, prior, LONGEST_COMMENT)).join('\n\n')),
      ),
      tools: repositoryTools(session.change),
      answer: {
        name: 'report_rechecks',
        description: 'Gives one verdict for each finding.',
        input: z.object({ verdicts: z.array(verdictSchema) }),
        check: ({ verdicts }) => missingFrom(verdicts, ids),
      },
      maxTurns: MOST_TURNS,
    });
    if ('stop' in reply) return reply;
    for (const prior of batch) {
      const verdicts = reply.answer.verdicts.filter(({ id }) => id === prior.entry.id);
      prior.fate = verdicts.every(({ verdict }) => verdict === 'fixed') ? 'gone' : 'stands';
      const movedTo = verdicts[0]?.movedTo;
      const location = movedTo && !prior.now ? placeOf(session, movedTo)?.location : undefined;
      if (!location) continue;
      prior.now = identify([{ ...prior.entry, title: '', location }], [], session.files)[0];
      prior.path = location.path;
    }
    return undefined;
  }

  await inLanes(session, batched(due, MOST_AT_ONCE), (batch) =>
    halving(batch, askAbout, (unanswered, halt) => unanswered.forEach((prior) => (prior.halt = halt))),
  );
}

/** Its own unit if that is known, and whatever changed where it may be or in the code that it names. */
function likelyUnits(session: ReviewSession, { entry, path, now }: Prior): Unit[] {
  const around = unitsAround(session, path, now?.location);
  const unfamiliar = unfamiliarUnits(session);
  const edited = around.filter((unit) => unfamiliar.includes(unit));
  const topLevel = unfamiliar.filter((unit) => unit.path === path && !unit.symbol);
  return [...(edited.length > 0 ? edited : around), ...topLevel, ...namedEdits(session, entry)];
}
