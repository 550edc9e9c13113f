import { z } from 'zod';
import { jsonIn } from '../../base/lenient.js';
import { truncate } from '../../base/text.js';
import type { Reply, ToolCall } from '../messages.js';

const functionSchema = z.object({ name: z.string().catch(''), arguments: z.unknown().optional() });
const textSchema = z.union([
  z.string(),
  z.array(z.object({ text: z.string().catch('') })).transform((parts) => parts.map(({ text }) => text).join('')),
]);
const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.looseObject({
    content: textSchema.nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(z.looseObject({ id: z.string().nullish(), function: functionSchema })).nullish(),
    function_call: functionSchema.nullish(),
  }),
});
const replySchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z
    .object({
      // A server that does not count may say zero.
      prompt_tokens: z.number().positive(),
      completion_tokens: z.number().nonnegative(),
      prompt_tokens_details: z.object({ cached_tokens: z.number().nullish() }).nullish(),
    })
    .optional()
    .catch(undefined),
});

/** Where servers put reasoning that they want back. */
const REASONING_FIELDS = ['reasoning_content', 'reasoning', 'reasoning_details'];

/** Reads a Chat Completions reply leniently. `position` is its place in the conversation. */
export function toReply(body: unknown, position: number): Reply {
  const { choices, usage } = replySchema.parse(body);
  const [{ message, finish_reason: reason }] = choices;
  const written = message.tool_calls ?? (message.function_call ? [{ id: null, function: message.function_call }] : []);
  const calls = written.map(({ id, function: { name, arguments: given } }, index): ToolCall => {
    const usable = id && written.findIndex((other) => other.id === id) === index;
    return {
      id: usable ? id : `call_${position}_${index}`,
      name,
      arguments: typeof given === 'string' ? given : JSON.stringify(given ?? {}),
    };
  });
  const text = message.content ?? '';
  const echo = {
    role: 'assistant',
    content: text,
    ...Object.fromEntries(
      REASONING_FIELDS.filter((field) => message[field] != null).map((field) => [field, message[field]]),
    ),
    ...(calls.length > 0 && {
      tool_calls: calls.map(({ id, name, arguments: given }, index) => ({
        ...written[index],
        index: undefined,
        id,
        type: 'function',
        // Servers parse the history, and would fail on the broken JSON that their own model wrote.
        function: { name, arguments: jsonIn(given) === undefined ? '{}' : given },
      })),
    }),
  };
  return {
    ending: message.refusal || reason === 'content_filter' ? 'refusal' : reason === 'length' ? 'cut-off' : 'finished',
    reason: message.refusal ? truncate(message.refusal, 200) : (reason ?? undefined),
    text,
    calls,
    tokens: usage && {
      input: usage.prompt_tokens,
      cacheRead: usage.prompt_tokens_details?.cached_tokens ?? 0,
      cacheWrite: 0,
      output: usage.completion_tokens,
    },
    echo: text.trim() || calls.length > 0 ? [echo] : [],
  };
}
