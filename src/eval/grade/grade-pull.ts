import type { Gold } from '../cases/case.js';
import { distance } from '../cases/places.js';
import type { Places } from '../cases/places.js';
import type { Outcome, Post } from '../play/play.js';
import { gradedRound } from './graded.js';
import type { GradedPost, GradedRound } from './graded.js';
import { match } from './match.js';
import type { Judge, Match } from './match.js';

/** A post that the author has read. */
interface Told {
  post: Post;
  round: number;
  gold: Gold | undefined;
  isClosed: boolean;
}

/** Grades a pull request's rounds, which must come in order. */
export class PullGrader {
  readonly #told: Told[] = [];
  #round = 0;

  constructor(
    private readonly gold: readonly Gold[],
    private readonly places: Pick<Places, 'of' | 'follow'>,
    private readonly judge: Judge,
  ) {}

  async grade(outcome: Outcome): Promise<GradedRound> {
    const round = ++this.#round;
    const live = this.gold.filter((gold) => gold.round <= round && (gold.fixedIn ?? Infinity) > round);
    const matched = async (posts: readonly Post[]) => {
      const matches = [];
      for (const post of posts)
        matches.push({ post, ...(await match(post, live, (gold) => this.places.of(gold, round), this.judge)) });
      return matches;
    };
    const [posted, held] = [await matched(outcome.posted), await matched(outcome.held)];
    const closings = this.#close(outcome);
    // Where two posts lie near one gold, the nearer takes it.
    const rank = ({ post, candidates }: Match & { post: Post }) =>
      (post.kind === 'criterion' ? 1000 : 0) + (candidates[0]?.lines ?? 100);
    const posts = posted.sort((a, b) => rank(a) - rank(b)).map(({ post, ...found }) => this.#tell(post, found));

    const soFar = this.gold.filter((gold) => !gold.neutral && gold.round <= round);
    const brought = soFar.filter((gold) => gold.round === round);
    const lost = held
      .flatMap(({ candidates }) => candidates[0]?.gold ?? [])
      .filter((gold) => !gold.neutral && !this.#isTold(gold));
    const missed = brought.filter((gold) => !this.#isTold(gold)).map(({ id, says }) => ({ id, says }));
    return gradedRound(outcome, posts, missed, {
      ...closings,
      held: held.length,
      heldTrue: new Set(lost).size,
      gold: brought.length,
      onTime: brought.length - missed.length,
      goldSoFar: soFar.length,
      foundSoFar: soFar.filter((gold) => this.#isTold(gold)).length,
    });
  }

  #tell(post: Post, { candidates, reason }: Match): GradedPost {
    const same = this.#told.find((told) => !told.isClosed && told.post.id === post.id);
    const fresh = same ? undefined : candidates.find(({ gold }) => !this.#isTold(gold))?.gold;
    const gold = same?.gold ?? fresh ?? candidates[0]?.gold;
    const verdict = same ? 'repeat' : fresh ? (fresh.neutral ? 'neutral' : 'true') : this.#verdictOnRest(post, gold);
    const isLate = verdict !== 'repeat' && gold?.round !== this.#round && this.#isOnOldLines(post);
    this.#told.push({ post, round: this.#round, gold, isClosed: false });
    return { ...post, verdict, gold: gold?.id, isLate, reason };
  }

  /** For a post that tells no new gold. */
  #verdictOnRest(post: Post, gold: Gold | undefined): GradedPost['verdict'] {
    const isCriterion = ({ kind }: Post) => kind === 'criterion';
    // A defect and the criterion that it breaks are each worth saying once.
    if (gold)
      return this.#told.some((told) => told.gold === gold && isCriterion(told.post) === isCriterion(post))
        ? 'repeat'
        : 'neutral';
    const isSame = ({ post: earlier, round, isClosed }: Told) => {
      // A model may name another rule for the same thing. A linter's second rule is another thing.
      const isAlike = earlier.source === post.source && (post.source === 'review' || earlier.rule === post.rule);
      const now =
        isAlike &&
        !isClosed &&
        round < this.#round &&
        earlier.place &&
        this.places.follow(earlier.place, round, this.#round);
      return now && post.place && distance(now, post.place) === 0;
    };
    return this.#told.some(isSame) ? 'repeat' : 'false';
  }

  #isOnOldLines({ place }: Post): boolean {
    return (
      this.#round > 1 &&
      place !== undefined &&
      this.places.follow(place, this.#round, this.#round - 1)?.isEdited === false
    );
  }

  #close({ closed, dismissed }: Outcome) {
    const open = this.#told.filter(({ isClosed }) => !isClosed);
    for (const told of open) told.isClosed = closed.includes(told.post.id);
    const amount = (fits: (told: Told, fixedIn: number) => boolean) =>
      new Set(
        open.flatMap((told) =>
          told.gold && !told.gold.neutral && fits(told, told.gold.fixedIn ?? Infinity) ? told.gold : [],
        ),
      ).size;
    return {
      closedRightly: amount(({ isClosed }, fixedIn) => isClosed && fixedIn <= this.#round),
      closedWrongly: amount(({ isClosed }, fixedIn) => isClosed && fixedIn > this.#round),
      leftOpen: amount(
        ({ isClosed, post }, fixedIn) => !isClosed && fixedIn === this.#round && !dismissed.includes(post.id),
      ),
    };
  }

  #isTold(gold: Gold): boolean {
    return this.#told.some((told) => told.gold === gold);
  }
}
