import { createHash } from 'node:crypto';
import { z } from 'zod';
import { systemClock } from '../../base/clock.js';
import { SetupError } from '../../base/setup-error.js';
import { truncate } from '../../base/text.js';
import { runAgent } from '../../model/agent.js';
import { Budget } from '../../model/budget.js';
import { ABOUT_FENCES, paragraphs, section } from '../../model/fence.js';
import type { Model } from '../../model/model.js';
import { readJson } from '../../system/read-file.js';
import { writeJson } from '../files.js';
import type { Caps } from '../play/caps.js';
import { CAP_REACHED, Stopped } from '../play/play.js';
import type { Judge } from './match.js';

const ONE_VERDICT = { maxTurns: 2, maxTokens: 60_000, maxCost: 0.25 };
const LONGEST_TEXT = 2000;

const SYSTEM = `You grade a code reviewer. Decide whether its comment reports one of the numbered known defects: the same cause, so \
that one fix would end both. The wording may differ. Being about the same file, function or topic is not enough, and neither is a \
vague warning that could fit many defects. Give your reason first. ${ABOUT_FENCES}`;

const verdictSchema = z.object({
  reason: z.string().describe('One or two sentences'),
  same: z.int().min(0).describe("The known defect's number, or 0 for none"),
});
const keptSchema = z.object({ version: z.literal(1), verdicts: z.record(z.string(), verdictSchema) });

interface JudgeOptions {
  /** Opened at the first question. Undefined where there is none. */
  model: () => Promise<Model | undefined>;
  caps: Caps;
  /** Keeps the verdicts, so that grading again asks nothing twice. */
  file: string;
  signal: AbortSignal;
}

export function modelJudge({ model: open, caps, file, signal }: JudgeOptions): Judge {
  const verdicts = readJson(file, keptSchema)?.verdicts ?? {};
  const asking = new Map<string, Promise<z.infer<typeof verdictSchema>>>();

  async function ask(model: Model, comment: string, known: readonly string[]) {
    const allowance = await caps.take(ONE_VERDICT);
    if (!allowance) throw new Stopped(CAP_REACHED);
    const budget = new Budget({ ...allowance, maxCostUsd: allowance.maxCost, clock: systemClock });
    const { answer, stop, error } = await runAgent({
      model,
      share: budget.share(),
      system: SYSTEM,
      prompt: paragraphs(
        section('The comment:', comment),
        ...known.map((says, at) => section(`Known defect ${at + 1}:`, says)),
      ),
      tools: [],
      answer: {
        name: 'verdict',
        description: 'Gives the verdict.',
        input: verdictSchema,
        check: ({ same }) => (same > known.length ? 'There is no known defect with that number.' : undefined),
      },
      maxTurns: ONE_VERDICT.maxTurns,
      maxOutputTokens: 2000,
      attempt: { record() {}, end() {} },
      signal,
    }).finally(() => allowance.settle(budget.usage));
    if (answer) return answer;
    signal.throwIfAborted();
    throw allowance.isClipped && !error
      ? new Stopped(CAP_REACHED)
      : new SetupError(`The judge gave no verdict: ${error ?? stop}`);
  }

  return async ({ text, place, evidence }, gold) => {
    const model = await open();
    if (!model)
      throw new SetupError(
        'Gold with no place takes a model to match it. Give a key, or give the gold a path and a line.',
      );
    const comment = truncate(
      [place && `${place.path}, line ${place.line}`, text, evidence].filter(Boolean).join('\n'),
      LONGEST_TEXT,
    );
    const known = gold.map(({ says }) => truncate(says, LONGEST_TEXT));
    const key = createHash('sha256')
      .update(JSON.stringify([model.id, SYSTEM, comment, known]))
      .digest('hex');
    // Arms that say the same thing get the same verdict.
    let verdict = verdicts[key];
    if (!verdict) {
      const pending = asking.get(key) ?? ask(model, comment, known);
      asking.set(key, pending);
      verdict = verdicts[key] = await pending;
      writeJson(file, { version: 1, verdicts });
    }
    return { id: gold[verdict.same - 1]?.id ?? null, reason: verdict.reason };
  };
}
