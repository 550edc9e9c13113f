import { z } from 'zod';
import type { Content, ToolSpec } from './messages.js';

interface Described<Input> {
  name: string;
  description: string;
  /** The schema of an object. */
  input: z.ZodType<Input>;
  /** The JSON Schema to show in place of `input`'s, for a tool that another process checks and runs. */
  schema?: Record<string, unknown>;
}

export interface Tool<Input = unknown> extends Described<Input> {
  /** What it throws goes back to the model as an error. The signal aborts when nobody waits for the result any more. */
  run(input: Input, signal: AbortSignal): Content | Promise<Content>;
}

/** The tool whose valid call ends a conversation. */
export interface Answer<T> extends Described<T> {
  /** An objection goes back to the model, which may try again. */
  check?(value: T): string | undefined;
}

/** Types `run` from the schema. */
export function defineTool<Input>(tool: Tool<Input>): Tool {
  return tool;
}

export function specOf({ name, description, input, schema: given }: Described<unknown>): ToolSpec {
  const { $schema: _dialect, ...schema } = given ?? z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  return { name, description, schema };
}
