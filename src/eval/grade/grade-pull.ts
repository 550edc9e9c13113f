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
    const posts = posted.sort(byClaim).map(({ post, ...found }) => this.#tell(post, found));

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
    // A model may name another rule for the same thing. A linter's second rule is another thing.
    const alike = this.#told.filter(
      ({ post: other }) =>
        isCriterion(other) === isCriterion(post) &&
        other.source === post.source &&
        (post.source === 'review' || other.rule === post.rule),
    );
    const isSame = (told: Told) => (gold ? told.gold === gold : !told.isClosed && this.#liesOn(told, post));
    if (alike.some((told) => told.round < this.#round && isSame(told))) return 'repeat';
    // A defect and the criterion that it breaks are each worth saying once.
    const isOtherForm = this.#told.every((told) => told.gold !== gold || isCriterion(told.post) !== isCriterion(post));
    return gold && (gold.neutral || isOtherForm) ? 'neutral' : 'false';
  }

  #liesOn({ post: earlier, round }: Told, { place }: Post): boolean {
    const now = earlier.place && this.places.follow(earlier.place, round, this.#round);
    return now !== undefined && place !== undefined && distance(now, place) === 0;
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

function isCriterion({ kind }: Post): boolean {
  return kind === 'criterion';
}

/** Who takes gold first: findings before criteria, then the post with the least choice, then the nearest. */
function byClaim(a: Match & { post: Post }, b: Match & { post: Post }): number {
  const choice = ({ candidates }: Match) => candidates.length || Number.MAX_SAFE_INTEGER;
  const lines = ({ candidates }: Match) => candidates[0]?.lines ?? 0;
  return Number(isCriterion(a.post)) - Number(isCriterion(b.post)) || choice(a) - choice(b) || lines(a) - lines(b);
}
