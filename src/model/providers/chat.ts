import type OpenAI from 'openai';
import type { LiveChoice } from '../choice.js';
import { objectionIn } from '../failure.js';
import type { Message, ModelRequest, Part, Provider } from '../messages.js';
import { toReply } from './chat-reply.js';
import { dataAddress, openAiRoute } from './openai-client.js';

type ChatMessage = OpenAI.ChatCompletionMessageParam;

const LEAST_OUTPUT_LIMIT = 1000;
const NO_IMAGE: Part = { type: 'text', text: '(An image was left out, because this model cannot read images.)' };

/** What a server has turned out to accept. */
interface Dialect {
  /** The older name comes first: a server that does not know the newer one may ignore it, and so have no limit. */
  limitField: 'max_tokens' | 'max_completion_tokens';
  outputLimit: number;
  images: boolean;
}

export function chatCompletions(choice: LiveChoice): Provider {
  const post = openAiRoute(choice, '/chat/completions');
  let learnt: Dialect = { limitField: 'max_tokens', outputLimit: Infinity, images: true };

  return async (request, signal) => {
    let dialect = learnt;
    for (;;) {
      try {
        const reply = toReply(await post(toBody(choice, request, dialect), signal), request.messages.length);
        // The room for output depends on the prompt, so it is not kept.
        if (dialect !== learnt) learnt = { ...dialect, outputLimit: Infinity };
        return reply;
      } catch (error) {
        const next = adapted(dialect, objectionIn(error) ?? '', request);
        if (!next) throw error;
        dialect = next;
      }
    }
  };
}

function adapted(dialect: Dialect, objection: string, request: ModelRequest): Dialect | undefined {
  const halved = Math.floor(Math.min(dialect.outputLimit, request.maxOutputTokens) / 2);
  const namesLimit = /max_(?:completion_)?tokens|in the completion/.test(objection);
  if (namesLimit && /too large|less than|at most|exceed|maximum|range/i.test(objection)) {
    return halved >= LEAST_OUTPUT_LIMIT ? { ...dialect, outputLimit: halved } : undefined;
  }
  if (namesLimit && dialect.limitField === 'max_tokens') return { ...dialect, limitField: 'max_completion_tokens' };
  if (dialect.images && /image|vision|multi-?modal/i.test(objection)) return { ...dialect, images: false };
  return undefined;
}

function toBody(
  { model, effort }: LiveChoice,
  { system, tools, messages, maxOutputTokens }: ModelRequest,
  dialect: Dialect,
): OpenAI.ChatCompletionCreateParamsNonStreaming {
  return {
    model,
    messages: [{ role: 'system', content: system }, ...messages.flatMap((message) => toMessages(message, dialect))],
    tools: tools.map(({ name, description, schema }) => ({
      type: 'function',
      function: { name, description, parameters: schema },
    })),
    [dialect.limitField]: Math.min(maxOutputTokens, dialect.outputLimit),
    ...(effort && { reasoning_effort: effort }),
  };
}

/** A tool message holds only text, so its images follow in a user message. */
function toMessages(message: Message, dialect: Dialect): ChatMessage[] {
  if (message.role === 'assistant') return message.echo as ChatMessage[];
  const results = message.results.map(({ callId, parts }): ChatMessage => ({
    role: 'tool',
    tool_call_id: callId,
    content: parts.map((part) => (part.type === 'text' ? part.text : '(The image follows.)')).join('\n'),
  }));
  const images = message.results.flatMap(({ parts }) => parts.filter(({ type }) => type === 'image'));
  const parts = [...images, ...message.parts].map((part) => (part.type === 'text' || dialect.images ? part : NO_IMAGE));
  return parts.length > 0 ? [...results, { role: 'user', content: toContent(parts) }] : results;
}

/** Plain text where it can be, since not every server takes a list of parts. */
function toContent(parts: readonly Part[]): string | OpenAI.ChatCompletionContentPart[] {
  if (parts.every((part) => part.type === 'text')) return parts.map(({ text }) => text).join('\n\n');
  return parts.map((part) =>
    part.type === 'text' ? part : { type: 'image_url', image_url: { url: dataAddress(part) } },
  );
}
