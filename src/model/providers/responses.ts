import type OpenAI from 'openai';
import { z } from 'zod';
import { shortHash } from '../../base/hash.js';
import { truncate } from '../../base/text.js';
import type { LiveChoice } from '../choice.js';
import { ReplyError } from '../failure.js';
import type { Message, Part, Provider, Reply } from '../messages.js';
import { dataAddress, openAiRoute } from './openai-client.js';

type Item = OpenAI.Responses.ResponseInputItem;

const callSchema = z.object({
  type: z.literal('function_call'),
  call_id: z.string(),
  name: z.string(),
  arguments: z.string(),
});
const messageSchema = z.object({
  type: z.literal('message'),
  content: z.array(z.object({ type: z.string(), text: z.string().optional(), refusal: z.string().optional() })),
});
const replySchema = z.object({
  status: z.string().default('completed'),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(z.looseObject({ type: z.string() })),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      input_tokens_details: z
        .object({ cached_tokens: z.number().nullish(), cache_write_tokens: z.number().nullish() })
        .nullish(),
    })
    .optional()
    .catch(undefined),
});

export function openAiResponses(choice: LiveChoice): Provider {
  const post = openAiRoute(choice, '/responses');
  return async ({ system, tools, messages, maxOutputTokens }, signal) => {
    const body: OpenAI.Responses.ResponseCreateParamsNonStreaming = {
      model: choice.model,
      instructions: system,
      // Strict schemas cannot have optional fields. Arguments are validated when they arrive.
      tools: tools.map(({ name, description, schema }) => ({
        type: 'function',
        name,
        description,
        parameters: schema,
        strict: false,
      })),
      input: messages.flatMap(toItems),
      max_output_tokens: maxOutputTokens,
      store: false,
      prompt_cache_key: `outrider-${shortHash(system, JSON.stringify(tools))}`,
      ...(choice.effort && { reasoning: { effort: choice.effort } }),
    };
    return toReply(await post(body, signal));
  };
}

function toItems(message: Message): Item[] {
  if (message.role === 'assistant') return message.echo as Item[];
  const outputs = message.results.map(({ callId, parts }): Item => {
    const [first] = parts;
    const output = parts.length === 1 && first?.type === 'text' ? first.text : parts.map(toContent);
    return { type: 'function_call_output', call_id: callId, output };
  });
  return message.parts.length > 0 ? [...outputs, { role: 'user', content: message.parts.map(toContent) }] : outputs;
}

function toContent(part: Part): OpenAI.Responses.ResponseInputText | OpenAI.Responses.ResponseInputImage {
  if (part.type === 'text') return { type: 'input_text', text: part.text };
  return { type: 'input_image', image_url: dataAddress(part), detail: 'auto' };
}

function toReply(body: unknown): Reply {
  const { status, incomplete_details: details, output, usage } = replySchema.parse(body);
  if (status !== 'completed' && status !== 'incomplete') throw new ReplyError({ message: `The response is ${status}` });
  const content = output.flatMap((item) => messageSchema.safeParse(item).data?.content ?? []);
  const refusal = content.find(({ type }) => type === 'refusal');
  const refused = refusal !== undefined || details?.reason === 'content_filter';
  return {
    ending: refused ? 'refusal' : status === 'incomplete' ? 'cut-off' : 'finished',
    reason: refusal?.refusal ? truncate(refusal.refusal, 200) : (details?.reason ?? undefined),
    text: content.flatMap(({ text }) => text ?? []).join('\n'),
    calls: output
      .flatMap((item) => callSchema.safeParse(item).data ?? [])
      .map((call) => ({ id: call.call_id, name: call.name, arguments: call.arguments })),
    tokens: usage && {
      input: usage.input_tokens,
      cacheRead: usage.input_tokens_details?.cached_tokens ?? 0,
      cacheWrite: usage.input_tokens_details?.cache_write_tokens ?? 0,
      output: usage.output_tokens,
    },
    // Reasoning that led to nothing is rejected when it is sent back.
    echo: output.slice(0, output.findLastIndex(({ type }) => type !== 'reasoning') + 1),
  };
}
