import { z } from 'zod';
import { messageOf } from '../base/setup-error.js';
import type { Finding } from '../findings/finding.js';
import { runAgent } from '../model/agent.js';
import type { AgentOptions } from '../model/agent.js';
import { fenced, paragraphs, section } from '../model/fence.js';
import type { Model } from '../model/model.js';
import type { Share } from '../model/share.js';
import type { Halt } from '../model/stop.js';
import { defineTool } from '../model/tool.js';
import type { Tool } from '../model/tool.js';
import type { SourceContext } from '../source/context.js';
import { repositoryTools } from '../source/repository-tools.js';
import { PLAN, showFinding, showPatch, showVerdicts, WRITE } from './prompts.js';
import type { Verdict } from './verdict.js';
import type { WorkingCopy } from './working-copy.js';

const TURNS = { plan: 12, attempt: 10 };
const MOST_STEPS = 5;
const MOST_LISTED = 150;
export const PROOF = 'proof';
export const STILL_RUNS = 'runs';

const words = (most: number) => z.string().trim().min(1).max(most);
const planSchema = z.object({
  cause: words(600).describe('For the author, in one or two sentences, with `code` in backticks'),
  steps: z
    .array(
      z.object({
        goal: words(600).describe('What to change'),
        files: z.array(z.string()).min(1).max(10).describe('Those that it edits or creates'),
        check: z
          .string()
          .nullish()
          .describe(
            `"${PROOF}": the check that fails now passes, as the last step must show. "${STILL_RUNS}": nothing crashes. Or a lane's name`,
          ),
      }),
    )
    .max(MOST_STEPS),
});
export type Plan = z.infer<typeof planSchema>;
export type PlanStep = Plan['steps'][number];

/** What a second plan is told of the first. */
export interface FailedPlan {
  plan: Plan;
  patch: string;
  verdict: Verdict;
}

export interface WriteRequest {
  goal: string;
  /** What the latest check showed. */
  verdicts: readonly Verdict[];
  plan: Plan;
}

/** The model's two jobs: to plan, reading only, and to write. It never runs or judges anything. */
export class Fixer {
  /** Edits that were refused, for the user. */
  readonly refusals = new Set<string>();

  constructor(
    public model: Model,
    private readonly share: Share,
    private readonly finding: Finding,
    private readonly copy: WorkingCopy,
    private readonly context: SourceContext,
  ) {}

  async plan(first: Verdict | undefined, failed?: FailedPlan): Promise<Plan | Halt> {
    const { settings } = this.context;
    const lanes = settings.verify.map(({ name, run }) => `${name}: ${run}`);
    const paths = await this.copy.snapshot.paths();
    return this.#ask(failed ? 'fix/replan' : 'fix/plan', {
      system: PLAN,
      prompt: paragraphs(
        section(paths.length > MOST_LISTED ? 'The top of the repository:' : 'The files:', listing(paths, '')),
        section('Lanes, which must be no worse afterwards:', lanes.join('\n')),
        section('Only these paths may be written:', settings.fixScope.join('\n')),
        showFinding(this.finding),
        showVerdicts('The check before any change:', first ? [first] : []),
        section(
          'An earlier plan failed and was undone. Find what it missed. It said:',
          failed ? showPlan(failed.plan) : '',
        ),
        showPatch('It wrote:', failed?.patch ?? ''),
        showVerdicts('The check then showed:', failed ? [failed.verdict] : []),
      ),
      tools: this.#readingTools(),
      answer: {
        name: 'plan',
        description: 'Gives the cause and the steps.',
        input: planSchema,
        check: ({ steps }) => steps.flatMap((step) => this.#objectionsTo(step)).join('\n') || undefined,
      },
      maxTurns: TURNS.plan,
    });
  }

  /** What it has written stays, however the conversation ends. */
  async write({ goal, verdicts, plan }: WriteRequest): Promise<Halt | undefined> {
    const edit = defineTool({
      name: 'edit',
      description: 'Replaces text that stands once in a file. With an empty "old", creates the file.',
      input: z.object({ path: z.string(), old: z.string().describe('Exactly, without line numbers'), new: z.string() }),
      run: (input) => {
        this.copy.edit(this.#writable(input.path), input.old, input.new);
        return 'Edited.';
      },
    });
    const reply = await this.#ask('fix/attempt', {
      system: WRITE,
      prompt: paragraphs(
        showFinding(this.finding),
        section('The plan:', showPlan(plan)),
        showPatch('Already changed:', await this.copy.patch()),
        showVerdicts('The latest check:', verdicts),
        section('Your step:', goal),
      ),
      tools: [...this.#readingTools(), edit],
      answer: { name: 'done', description: 'Ends the step, and has it checked.', input: z.object({}) },
      maxTurns: TURNS.attempt,
    });
    return 'stop' in reply ? (reply as Halt) : undefined;
  }

  #objectionsTo({ files, check }: PlanStep): string[] {
    const checks = [PROOF, STILL_RUNS, ...this.context.settings.verify.map(({ name }) => name)];
    const barred = files.flatMap((path) => {
      try {
        this.#writable(path);
        return [];
      } catch (error) {
        return messageOf(error);
      }
    });
    return [...barred, ...(!check || checks.includes(check) ? [] : [`A check is one of ${checks.join(', ')}.`])];
  }

  #writable(path: string): string {
    try {
      return this.copy.writable(path);
    } catch (error) {
      this.refusals.add(path);
      throw error;
    }
  }

  #readingTools(): Tool[] {
    const { copy } = this;
    const list = defineTool({
      name: 'list',
      description: "Lists a folder's tracked files.",
      input: z.object({ folder: z.string() }),
      run: async ({ folder }) => fenced(listing(await copy.snapshot.paths(), folder) || 'Nothing is there.'),
    });
    const versions = {
      get head() {
        return copy.snapshot;
      },
    };
    return [...repositoryTools(versions), list];
  }

  async #ask<T>(
    part: string,
    question: Omit<AgentOptions<T>, 'model' | 'share' | 'attempt' | 'signal'>,
  ): Promise<T | Halt> {
    const { model, share } = this;
    const { journal, signal } = this.context;
    const attempt = journal.begin(part, { model: model.id });
    const {
      answer,
      stop,
      error = 'The model gave no answer.',
    } = await runAgent({ ...question, model, share, attempt, signal });
    attempt.end(answer ? 'passed' : 'failed', { answer, stop, files: [...this.copy.edits.keys()] });
    return answer ?? { stop: stop === 'answered' ? 'no-answer' : stop, error };
  }
}

function showPlan({ cause, steps }: Plan): string {
  return [cause, ...steps.map(({ goal, files }, index) => `${index + 1}. ${goal} (${files.join(', ')})`)].join('\n');
}

/** All that lies in a folder, or if that is too much, one level of it. */
function listing(paths: readonly string[], folder: string): string {
  const prefix = `${folder}/`.replace(/^\.?\/+/, '').replace(/\/{2,}/g, '/');
  const inside = paths.filter((path) => path.startsWith(prefix));
  const level = (path: string) => prefix + path.slice(prefix.length).replace(/\/.*/, '/');
  const shown = inside.length > MOST_LISTED ? [...new Set(inside.map(level))] : inside;
  return shown.slice(0, MOST_LISTED).join('\n');
}
