import { z } from 'zod';
import { oneLine, truncate } from '../../base/text.js';
import type { Finding } from '../../findings/finding.js';
import type { Lanes } from '../../findings/lanes.js';
import { describeSteps } from '../../findings/step-words.js';
import { runAgent } from '../../model/agent.js';
import { ABOUT_FENCES, paragraphs, section } from '../../model/fence.js';
import type { Model } from '../../model/model.js';
import type { Share } from '../../model/share.js';
import type { SourceContext } from '../../source/context.js';

const CALL_MS = 20_000;
/** The verdict takes about twenty. The rest is for a model that cannot stop thinking. */
const OUTPUT_TOKENS = 1000;
const FAILURES_TO_STOP = 3;
const BUDGET_STOPS = ['turns', 'tokens', 'cost', 'cancelled'];
const LONGEST = { title: 160, message: 300, steps: 300 };

const SYSTEM = `You decide whether a new report about a web page is the same defect as one of the numbered ones: one cause, so that \
one fix ends both. Reports about different values, controls or symptoms are different unless they plainly have one cause. A wrong \
merge hides a defect, which is worse than a duplicate. Answer at once with one call of verdict. ${ABOUT_FENCES}`;

const verdictSchema = z.object({
  same: z.int().min(0).describe("The report's number, or 0 for none"),
  confidence: z.enum(['low', 'medium', 'high']).describe('In this verdict'),
});

/** The finding that is surely the same defect, or `none`. Undefined when there is no verdict. */
export type Match = Finding | 'none' | undefined;

/** Asks a model about the pairs that the rule keeps apart. Any failure or doubt leaves them apart. */
export class Judge {
  readonly #model: Model;
  readonly #share: Share;
  readonly #context: Pick<SourceContext, 'clock' | 'journal'>;
  #calls = 0;
  #failures = 0;
  #failedInARow = 0;

  constructor(model: Model, share: Share, context: Pick<SourceContext, 'clock' | 'journal'>) {
    this.#model = model;
    this.#share = share;
    this.#context = context;
  }

  get record(): Lanes['judge'] {
    if (this.#calls === 0) return undefined;
    return { calls: this.#calls, failures: this.#failures, off: this.#isOff, usage: this.#share.usage };
  }

  get #isOff(): boolean {
    return this.#failedInARow >= FAILURES_TO_STOP;
  }

  async sameAs(claim: Finding, candidates: readonly Finding[], signal: AbortSignal): Promise<Match> {
    if (candidates.length === 0) return 'none';
    const { turns, milliseconds } = this.#share.left;
    if (this.#isOff || turns < 1 || milliseconds <= 0) return undefined;
    const attempt = this.#context.journal.begin('judge', { id: claim.id, candidates: candidates.map(({ id }) => id) });
    const { answer, stop } = await runAgent({
      model: this.#model,
      share: this.#share.share({ deadline: this.#context.clock.now() + CALL_MS }),
      system: SYSTEM,
      prompt: paragraphs(
        section('The new report:', told(claim)),
        ...candidates.map((candidate, index) => section(`Report ${index + 1}:`, told(candidate))),
      ),
      tools: [],
      answer: {
        name: 'verdict',
        description: 'Gives the verdict.',
        input: verdictSchema,
        check: ({ same }) => (same > candidates.length ? 'There is no report with that number.' : undefined),
      },
      maxTurns: 1,
      maxOutputTokens: OUTPUT_TOKENS,
      attempt,
      signal,
    });
    attempt.end(answer ? 'passed' : 'failed', { stop, ...answer });
    if (BUDGET_STOPS.includes(stop)) return undefined;
    this.#calls++;
    this.#failures += answer ? 0 : 1;
    this.#failedInARow = answer ? 0 : this.#failedInARow + 1;
    return answer && ((answer.confidence === 'high' && candidates[answer.same - 1]) || 'none');
  }
}

function told(finding: Finding): string {
  const { title, message, expectation } = finding;
  const brief = (text: string, room: number) => truncate(oneLine(text), room);
  return [
    brief(title, LONGEST.title),
    message !== title && brief(message, LONGEST.message),
    brief(describeSteps(finding).join('. '), LONGEST.steps),
    expectation && brief(JSON.stringify({ ...expectation, figures: undefined }), LONGEST.message),
  ]
    .filter(Boolean)
    .join('\n');
}
