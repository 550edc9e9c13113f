import { z } from 'zod';
import { groupBy } from '../base/group.js';
import { SEVERITIES } from '../findings/finding.js';
import type { Location, Severity } from '../findings/finding.js';
import { paragraphs, section } from '../model/fence.js';
import type { Share } from '../model/share.js';
import { batched, halving, inLanes } from './batches.js';
import { historyOf, showOthers, showRelated, showUnit } from './briefing/code.js';
import { showPriorsNear } from './earlier-findings.js';
import { placeOf } from './place.js';
import type { Progress } from './progress.js';
import { SURVEY } from './prompts.js';
import { ask } from './session.js';
import type { ReviewSession } from './session.js';
import type { Task } from './tasks.js';
import { inFileOrder } from './units/unit.js';

const MOST_UNITS = 16;
/** A change with more units than the turns allow gets fuller batches, up to this. */
const MOST_UNITS_WHEN_SHORT = 24;
/** Up to so many batches are all likely to be read, so their order matters less than what each holds. */
const FEW_BATCHES = 4;
const BATCH_ROOM = 24_000;
/** Only an answer that code turns down takes more than one. */
const MOST_TURNS = 3;

const suspicionSchema = z.object({
  unit: z.string().describe('Such as U1'),
  line: z.number(),
  quote: z.string().describe("The unit's line that causes it, exactly, without number or sign"),
  claim: z.string().describe('What goes wrong, and when'),
  severity: z.enum(SEVERITIES),
  sameAs: z.string().nullish().describe('Only if earlier findings are listed: the id of the one that this repeats'),
});
type Suspicion = z.infer<typeof suspicionSchema>;

/** A suspicion whose quote stands in the code. */
export interface Candidate {
  task: Task;
  location: Location;
  claim: string;
  severity: Severity;
  sameAs?: string;
}

/** Has the model read these units, riskiest first, until the share is spent or the clock passes `lastStart`. */
export async function survey(
  session: ReviewSession,
  progress: Progress,
  pending: readonly Task[],
  { share, lastStart }: { share: Share; lastStart: number },
): Promise<Candidate[]> {
  const found = new Map<Task, Candidate[]>();

  async function read(batch: readonly Task[]) {
    const shown = batch.toSorted((a, b) => inFileOrder(a.unit, b.unit));
    const taskOf = ({ unit }: Suspicion) => shown[Number(/\d+/.exec(unit)?.[0]) - 1];
    const locate = (suspicion: Suspicion) => {
      const task = taskOf(suspicion);
      const place = task && placeOf(session, { ...suspicion, path: task.unit.path }, task.unit);
      return place && { ...suspicion, sameAs: suspicion.sameAs ?? undefined, task, location: place.location };
    };
    let objected = false;
    const reply = await ask(session, {
      part: 'survey',
      about: { units: shown.map(({ unit }) => `${unit.path}:${unit.startLine}`) },
      share,
      system: SURVEY,
      prompt: await promptFor(session, progress, shown),
      tools: [],
      answer: {
        name: 'report_suspicions',
        description: 'Ends the review of these units.',
        input: z.object({ suspicions: z.array(suspicionSchema) }),
        check({ suspicions }) {
          const lost = suspicions.flatMap((suspicion, index) => (locate(suspicion) ? [] : index + 1));
          if (objected || lost.length === 0) return undefined;
          objected = true;
          return `The quote of suspicion ${lost.join(', ')} is not in its unit. Send the whole list again, with exact quotes.`;
        },
      },
      maxTurns: MOST_TURNS,
    });
    if ('stop' in reply) return reply;

    const candidates = reply.answer.suspicions
      .flatMap((suspicion) => locate(suspicion) ?? [])
      .filter(({ sameAs, severity }) => !progress.sawAgain(sameAs, severity));
    for (const task of batch) {
      const own = candidates.filter((candidate) => candidate.task === task);
      found.set(task, own);
      progress.surveyed(task, own.length);
    }
    return undefined;
  }

  const batches = batchesOf(pending, share.left.turns);
  await session.related(batches.slice(0, share.left.turns).flatMap((batch) => batch.map(({ unit }) => unit)));
  let spent = false;
  await inLanes(session, batches, async (batch) => {
    if (spent || (found.size > 0 && session.context.clock.now() > lastStart)) return;
    await halving(batch, read, (unread, halt) => (spent = progress.notSurveyed(unread, halt) || spent));
  });
  return pending.flatMap((task) => found.get(task) ?? []);
}

/** Riskiest first. In a small change a file's units stay together, and no call is left with the scraps. */
function batchesOf(pending: readonly Task[], turns: number): Task[][] {
  const cut = (tasks: readonly Task[], size: number) =>
    batched(tasks, size, BATCH_ROOM, ({ unit }) => unit.text.length);
  const byRisk = cut(pending, Math.min(Math.max(MOST_UNITS, Math.ceil(pending.length / turns)), MOST_UNITS_WHEN_SHORT));
  if (byRisk.length > Math.min(FEW_BATCHES, turns)) return byRisk;
  const together = [...groupBy(pending, ({ unit }) => unit.path).values()].flat();
  const byFile = cut(together, Math.ceil(pending.length / byRisk.length));
  return byFile.length > byRisk.length ? byRisk : byFile;
}

async function promptFor(session: ReviewSession, { tasks, priors }: Progress, batch: readonly Task[]): Promise<string> {
  const units = batch.map(({ unit }) => unit);
  const histories = batch.flatMap((task, index) => {
    const history = session.context.settings.full ? '' : historyOf(task);
    return history ? `U${index + 1} ${history} Report only what follows from that.` : [];
  });
  return paragraphs(
    await session.briefing.about(units.map(({ path }) => path)),
    showPriorsNear(session, priors, units),
    showOthers(session, units),
    await showRelated(session, units, tasks),
    section('The units to review:', units.map((unit, index) => showUnit(unit, `U${index + 1}`)).join('\n\n')),
    histories.join('\n'),
  );
}
