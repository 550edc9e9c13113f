import { z } from 'zod';
import { groupBy } from '../base/group.js';
import { oneLine, truncate } from '../base/text.js';
import { SEVERITIES } from '../findings/finding.js';
import { fitting, paragraphs, section } from '../model/fence.js';
import type { Share } from '../model/share.js';
import { haltedBy } from '../model/stop.js';
import { repositoryTools } from '../source/repository-tools.js';
import { batched, halving, inLanes } from './batches.js';
import { historyOf, showOthers, showRelated, showUnit } from './briefing/code.js';
import { showPriorsNear } from './earlier-findings.js';
import type { Progress } from './progress.js';
import { INVESTIGATE, INVESTIGATE_WITH_PROBES } from './prompts.js';
import type { Trial } from './prover.js';
import { ask, missingFrom } from './session.js';
import type { ReviewSession } from './session.js';
import type { Candidate } from './survey.js';
import { draftOf, objectionTo, verdictSchema } from './verdict.js';
import type { Draft } from './verdict.js';

const MOST_AT_ONCE = 3;
const MOST_TURNS = 6;
const MOST_TURNS_WITH_PROBES = 10;
const LONGEST_CLAIM = 600;
const OTHERS_ROOM = 3000;

interface Labelled extends Candidate {
  id: string;
}

/** The sceptical pass: one conversation for each unit's candidates, the gravest first. */
export async function investigate(
  session: ReviewSession,
  progress: Progress,
  candidates: readonly Candidate[],
  share: Share,
) {
  const ranked = candidates
    .toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .map((candidate) => ({ ...candidate, id: progress.nextLabel() }));

  async function judge(batch: readonly Labelled[]) {
    const ids = batch.map(({ id }) => id);
    const { prover } = session;
    const probing = prover ? [prover.tool(new Map(batch.map(({ id, task }) => [id, task.unit])))] : [];
    let objected = false;
    const reply = await ask(session, {
      part: 'investigate',
      about: { suspicions: batch.map(showCandidate) },
      share,
      system: prover ? INVESTIGATE_WITH_PROBES : INVESTIGATE,
      prompt: await promptFor(session, progress, batch, ranked),
      tools: [...repositoryTools(session.change), ...probing],
      answer: {
        name: 'report_verdicts',
        description: 'Gives one verdict for each suspicion to check.',
        input: z.object({ verdicts: z.array(verdictSchema) }),
        check({ verdicts }) {
          const missing = missingFrom(verdicts, ids);
          if (missing || objected) return missing;
          const objections = verdicts.flatMap((verdict) => objectionTo(session, verdict) ?? []);
          objected = objections.length > 0;
          return objections.join('\n') || undefined;
        },
      },
      maxTurns: prover ? MOST_TURNS_WITH_PROBES : MOST_TURNS,
    });
    if ('stop' in reply) return reply;

    for (const { id, task, sameAs: suspected } of batch) {
      const { verdict, defect, sameAs } = reply.answer.verdicts.find((each) => each.id === id) ?? {};
      // With more turns it might have told, so the next round asks again.
      if (verdict === 'cannot-tell' && share.left.turns === 0) {
        task.halt = haltedBy('turns');
        continue;
      }
      const draft =
        verdict === 'confirmed' && defect ? afterTrial(draftOf(session, defect), prover?.trialOf(id)) : undefined;
      // Lines that were examined before can still break because of what happened around them.
      const provoked = (task.neighbourChanged || task.novelty === 'trimmed') && defect?.fromLatestPush !== false;
      if (draft && !progress.sawAgain(sameAs, draft.severity))
        progress.confirmed.push({ id, task, draft, provoked, sameAs: sameAs || suspected });
      progress.settled(task);
    }
    return undefined;
  }

  const batches = [...groupBy(ranked, ({ task }) => task).values()].flatMap((own) => batched(own, MOST_AT_ONCE));
  await inLanes(session, batches, (batch) =>
    halving(batch, judge, (unsettled, halt) => unsettled.forEach(({ task }) => (task.halt = halt))),
  );
}

/** A probe that passes outweighs the model's word. One that fails takes the place of the model's account. */
function afterTrial(draft: Draft | undefined, trial: Trial | undefined): Draft | undefined {
  if (!draft || trial?.outcome === 'refuted') return undefined;
  return trial?.outcome === 'reproduced'
    ? { ...draft, proof: 'reproduced', probe: trial.probe, evidence: undefined }
    : draft;
}

async function promptFor(
  session: ReviewSession,
  progress: Progress,
  batch: readonly Labelled[],
  all: readonly Labelled[],
) {
  const tasks = [...new Set(batch.map(({ task }) => task))];
  const units = tasks.map(({ unit }) => unit);
  const others = all.filter((candidate) => !batch.includes(candidate)).map(showCandidate);
  return paragraphs(
    await session.briefing.about(units.map(({ path }) => path)),
    showPriorsNear(session, progress.priors, units),
    section('Suspicions that others are checking, for sameAs only:', fitting(others, OTHERS_ROOM).join('\n')),
    showOthers(session, units),
    await showRelated(session, units, progress.tasks),
    section('The changed unit:', units.map((unit) => showUnit(unit)).join('\n\n')),
    ...tasks.map(historyOf).map((history) => history && `This unit ${history}`),
    section('The suspicions to check:', batch.map(showCandidate).join('\n')),
  );
}

function showCandidate({ id, location, claim }: Labelled): string {
  return `${id} (${location.path}:${location.line}): ${truncate(oneLine(claim), LONGEST_CLAIM)}`;
}
