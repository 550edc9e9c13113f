import { z } from 'zod';
import { listSome, oneLine, truncate } from '../../base/text.js';
import { criterionSchema } from '../../findings/review.js';
import type { Criterion } from '../../findings/review.js';
import { fitting, paragraphs, section } from '../../model/fence.js';
import type { Share } from '../../model/share.js';
import type { Halt } from '../../model/stop.js';
import { repositoryTools } from '../../source/repository-tools.js';
import { nameOf, showUnit } from '../briefing/code.js';
import { unfamiliarUnits } from '../earlier-findings.js';
import { JUDGE_CRITERIA } from '../prompts.js';
import { ask, missingFrom } from '../session.js';
import type { ReviewSession } from '../session.js';
import { askedMark, basisOf, judgedMark, marksOfJudgement, recallJudgement } from './memory.js';
import type { Judgement, Wanted } from './memory.js';
import { gatherCriteria } from './wanted.js';

const CODE_ROOM = 60_000;
const OUTLINE_ROOM = 2000;
const MOST_TURNS = 4;
const MOST_IN_BASIS = 5;
const LONGEST_REASON = 300;

const verdictSchema = z.object({
  id: z.string().describe('Such as A1'),
  reason: z.string().describe('One sentence for the author. Name code by function or file, not by unit id'),
  verdict: criterionSchema.shape.verdict,
  units: z.array(z.string()).default([]).describe('The ids of the units that it rests on'),
});

export interface Judged {
  criteria: Criterion[];
  unread: string[];
  marks: string[];
  halt?: Halt;
}

interface Item {
  id: string;
  wanted: Wanted;
  judgement?: Judgement & { reason?: string };
}

/** What stands for the criteria until they have been judged. */
export function unjudged({ briefing }: ReviewSession): Judged {
  const unread = briefing.text || briefing.failure ? ['the description and its linked issues'] : [];
  return { criteria: [], unread, marks: [] };
}

/** For a shard that does not judge: the marks that still hold, since the one that does may be absent from the merge. */
export async function leftToLead(session: ReviewSession): Promise<Judged> {
  const { units, known, briefing, context } = session;
  const none = { criteria: [], unread: [], marks: [] };
  if (!briefing.text || known.size === 0) return none;
  const { wanted, marks } = await gatherCriteria(session, briefing.text);
  // Otherwise the lead judges anew, and an old verdict must not stand beside the new one.
  if (context.settings.full || !known.has(judgedMark(units))) return { ...none, marks };
  const verdictMarks = wanted.flatMap((one) => {
    const judgement = recallJudgement(one, units, known);
    return judgement ? marksOfJudgement(one, judgement) : [];
  });
  return { ...none, marks: [...marks, ...verdictMarks, judgedMark(units)] };
}

export async function judgeCriteria(session: ReviewSession, share: Share): Promise<Judged> {
  const { units, known, briefing, context } = session;
  if (!briefing.text) return unjudged(session);
  const { wanted, unread, marks, halt: notPicked } = await gatherCriteria(session, briefing.text, share);
  const items: Item[] = wanted.map((one, index) => ({
    id: `A${index + 1}`,
    wanted: one,
    judgement: context.settings.full ? undefined : recallJudgement(one, units, known),
  }));
  const open = items.filter(({ judgement }) => !judgement || !known.has(judgedMark(units)));
  const halt = open.length > 0 && units.length > 0 ? await judge(session, open, share) : undefined;
  // A verdict on an earlier state of the change must not pass for one on this state.
  if (halt || units.length === 0) for (const item of open) item.judgement = undefined;

  const verdictMarks = items.flatMap((item) => (item.judgement ? marksOfJudgement(item.wanted, item.judgement) : []));
  return {
    criteria: items.map((item) => criterionOf(item, halt?.error ?? 'The change has no code to review.')),
    unread,
    marks: [...marks, ...verdictMarks, ...(verdictMarks.length > 0 ? [judgedMark(units)] : [])],
    halt: halt ?? notPicked,
  };
}

/** Where every criterion was judged before, only the code that has changed since is shown. */
async function judge(session: ReviewSession, items: readonly Item[], share: Share): Promise<Halt | undefined> {
  const { units, known } = session;
  const isUpdate = items.every(({ wanted }) => known.has(askedMark(wanted))) && !session.context.settings.full;
  const earlierBasis = items.flatMap(({ wanted, judgement }) => (judgement ? [] : basisOf(wanted, units, known)));
  const chosen = isUpdate ? [...new Set([...unfamiliarUnits(session), ...earlierBasis])] : units;
  const code = fitting(
    chosen.map((unit) => showUnit(unit, `U${units.indexOf(unit) + 1}`)),
    CODE_ROOM,
  );
  const paths = code.length < units.length ? session.change.files.map(({ path }) => path) : [];
  const ids = items.map(({ id }) => id);
  const lines = items.map(
    ({ id, wanted, judgement }) => `${id}${judgement ? ` [was ${judgement.verdict}]` : ''}: ${wanted.text}`,
  );

  const reply = await ask(session, {
    part: 'criteria',
    about: { criteria: items.length },
    share,
    system: JUDGE_CRITERIA,
    prompt: paragraphs(
      section('Only part of the change is shown. Its files include:', fitting(paths, OUTLINE_ROOM).join('\n')),
      section(
        isUpdate ? 'What the latest push changed, and what verdicts that may no longer hold rested on:' : 'The change:',
        code.join('\n\n'),
      ),
      section('The criteria:', lines.join('\n')),
      isUpdate && items.some(({ judgement }) => judgement)
        ? 'Keep a verdict in brackets unless the latest push changes it.'
        : '',
    ),
    tools: repositoryTools(session.change),
    answer: {
      name: 'report_criteria',
      description: 'Gives one verdict for each criterion.',
      input: z.object({ verdicts: z.array(verdictSchema) }),
      check: ({ verdicts }) => missingFrom(verdicts, ids),
    },
    maxTurns: MOST_TURNS,
  });
  if ('stop' in reply) return reply;

  for (const { id, verdict, reason, units: labels } of reply.answer.verdicts) {
    const item = items.find((each) => each.id === id);
    if (!item) continue;
    const cited = labels.flatMap((label) => units[Number(/\d+/.exec(label)?.[0]) - 1] ?? []);
    const kept = item.judgement?.verdict === verdict ? item.judgement.basis : [];
    item.judgement = { verdict, reason, basis: [...new Set([...kept, ...cited])].slice(0, MOST_IN_BASIS) };
  }
  return undefined;
}

function criterionOf({ wanted, judgement }: Item, whyNot: string): Criterion {
  if (!judgement) return { ...wanted, verdict: 'cannot-tell', reason: `Not judged. ${whyNot}` };
  const { verdict, basis, reason } = judgement;
  const from = basis.length > 0 ? `, from ${listSome(basis.map((unit) => `\`${nameOf(unit)}\``))}` : '';
  return {
    ...wanted,
    verdict,
    reason: truncate(oneLine(reason ?? `Judged in an earlier round${from}.`), LONGEST_REASON),
  };
}
