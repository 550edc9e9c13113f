import { z } from 'zod';
import { argumentsOf, callFrom, demand, said } from './format.js';
import type { Format } from './format.js';
import { OPENAI_ERRORS } from './openai-errors.js';
import type { AskedMessage, ScriptedReply } from './script.js';

/** Ways in which real compatible servers depart from the format. */
export type Quirk =
  | 'only-max-tokens'
  | 'only-max-completion-tokens'
  | 'low-output-limit'
  | 'no-usage'
  | 'no-call-ids'
  | 'object-arguments'
  | 'stop-with-calls'
  | 'reasoning-content'
  | 'no-images';

const LOW_OUTPUT_LIMIT = 4096;
const REASONING = 'Let me think.';

const part = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('text'), text: z.string() }),
  z.strictObject({ type: z.literal('image_url'), image_url: z.object({ url: z.string().startsWith('data:image/') }) }),
]);
const toolCall = z.strictObject({
  id: z.string().min(1),
  type: z.literal('function'),
  function: z.strictObject({ name: z.string(), arguments: z.string() }),
});
const message = z.discriminatedUnion('role', [
  z.strictObject({ role: z.literal('system'), content: z.string() }),
  z.strictObject({ role: z.literal('user'), content: z.union([z.string(), z.array(part)]) }),
  z.strictObject({ role: z.literal('tool'), tool_call_id: z.string(), content: z.string() }),
  z.strictObject({
    role: z.literal('assistant'),
    content: z.string().nullish(),
    reasoning_content: z.string().optional(),
    tool_calls: z.array(toolCall).min(1).optional(),
  }),
]);
const tool = z.strictObject({
  type: z.literal('function'),
  function: z.strictObject({ name: z.string(), description: z.string().optional(), parameters: z.looseObject({}) }),
});
const requestSchema = z.strictObject({
  model: z.string(),
  messages: z.array(message).min(1),
  tools: z.array(tool).default([]),
  max_tokens: z.int().positive().optional(),
  max_completion_tokens: z.int().positive().optional(),
  reasoning_effort: z.string().optional(),
});

type Message = z.infer<typeof message>;

export function chatFormat(quirks: ReadonlySet<Quirk>): Format {
  return {
    ...OPENAI_ERRORS,
    path: '/v1/chat/completions',
    read(body) {
      const { model, messages, tools, max_tokens: older, max_completion_tokens: newer } = requestSchema.parse(body);
      const maxOutputTokens = newer ?? older ?? LOW_OUTPUT_LIMIT;
      const shown = messages.flatMap(askedMessages);
      demand(!(newer && quirks.has('only-max-tokens')), 'Unrecognized request argument: max_completion_tokens');
      demand(
        !(older && quirks.has('only-max-completion-tokens')),
        "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
      );
      demand(maxOutputTokens <= LOW_OUTPUT_LIMIT || !quirks.has('low-output-limit'), 'max_tokens is too large');
      demand(!quirks.has('no-images') || shown.every(({ images }) => images.length === 0), 'Not a multimodal model');
      checkHistory(messages, quirks);
      return {
        pieces: [tools, ...messages].map((content) => ({ content, breakpoint: true })),
        transcript: {
          model,
          maxOutputTokens,
          system: messages.find((each) => each.role === 'system')?.content ?? '',
          tools: tools.map(({ function: { parameters: schema, ...rest } }) => ({ ...rest, schema })),
          messages: shown,
        },
        write: (reply, { input, cacheRead, output }, serial) => ({
          id: `chatcmpl-${serial}`,
          object: 'chat.completion',
          model,
          choices: [choiceOf(reply, serial, quirks)],
          usage: quirks.has('no-usage')
            ? undefined
            : { prompt_tokens: input, completion_tokens: output, prompt_tokens_details: { cached_tokens: cacheRead } },
        }),
      };
    },
  };
}

function choiceOf({ text, calls = [], stop }: ScriptedReply, serial: number, quirks: ReadonlySet<Quirk>): object {
  const toolCalls = calls.map((call, index) => ({
    id: quirks.has('no-call-ids') ? undefined : `call_${serial}_${index}`,
    type: 'function',
    function: { name: call.name, arguments: quirks.has('object-arguments') ? call.input : argumentsOf(call) },
  }));
  const finished = calls.length > 0 && !quirks.has('stop-with-calls') ? 'tool_calls' : 'stop';
  return {
    index: 0,
    finish_reason: stop === 'cut-off' ? 'length' : stop === 'refusal' ? 'content_filter' : finished,
    message: {
      role: 'assistant',
      content: text ?? null,
      reasoning_content: quirks.has('reasoning-content') ? REASONING : undefined,
      tool_calls: calls.length > 0 ? toolCalls : undefined,
    },
  };
}

function checkHistory(messages: readonly Message[], quirks: ReadonlySet<Quirk>): void {
  const unanswered = "An assistant message with 'tool_calls' must be followed by a tool message for each";
  const open = new Set<string>();
  for (const each of messages) {
    if (each.role === 'tool') demand(open.delete(each.tool_call_id), "A tool message must answer a 'tool_calls' entry");
    else demand(open.size === 0, unanswered);
    if (each.role !== 'assistant') continue;
    demand(each.content || each.tool_calls, 'An assistant message must have content or tool_calls');
    demand(!quirks.has('reasoning-content') || each.reasoning_content === REASONING, 'Missing reasoning_content');
    for (const { id, function: call } of each.tool_calls ?? []) {
      demand(callFrom(call.name, call.arguments).input !== call.arguments, 'Invalid tool call arguments');
      open.add(id);
    }
  }
  demand(open.size === 0, unanswered);
}

function askedMessages(each: Message): AskedMessage[] {
  if (each.role === 'system') return [];
  if (each.role === 'assistant') {
    const calls = (each.tool_calls ?? []).map(({ function: call }) => callFrom(call.name, call.arguments));
    return [said('assistant', { text: each.content ?? '', calls })];
  }
  if (typeof each.content === 'string') return [said(each.role, { text: each.content })];
  const text = each.content.flatMap((one) => (one.type === 'text' ? one.text : [])).join('\n\n');
  const images = each.content.flatMap((one) => (one.type === 'image_url' ? one.image_url.url.split(',').slice(1) : []));
  return [said('user', { text, images })];
}
