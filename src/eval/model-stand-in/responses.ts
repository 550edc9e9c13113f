import { z } from 'zod';
import { isMapping } from '../../settings/written.js';
import { argumentsOf, callFrom, demand, digest, said } from './format.js';
import type { Format } from './format.js';
import { OPENAI_ERRORS } from './openai-errors.js';
import type { AskedMessage } from './script.js';

const content = z.union([
  z.string().transform((text) => [{ type: 'input_text' as const, text }]),
  z.array(
    z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('input_text'), text: z.string() }),
      z.strictObject({
        type: z.literal('input_image'),
        image_url: z.string().startsWith('data:image/'),
        detail: z.enum(['auto', 'low', 'high']).optional(),
      }),
    ]),
  ),
]);
const item = z.union([
  z.strictObject({ type: z.literal('user').default('user'), role: z.literal('user'), content }),
  z.object({ type: z.literal('reasoning'), id: z.string(), encrypted_content: z.string() }),
  z.object({
    type: z.literal('message'),
    id: z.string(),
    phase: z.string(),
    content: z.array(z.object({ text: z.string().default('') })),
  }),
  z.object({
    type: z.literal('function_call'),
    id: z.string(),
    call_id: z.string(),
    name: z.string(),
    arguments: z.string(),
  }),
  z.strictObject({ type: z.literal('function_call_output'), call_id: z.string(), output: content }),
]);

/** It also insists on `store: false` and an explicit `strict`, whose defaults do harm without an error. */
const requestSchema = z.strictObject({
  model: z.string(),
  instructions: z.string().default(''),
  input: z.array(item).min(1),
  tools: z
    .array(
      z.strictObject({
        type: z.literal('function'),
        name: z.string().regex(/^[\w-]{1,64}$/),
        description: z.string().optional(),
        parameters: z.looseObject({ type: z.literal('object') }),
        strict: z.boolean(),
      }),
    )
    .default([]),
  max_output_tokens: z.int().min(16).default(128_000),
  store: z.literal(false),
  prompt_cache_key: z.string().max(64).optional(),
  reasoning: z
    .strictObject({ effort: z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']) })
    .optional(),
});

type Item = z.infer<typeof item>;

export const responsesFormat: Format = {
  ...OPENAI_ERRORS,
  path: '/v1/responses',
  read(body) {
    const { model, instructions, input, tools, max_output_tokens: maxOutputTokens } = requestSchema.parse(body);
    checkPairs(input);
    for (const { name, parameters, strict } of tools) {
      demand(!strict || isStrict(parameters), `Invalid schema for function '${name}': it is not strict.`);
    }
    return {
      pieces: [[tools, instructions], ...input].map((each) => ({ content: each, breakpoint: true })),
      transcript: {
        model,
        maxOutputTokens,
        system: instructions,
        tools: tools.map(({ name, description, parameters: schema }) => ({ name, description, schema })),
        messages: askedMessages(input),
      },
      write({ text, calls = [], stop }, tokens, serial) {
        const part =
          stop === 'refusal' ? { type: 'refusal', refusal: 'I cannot help.' } : { type: 'output_text', text };
        const message = {
          type: 'message',
          id: `msg_${serial}`,
          role: 'assistant',
          phase: 'commentary',
          content: [part],
        };
        return {
          id: `resp_${serial}`,
          object: 'response',
          model,
          error: null,
          status: stop === 'cut-off' ? 'incomplete' : 'completed',
          incomplete_details: stop === 'cut-off' ? { reason: 'max_output_tokens' } : null,
          output: [
            { type: 'reasoning', id: `rs_${serial}`, summary: [], encrypted_content: digest(`rs_${serial}`) },
            ...(text !== undefined || stop === 'refusal' ? [message] : []),
            ...calls.map((call, index) => ({
              type: 'function_call',
              id: `fc_${serial}_${index}`,
              call_id: `call_${serial}_${index}`,
              name: call.name,
              arguments: argumentsOf(call),
            })),
          ],
          usage: {
            input_tokens: tokens.input,
            input_tokens_details: { cached_tokens: tokens.cacheRead, cache_write_tokens: tokens.cacheWrite },
            output_tokens: tokens.output,
          },
        };
      },
    };
  },
};

/** Every object in a strict schema requires all of its properties, and allows no others. */
function isStrict(schema: unknown): boolean {
  if (Array.isArray(schema)) return schema.every(isStrict);
  if (!isMapping(schema)) return true;
  const { type, properties, required, additionalProperties } = schema;
  const isRequired = (name: string) => Array.isArray(required) && required.includes(name);
  const isClosed = additionalProperties === false && Object.keys(properties ?? {}).every(isRequired);
  return (type !== 'object' || isClosed) && Object.values(schema).every(isStrict);
}

function checkPairs(input: readonly Item[]): void {
  const open = new Set<string>();
  for (const [index, each] of input.entries()) {
    if (each.type === 'reasoning') {
      const next = input[index + 1]?.type;
      demand(each.encrypted_content === digest(each.id), 'The encrypted content could not be verified.');
      demand(
        next === 'message' || next === 'function_call',
        `${each.id} was provided without its required following item.`,
      );
    } else if (each.type === 'function_call_output') {
      demand(open.delete(each.call_id), `No tool call found for function call output with call_id ${each.call_id}.`);
    } else if (each.type !== 'user') {
      const reasoning = input.slice(0, index).findLast((earlier) => earlier.type === 'reasoning');
      demand(
        reasoning?.id === `rs_${each.id.split('_')[1]}`,
        `${each.id} was provided without its required 'reasoning' item.`,
      );
      if (each.type === 'function_call') open.add(each.call_id);
    }
  }
  demand(open.size === 0, `No tool output found for function call ${[...open].join()}.`);
}

function askedMessages(input: readonly Item[]): AskedMessage[] {
  const shown = (parts: z.infer<typeof content>) => ({
    text: parts.flatMap((part) => (part.type === 'input_text' ? part.text : [])).join('\n\n'),
    images: parts.flatMap((part) => (part.type === 'input_image' ? part.image_url.split(',').slice(1) : [])),
  });
  const messages: AskedMessage[] = [];
  for (const each of input) {
    const last = messages.at(-1);
    if (each.type === 'user') messages.push(said('user', shown(each.content)));
    else if (each.type === 'function_call_output') messages.push(said('tool', shown(each.output)));
    else if (each.type === 'reasoning') messages.push(said('assistant', {}));
    else if (each.type === 'function_call') last?.calls.push(callFrom(each.name, each.arguments));
    else if (last) last.text += each.content.map(({ text }) => text).join('');
  }
  return messages;
}
