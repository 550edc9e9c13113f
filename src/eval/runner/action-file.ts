import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';

const inputSchema = z.object({ default: z.union([z.string(), z.number(), z.boolean()]).nullish() });

const actionSchema = z.object({
  inputs: z.record(z.string(), inputSchema).default({}),
  // Strict, so that a `pre` or `post` step is refused and not silently skipped.
  runs: z.strictObject({ using: z.enum(['node20', 'node24']), main: z.string() }),
});

export type Inputs = Record<string, string | number | boolean>;

export interface ActionStart {
  entry: string;
  variables: Record<string, string>;
  /** Inputs that were given and that the Action does not declare. */
  unknown: string[];
}

/** Reads `action.yml` and applies its defaults. `context` holds what `${{ github.NAME }}` may name. */
export function prepareAction(folder: string, given: Inputs, context: Record<string, string>): ActionStart {
  const { inputs, runs } = actionSchema.parse(parse(readFileSync(join(folder, 'action.yml'), 'utf8')));
  const variables: Record<string, string> = {};
  for (const [name, input] of Object.entries(inputs)) {
    variables[variableFor(name)] = expand(String(input.default ?? ''), context);
  }
  const unknown = Object.keys(given).filter((name) => !(variableFor(name) in variables));
  for (const [name, value] of Object.entries(given)) variables[variableFor(name)] = String(value);
  return { entry: join(folder, runs.main), variables, unknown };
}

function variableFor(input: string) {
  return `INPUT_${input.replaceAll(' ', '_').toUpperCase()}`;
}

function expand(text: string, context: Record<string, string>) {
  return text.replace(/\$\{\{([^{}]*)\}\}/g, (whole, expression: string) => {
    const value = context[/^github\.(\w+)$/.exec(expression.trim())?.[1] ?? ''];
    if (value === undefined) throw new Error(`The local runner cannot evaluate ${whole} in action.yml.`);
    return value;
  });
}
