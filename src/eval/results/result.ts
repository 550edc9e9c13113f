import { groupBy } from '../../base/group.js';
import type { Usage } from '../../findings/report.js';
import type { GradedRound } from '../grade/graded.js';
import { scoreOf } from '../grade/score.js';
import type { Score } from '../grade/score.js';

/** Cases that are scored together: pull requests with a model, those without, and apps. */
export const SUITES = ['review', 'no-model', 'scout'] as const;
export type Suite = (typeof SUITES)[number];

export interface PlayResult {
  case: string;
  arm: string;
  trial: number;
  /** Null for a case that was not read. */
  suite: Suite | null;
  state: 'played' | 'skipped' | 'stopped' | 'error';
  reason?: string | undefined;
  /** It was played by an earlier command, and only graded by this one. */
  isKept?: boolean;
  /** Below the output folder. */
  folder?: string;
  /** After an error or a stop, those before it. */
  rounds: GradedRound[];
}

export interface ArmScore {
  suite: Suite;
  arm: string;
  /** With fewer `played` than `plays`, the score is of other work than its neighbours'. */
  plays: number;
  played: number;
  total: Score;
  rounds: Score[];
}

export interface EvalResult {
  version: 1;
  /** `partial` if a play was stopped or met an error, and `failed` if no round was played. */
  status: 'complete' | 'partial' | 'failed';
  beta: number;
  trials: number;
  scores: ArmScore[];
  plays: PlayResult[];
  /** What this command spent, the judge included. */
  usage: Usage;
}

export function resultOf(plays: PlayResult[], told: Pick<EvalResult, 'beta' | 'trials' | 'usage'>): EvalResult {
  const tried = plays.filter(({ state }) => state !== 'skipped');
  const scores = SUITES.flatMap((suite) =>
    [
      ...groupBy(
        tried.filter((play) => play.suite === suite),
        ({ arm }) => arm,
      ),
    ].flatMap(([arm, own]): ArmScore[] => {
      const graded = own.filter(({ rounds }) => rounds.length > 0);
      if (graded.length === 0) return [];
      const rounds = Array.from({ length: Math.max(...graded.map((play) => play.rounds.length)) }, (_, index) =>
        scoreOf(
          graded.map(({ trial, rounds: all }) => ({ trial, rounds: all.slice(index, index + 1) })),
          told.beta,
        ),
      );
      const played = own.filter(({ state }) => state === 'played').length;
      return [{ suite, arm, plays: own.length, played, total: scoreOf(graded, told.beta), rounds }];
    }),
  );
  const status =
    scores.length === 0 ? 'failed' : tried.every(({ state }) => state === 'played') ? 'complete' : 'partial';
  return { version: 1, status, ...told, scores, plays };
}
