import type { Budget } from '../model/budget.js';
import type { Share } from '../model/share.js';
import type { ModelChoice } from '../model/choice.js';
import type { Model } from '../model/model.js';
import type { Plan } from './plan.js';
import type { TimedContext } from './supervise.js';

/** A source's part of the run's one model and one budget. */
export interface Allotment {
  choice: ModelChoice;
  share: Share;
  open(): Promise<Model>;
  /** Leaves what is unspent to the other sources. */
  release(): void;
}

/** The review, the lanes and the playtest have equal parts reserved. They open the model once, since it may write one recording. */
export function allot(
  plan: Plan,
  budget: Budget,
  context: TimedContext,
): Partial<Record<'review' | 'lanes' | 'playtest', Allotment>> {
  const fraction = 1 / [plan.review, plan.lanes, plan.players].filter(Boolean).length;
  const shares = new Set<Share>();
  let opening: Promise<Model> | undefined;

  function allotmentOf(choice: ModelChoice): Allotment {
    const share = budget.share({ fraction, deadline: context.deadline });
    shares.add(share);
    return {
      choice,
      share,
      async open() {
        opening ??= import('../model/model.js').then(({ openModel }) => openModel(choice, context));
        return (await opening).apart();
      },
      release() {
        shares.delete(share);
        share.handOver([...shares]);
      },
    };
  }
  return {
    review: plan.review && allotmentOf(plan.review),
    lanes: plan.lanes && allotmentOf(plan.lanes),
    playtest: plan.players && allotmentOf(plan.players),
  };
}
