import { join } from 'node:path';
import { isAppCase } from './cases/case.js';
import type { Case } from './cases/case.js';
import { chainOf } from './cases/chain.js';
import { readKey } from './cases/key.js';
import { Places } from './cases/places.js';
import { digestOf } from './digest.js';
import { gradeApp, gradeTwin } from './grade/grade-app.js';
import { PullGrader } from './grade/grade-pull.js';
import type { GradedRound } from './grade/graded.js';
import type { Judge } from './grade/match.js';
import type { Arm } from './play/arms.js';
import { playApp } from './play/play-app.js';
import { playPull } from './play/play-pull.js';
import type { Outcome } from './play/play.js';
import type { PlayContext } from './play/step.js';
import type { Suite } from './results/result.js';

/** A case of either kind, checked and ready to be played any number of times. */
export interface StagedCase extends Pick<Case, 'settings' | 'needs-model' | 'labels'> {
  suite: Suite;
  /** Of all in the case that a play can see. */
  fingerprint: string;
  /** In rounds. */
  length: number;
  play(context: PlayContext, arm: Arm): AsyncGenerator<Outcome>;
  /** Gives a function that takes one play's rounds in order. */
  grader(judge: Judge): (outcome: Outcome) => GradedRound | Promise<GradedRound>;
}

/** `scratch` must last as long as the case is played. */
export function stageCase(one: Case, scratch: string): StagedCase {
  if (isAppCase(one)) {
    const key = readKey(one);
    return {
      ...one,
      suite: 'scout',
      fingerprint: digestOf([one.app, key], [one.folder], (name) => /^(?:\.git$|node_modules$|outrider-)/.test(name)),
      length: 2,
      play: (context) => playApp({ ...one, key }, context),
      grader() {
        let onApp: GradedRound | undefined;
        return (outcome) => (onApp ? gradeTwin(outcome, onApp) : (onApp = gradeApp(outcome, key.defects)));
      },
    };
  }
  const chain = chainOf(one, scratch);
  const places = new Places(chain, one);
  const { title, body, issues, rounds, gold } = one;
  const discussed = gold.filter(({ id }) => rounds.some(({ discussion }) => discussion.some(({ on }) => on === id)));
  const left = rounds.map((_, index) => join(one.folder, `workspace-${index + 1}`));
  return {
    ...one,
    suite: one['needs-model'] ? 'review' : 'no-model',
    fingerprint: digestOf([title, body, issues, rounds, chain.links, discussed.map(({ spots }) => spots)], left),
    length: rounds.length,
    play: (context, { forgets }) => playPull({ ...one, chain, places }, context, forgets),
    grader(judge) {
      const grader = new PullGrader(gold, places, judge);
      return (outcome) => grader.grade(outcome);
    },
  };
}
