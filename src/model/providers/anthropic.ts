import Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod';
import type { LiveChoice } from '../choice.js';
import { objectionIn } from '../failure.js';
import type { Message, Part, Provider, Reply } from '../messages.js';
import { baseAddress, sealedOptions } from './transport.js';

const API_VERSION = '2026-10-21';
const OLDER_API_VERSION = '2023-06-01';
const CACHED = { cache_control: { type: 'ephemeral' } } as const;

const ENDING_BY_REASON: Record<string, Reply['ending']> = {
  max_tokens: 'cut-off',
  model_context_window_exceeded: 'cut-off',
  pause_turn: 'paused',
  refusal: 'refusal',
  schema_enforcement_failed: 'discarded',
};

const textSchema = z.object({ type: z.literal('text'), text: z.string() });
const callSchema = z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.unknown() });
const replySchema = z.object({
  content: z.array(z.unknown()),
  stop_reason: z.string().nullish(),
  stop_details: z.object({ category: z.string().nullish() }).nullish(),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      cache_creation_input_tokens: z.number().nullish(),
      cache_read_input_tokens: z.number().nullish(),
    })
    .optional()
    .catch(undefined),
});

export function anthropicMessages(choice: LiveChoice): Provider {
  const { model, effort } = choice;
  const post = messagesRoute(choice);
  const level = effort === 'none' || effort === 'minimal' ? 'low' : effort;

  return async ({ system, tools, messages, maxOutputTokens }, signal) => {
    const newest = messages.findLastIndex(({ role }) => role === 'user');
    const body: Anthropic.MessageCreateParamsNonStreaming = {
      model,
      max_tokens: maxOutputTokens,
      tools: tools.map(({ name, description, schema }) => ({
        name,
        description,
        input_schema: { ...schema, type: 'object' },
      })),
      system: [{ type: 'text', text: system, ...CACHED }],
      // A breakpoint looks back only 20 blocks, so the previous turn's stays in place for a turn with many calls.
      messages: messages.map((message, index) => toMessage(message, index >= newest - 2)),
      ...(level && { output_config: { effort: level } }),
    };
    return toReply(await post(body, signal));
  };
}

/** A gateway may know only the older version of the API, and says so when it is sent the newer. */
function messagesRoute(choice: LiveChoice) {
  const current = clientFor(choice, API_VERSION);
  let client = current;
  return async function post(body: object, signal: AbortSignal): Promise<unknown> {
    const tried = client;
    try {
      // Not `messages.create`, which prints warnings of its own about models that are due to retire.
      return await tried.post('/v1/messages', { body, signal });
    } catch (error) {
      if (tried !== current || !/anthropic.version/i.test(objectionIn(error) ?? '')) throw error;
      client = clientFor(choice, OLDER_API_VERSION);
      return post(body, signal);
    }
  };
}

function clientFor({ apiKey = '', apiUrl }: LiveChoice, version: string): Anthropic {
  return new Anthropic({
    ...sealedOptions(baseAddress(apiUrl ?? 'https://api.anthropic.com', /\/v1(?:\/messages)?$/), {
      'anthropic-version': version,
      authorization: `Bearer ${apiKey}`,
      // A gateway may know only the older header.
      ...(apiUrl && { 'x-api-key': apiKey }),
    }),
    authToken: null,
    webhookKey: null,
    openTelemetry: false,
  });
}

function toMessage(message: Message, breakpoint: boolean): Anthropic.MessageParam {
  if (message.role === 'assistant')
    return { role: 'assistant', content: message.echo as Anthropic.ContentBlockParam[] };
  const results = message.results.map(({ callId, parts, failed }): Anthropic.ToolResultBlockParam => ({
    type: 'tool_result',
    tool_use_id: callId,
    content: parts.map(toBlock),
    ...(failed && { is_error: true }),
  }));
  const blocks = [...results, ...message.parts.map(toBlock)];
  return {
    role: 'user',
    content: blocks.map((block) => (breakpoint && block === blocks.at(-1) ? { ...block, ...CACHED } : block)),
  };
}

function toBlock(part: Part): Anthropic.TextBlockParam | Anthropic.ImageBlockParam {
  if (part.type === 'text') return { type: 'text', text: part.text };
  return { type: 'image', source: { type: 'base64', media_type: part.mediaType, data: part.base64 } };
}

function toReply(body: unknown): Reply {
  const { content, stop_reason: reason, stop_details: details, usage } = replySchema.parse(body);
  const cacheRead = usage?.cache_read_input_tokens ?? 0;
  const cacheWrite = usage?.cache_creation_input_tokens ?? 0;
  return {
    ending: ENDING_BY_REASON[reason ?? ''] ?? 'finished',
    reason: (reason === 'refusal' ? details?.category : reason) ?? undefined,
    text: content.flatMap((block) => textSchema.safeParse(block).data?.text ?? []).join('\n'),
    calls: content
      .flatMap((block) => callSchema.safeParse(block).data ?? [])
      .map(({ id, name, input }) => ({ id, name, arguments: JSON.stringify(input ?? {}) })),
    tokens: usage && {
      input: usage.input_tokens + cacheRead + cacheWrite,
      cacheRead,
      cacheWrite,
      output: usage.output_tokens,
    },
    // The API may write a blank text block, yet does not accept one.
    echo: content.filter((block) => textSchema.safeParse(block).data?.text.trim() !== ''),
  };
}
