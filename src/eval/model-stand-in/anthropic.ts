import { z } from 'zod';
import { demand, digest, said } from './format.js';
import type { Format } from './format.js';
import type { ApiFault, AskedMessage, ScriptedStop } from './script.js';

const cacheable = { cache_control: z.strictObject({ type: z.literal('ephemeral') }).optional() };
const text = z.strictObject({
  type: z.literal('text'),
  text: z.string().refine((value) => value.trim() && !/\p{Surrogate}/u.test(value), 'must be non-blank, valid text'),
  ...cacheable,
});
const image = z.strictObject({
  type: z.literal('image'),
  source: z.strictObject({ type: z.literal('base64'), media_type: z.string().startsWith('image/'), data: z.base64() }),
  ...cacheable,
});
const block = z.discriminatedUnion('type', [
  text,
  image,
  z.strictObject({ type: z.literal('thinking'), thinking: z.string(), signature: z.string() }),
  z.strictObject({ type: z.literal('redacted_thinking'), data: z.string() }),
  z.strictObject({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.unknown(), ...cacheable }),
  z.strictObject({
    type: z.literal('tool_result'),
    tool_use_id: z.string(),
    content: z.array(z.union([text, image])),
    is_error: z.boolean().optional(),
    ...cacheable,
  }),
]);
const message = z.strictObject({ role: z.enum(['user', 'assistant']), content: z.array(block).min(1) });

/** Being strict, it rejects `temperature`, `top_p`, `top_k` and a thinking budget. */
const requestSchema = z.strictObject({
  model: z.string(),
  max_tokens: z.int().positive(),
  system: z.array(text).default([]),
  tools: z
    .array(
      z.strictObject({
        name: z.string().regex(/^[\w-]{1,64}$/),
        description: z.string().optional(),
        input_schema: z.looseObject({ type: z.literal('object') }),
        strict: z.boolean().optional(),
        ...cacheable,
      }),
    )
    .default([]),
  tool_choice: z.object({ type: z.enum(['auto', 'none']) }).optional(),
  output_config: z.strictObject({ effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']) }).optional(),
  messages: z.array(message).min(1),
});

type Block = z.infer<typeof block>;
type Message = z.infer<typeof message>;

const STOP_REASONS: Record<ScriptedStop, string> = {
  'cut-off': 'max_tokens',
  refusal: 'refusal',
  paused: 'pause_turn',
  discarded: 'schema_enforcement_failed',
};

const FAULTS: Record<ApiFault, [status: number, type: string, message: string, code?: string]> = {
  'bad-key': [401, 'authentication_error', 'Invalid bearer token'],
  forbidden: [403, 'permission_error', 'Your API key does not have permission to use the specified resource.'],
  'unknown-model': [404, 'not_found_error', 'model: not found'],
  'no-credit': [429, 'rate_limit_error', 'You have reached your spend limit.', 'enforced_spend_limit_reached'],
  'rate-limit': [429, 'rate_limit_error', 'Too many requests.', 'ramp_limit_exceeded'],
  overloaded: [529, 'overloaded_error', 'Overloaded'],
  'server-error': [500, 'api_error', 'Internal server error'],
  'too-long': [400, 'invalid_request_error', 'prompt is too long'],
};

export function anthropicFormat(): Format {
  /** Signatures of the replies that paused, which alone may end a request. */
  const paused = new Set<string>();
  return {
    path: '/v1/messages',
    invalid: (objection) => errorBody('invalid_request_error', objection),
    fault(fault) {
      const [status, ...rest] = FAULTS[fault];
      return [status, errorBody(...rest)];
    },
    read(body, headers) {
      demand(headers['anthropic-version'], 'anthropic-version: header is required');
      const { model, max_tokens: maxOutputTokens, system, tools, messages } = requestSchema.parse(body);
      const blocks = [...tools, ...system, ...messages.flatMap(({ content }) => content)];
      const pieces = blocks.map((each) => ({
        content: { ...each, cache_control: undefined },
        breakpoint: 'cache_control' in each,
      }));
      const signatureAt = (index: number) => digest([model, pieces.slice(0, index).map(({ content }) => content)]);
      demand(pieces.filter(({ breakpoint }) => breakpoint).length <= 4, 'At most 4 blocks may have cache_control');
      checkResults(messages);
      for (const { role, content } of messages) {
        if (role === 'user') continue;
        const [first, second] = content;
        demand(first?.type === 'thinking' && second?.type === 'redacted_thinking', 'Thinking blocks must be sent back');
        const signature = signatureAt(blocks.indexOf(first));
        demand(first.signature === signature, 'The thinking block is bound to a different conversation');
        demand(first.thinking === '' && second.data === digest(signature), 'Thinking blocks cannot be modified');
        demand(content !== messages.at(-1)?.content || paused.has(signature), 'This model does not support prefill');
      }
      return {
        pieces,
        transcript: {
          model,
          maxOutputTokens,
          system: textIn(system),
          tools: tools.map(({ name, description, input_schema: schema }) => ({ name, description, schema })),
          messages: messages.flatMap(askedMessages),
        },
        write({ text: words, calls = [], stop }, { input, cacheRead, cacheWrite, output }, serial) {
          const signature = signatureAt(blocks.length);
          if (stop === 'paused') paused.add(signature);
          return {
            id: `msg_${serial}`,
            type: 'message',
            role: 'assistant',
            model,
            content: [
              { type: 'thinking', thinking: '', signature },
              { type: 'redacted_thinking', data: digest(signature) },
              ...(words === undefined ? [] : [{ type: 'text', text: words }]),
              ...calls.map((call, index) => ({ type: 'tool_use', id: `toolu_${serial}_${index}`, input: {}, ...call })),
            ],
            stop_reason: stop ? STOP_REASONS[stop] : calls.length > 0 ? 'tool_use' : 'end_turn',
            stop_details: stop === 'refusal' ? { type: 'refusal', category: 'cyber' } : null,
            usage: {
              input_tokens: input - cacheRead - cacheWrite,
              cache_read_input_tokens: cacheRead || null,
              cache_creation_input_tokens: cacheWrite || null,
              output_tokens: output,
            },
          };
        },
      };
    },
  };
}

function errorBody(type: string, words: string, code?: string): object {
  const error = { type, message: words, ...(code && { details: { error_code: code } }) };
  return { type: 'error', error, request_id: 'req_stand_in' };
}

function checkResults(messages: readonly Message[]): void {
  let open: string[] = [];
  for (const { content } of [...messages, { content: [] }]) {
    const answered = content.flatMap((each) => (each.type === 'tool_result' ? each.tool_use_id : []));
    demand(
      answered.toSorted().join() === open.toSorted().join(),
      'Each tool_use needs exactly one tool_result in the next message',
    );
    demand(
      content.slice(0, answered.length).every(({ type }) => type === 'tool_result'),
      'tool_result blocks must come first',
    );
    open = content.flatMap((each) => (each.type === 'tool_use' ? each.id : []));
  }
}

function textIn(blocks: readonly Block[]): string {
  return blocks.flatMap((each) => (each.type === 'text' ? each.text : [])).join('\n\n');
}

function askedMessages({ role, content }: Message): AskedMessage[] {
  const shown = (blocks: readonly Block[]) => ({
    text: textIn(blocks),
    images: blocks.flatMap((each) => (each.type === 'image' ? each.source.data : [])),
    calls: blocks.flatMap((each) => (each.type === 'tool_use' ? { name: each.name, input: each.input } : [])),
  });
  const results = content.flatMap((each) => (each.type === 'tool_result' ? said('tool', shown(each.content)) : []));
  return results.length === content.length ? results : [...results, said(role, shown(content))];
}
