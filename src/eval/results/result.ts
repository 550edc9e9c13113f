import { groupBy } from '../../base/group.js';
import type { Usage } from '../../findings/report.js';
import type { GradedRound } from '../grade/graded.js';
import { scoreOf } from '../grade/score.js';
import type { Score } from '../grade/score.js';

/** Cases that are scored together: pull requests with a model, those without, and apps. */
const SUITES = ['review', 'no-model', 'scout'] as const;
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
  /** After an error, the rest, as rounds in which nothing was said. */
  lostRounds?: GradedRound[];
  model?: string | null;
  /** Who wrote the case's gold. */
  labels?: string | undefined;
}

export interface ArmScore {
  suite: Suite;
  arm: string;
  models: string[];
  /** `played` counts those that went to their end. */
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
  /** What was measured: a digest of the bundle, and each arm's settings, less secrets. */
  build: string;
  arms: { name: string; settings: Record<string, string>; forgets: boolean }[];
  /** Null if nothing had to be judged. */
  judge: string | null;
  scores: ArmScore[];
  plays: PlayResult[];
  /** What this command spent, the judge included. */
  usage: Usage;
}

export function resultOf(
  plays: PlayResult[],
  told: Omit<EvalResult, 'version' | 'status' | 'scores' | 'plays'>,
): EvalResult {
  const tried = plays.filter(({ state }) => state !== 'skipped');
  // Arms are compared on the same work, so what a cap or Ctrl-C stopped for one counts for none.
  const workOf = (play: PlayResult) => `${play.trial} ${play.case}`;
  const stopped = new Set(tried.filter(({ state }) => state === 'stopped').map(workOf));
  const scores = SUITES.flatMap((suite) => {
    const arms = groupBy(
      tried.filter((play) => play.suite === suite),
      ({ arm }) => arm,
    );
    return [...arms].flatMap(([arm, own]): ArmScore[] => {
      const counted = own.filter((play) => !stopped.has(workOf(play)));
      const samples = counted.map(({ trial, rounds, lostRounds = [] }) => ({
        trial,
        rounds: [...rounds, ...lostRounds],
      }));
      const length = Math.max(0, ...samples.map(({ rounds }) => rounds.length));
      if (length === 0) return [];
      const inRound = (index: number) =>
        samples.map(({ trial, rounds }) => ({ trial, rounds: rounds.slice(index, index + 1) }));
      const models = [...new Set(own.flatMap(({ model }) => model ?? []))];
      const played = counted.filter(({ state }) => state === 'played').length;
      const rounds = Array.from({ length }, (_, index) => scoreOf(inRound(index), told.beta));
      return [{ suite, arm, models, plays: own.length, played, total: scoreOf(samples, told.beta), rounds }];
    });
  });
  const isWhole = tried.every(({ state }) => state === 'played');
  const status = tried.every(({ rounds }) => rounds.length === 0) ? 'failed' : isWhole ? 'complete' : 'partial';
  return { version: 1, status, ...told, scores, plays };
}
