import { z } from 'zod';
import { Refusal } from '../base/refusal.js';
import { messageOf } from '../base/setup-error.js';
import { truncate } from '../base/text.js';
import { objectsIn } from './json-in-text.js';
import { partsOf } from './messages.js';
import type { Part, ToolCall, ToolSpec } from './messages.js';
import { specOf } from './tool.js';
import type { Answer, Tool } from './tool.js';

const LONGEST_ERROR = 2000;

export interface Objection {
  outcome: 'unknown-tool' | 'bad-input' | 'objection' | 'refused' | 'threw';
  error: string;
}
export type Verdict<T> = { outcome: 'answered'; answer: T } | Objection;
export type Handled<T> = Verdict<T> | { outcome: 'ran'; parts: readonly Part[] };

const writtenCallSchema = z.object({
  name: z.string(),
  arguments: z.looseObject({}).optional(),
  parameters: z.looseObject({}).optional(),
});

/** The tools of one conversation. Whatever goes wrong with a call is put in words for the model. */
export class Toolbox<T> {
  readonly specs: readonly ToolSpec[];
  readonly #tools: readonly Tool[];
  readonly #answer: Answer<T>;
  readonly #answerFields: readonly string[];

  constructor(tools: readonly Tool[], answer: Answer<T>) {
    const answerSpec = specOf(answer);
    this.specs = [...tools.map(specOf), answerSpec];
    this.#tools = tools;
    this.#answer = answer;
    this.#answerFields = Object.keys(answerSpec.schema.properties ?? {});
  }

  async handle(call: ToolCall, signal: AbortSignal): Promise<Handled<T>> {
    const tool = this.#tools.find(({ name }) => name === call.name);
    if (!tool && call.name !== this.#answer.name) {
      const names = this.specs.map(({ name }) => name).join(', ');
      return objection('unknown-tool', `There is no such tool. The tools are: ${names}.`);
    }
    let given: unknown;
    try {
      given = JSON.parse(call.arguments.trim() || '{}');
    } catch (error) {
      return objection('bad-input', `The arguments are not valid JSON: ${messageOf(error)}`);
    }
    if (!tool) return this.#judge(given);
    try {
      return { outcome: 'ran', parts: partsOf(await tool.run(tool.input.parse(given), signal)) };
    } catch (error) {
      return objectionFor(error);
    }
  }

  /** Small models write the answer, or the whole call, as text. Undefined when the text holds no attempt at one. */
  answerIn(text: string): Verdict<T> | undefined {
    const attempt = objectsIn(text)
      .map((found) => {
        const call = writtenCallSchema.safeParse(found).data;
        return call?.name === this.#answer.name ? (call.arguments ?? call.parameters ?? found) : found;
      })
      // A schema whose fields all have defaults would otherwise take any object for an empty answer.
      .findLast((found) => this.#answerFields.some((field) => field in found));
    return attempt && this.#judge(attempt);
  }

  #judge(given: unknown): Verdict<T> {
    try {
      const answer = this.#answer.input.parse(given);
      const error = this.#answer.check?.(answer);
      return error ? objection('objection', error) : { outcome: 'answered', answer };
    } catch (error) {
      return objectionFor(error);
    }
  }
}

function objectionFor(error: unknown): Objection {
  return error instanceof z.ZodError
    ? objection('bad-input', `The arguments do not fit the tool's schema:\n${z.prettifyError(error)}`)
    : objection(error instanceof Refusal ? 'refused' : 'threw', messageOf(error));
}

function objection(outcome: Objection['outcome'], error: string): Objection {
  return { outcome, error: truncate(error, LONGEST_ERROR) };
}
