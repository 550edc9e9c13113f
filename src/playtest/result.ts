import { byImportance } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import { personaEnding } from '../findings/persona-words.js';
import type { PersonaRecord, PersonaStop } from '../findings/playtest.js';
import type { SourceOutcome, Stop } from '../findings/report.js';
import type { SourceResult } from '../findings/source-result.js';
import { tuneFindings } from '../findings/tuning.js';
import { reportStop } from '../model/stop.js';
import type { Expedition } from '../scout/expedition.js';
import type { SourceContext } from '../source/context.js';
import { judgeCriteria, mergeIssues, mergePraise, rankIssues } from './aggregate.js';
import type { Issue } from './aggregate.js';
import type { Brief } from '../settings/brief.js';
import { knownOpinions, lapsed } from './earlier.js';
import type { Plays } from './earlier.js';
import type { PersonaOutcome } from './outcome.js';
import { hasFinished } from './sitting.js';

export interface Standing extends Plays {
  context: SourceContext;
  brief: Brief;
  model: string | undefined;
  /** Absent for a text program. */
  base: Expedition | undefined;
  /** What the scout has reported in this run. */
  scouted: readonly Finding[];
}

export function issuesOf({ withModel = [], alone, context }: Standing): Issue[] {
  return mergeIssues([...withModel, ...alone], knownOpinions(context));
}

/** The result as it stands. Reading it changes nothing. */
export function resultOf(standing: Standing): SourceResult {
  const { context, brief, base, scouted, model } = standing;
  const outcomes = standing.withModel ?? standing.alone;
  const ofScout = (id: string) => scouted.find((finding) => finding.id === id);
  const issues = issuesOf(standing).map(({ finding, personas }) => ({
    finding: ofScout(finding.id) ?? base?.book.get(finding.id) ?? finding,
    personas,
  }));
  const isUnseen = (id: string) => !ofScout(id) && !issues.some(({ finding }) => finding.id === id);
  const findings = [
    ...issues.map(({ finding, personas }) => ({ ...finding, persona: personas[0] })).filter(({ id }) => !ofScout(id)),
    ...(base?.recheck?.standing ?? []).filter(({ id }) => isUnseen(id)),
  ].sort(byImportance);
  const gone = [...(base?.recheck?.gone ?? []), ...lapsed(context, standing)].filter(isUnseen).sort();

  const outcome = outcomeOf(outcomes, issues.length > 0);
  const seen = base?.survey.coverage({ unvisited: [], isFinished: false });
  const routes = new Set([
    ...(seen?.routes ?? []).flatMap(({ route, state }) => (state === 'skipped' ? [] : route)),
    ...findings.flatMap((finding) => finding.routes),
  ]);
  const shown = issues.flatMap(({ finding, personas }) =>
    tuneFindings([finding], context.settings).findings.map((tuned) => ({ finding: tuned, personas })),
  );
  return {
    ...outcome,
    findings,
    coverage: {
      routes: [...routes].sort().map((route) => ({ route, state: 'visited' })),
      gaps: [...gapsOf(standing), ...(base?.survey.gaps.sentences() ?? [])],
      // A persona takes one path of many, so having been on a page closes nothing there.
      examined:
        outcome.status === 'failed' ? [] : [{ source: 'playtest', rules: [], places: [], exhaustive: false, gone }],
    },
    playtest: {
      model: model ?? null,
      seed: context.settings.seed,
      personas: outcomes.map(recordOf),
      issues: rankIssues(shown),
      praise: mergePraise(outcomes),
      criteria: judgeCriteria(brief.criteria, outcomes),
    },
  };
}

function recordOf({
  findings: _findings,
  praise: _praise,
  criteria: _criteria,
  ...record
}: PersonaOutcome): PersonaRecord {
  return record;
}

function outcomeOf(outcomes: readonly PersonaOutcome[], hasFindings: boolean): SourceOutcome {
  const short = outcomes.filter((outcome) => !hasFinished(outcome));
  const first = short.find(({ stop }) => stop === 'cancelled') ?? short[0];
  if (!first) return { source: 'playtest', status: 'complete', stop: 'done' };
  const hasPlayed = hasFindings || short.length < outcomes.length || short.some(({ actions }) => actions > 0);
  const stop = stopOf(first.stop, hasPlayed);
  const failed = short.find(({ error }) => error);
  if (hasPlayed) return { source: 'playtest', status: 'partial', stop, error: failed && shortfallOf(failed) };
  return {
    source: 'playtest',
    status: 'failed',
    stop,
    error: `No persona got to play. ${shortfallOf(failed ?? first)}`,
  };
}

function stopOf(stop: PersonaStop, hasPlayed: boolean): Stop {
  switch (stop) {
    case 'quit':
    case 'patience':
    case 'ended':
    case 'done':
    case 'crashed':
      return hasPlayed ? 'done' : 'could-not-start';
    default:
      return reportStop(stop);
  }
}

function shortfallOf(outcome: PersonaOutcome): string {
  return `The persona ${personaEnding(outcome)}.${outcome.error ? ` ${outcome.error}` : ''}`;
}

function gapsOf({ withModel, alone, brief }: Standing): string[] {
  const unfinished = alone.filter((outcome) => !hasFinished(outcome));
  return [
    ...(withModel ?? alone).filter((outcome) => !hasFinished(outcome)).map(shortfallOf),
    ...(withModel ? unfinished.map((outcome) => `In the play without a model, ${personaEnding(outcome)}.`) : []),
    ...(!withModel && brief.criteria.length > 0 ? ["The brief's success criteria need a model to judge them."] : []),
  ];
}
