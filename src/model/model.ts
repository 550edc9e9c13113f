import { Caller } from './caller.js';
import type { Endpoint, ModelContext } from './caller.js';
import type { LiveChoice, ModelChoice } from './choice.js';
import { Conversation } from './conversation.js';
import type { ConversationOptions } from './conversation.js';
import { explainFailure } from './failure.js';
import type { Provider } from './messages.js';
import { priceOf } from './prices.js';
import { playedBack, recorded } from './recording.js';

export interface Model {
  readonly id: string;
  converse(options: ConversationOptions): Conversation;
  /** The same model with its own count of failures, so that one who gives up does not end the others. */
  apart(): Model;
}

/** Loads the one SDK that the choice needs. Nothing is sent until the first turn. */
export async function openModel(choice: ModelChoice, context: ModelContext): Promise<Model> {
  context.secrets.add(choice.apiKey);
  const endpoint = choice.provider === 'playback' ? playedBack(choice.file) : await connect(choice, context);
  const connection = {
    ...context,
    id: endpoint.model,
    price: priceOf(endpoint.model, choice.prices),
    maxOutputTokens: outputLimit(choice),
  };
  const apart = (): Model => {
    const own = { ...connection, caller: new Caller(endpoint, context) };
    return { id: endpoint.model, converse: (options) => new Conversation(own, options), apart };
  };
  return apart();
}

async function connect(choice: LiveChoice, context: ModelContext): Promise<Endpoint> {
  const endpoint: Endpoint = {
    model: choice.model,
    provider: await loadProvider(choice),
    explain: (thrown) => explainFailure(thrown, choice),
  };
  return choice.recordTo ? recorded(endpoint, choice.recordTo, context) : endpoint;
}

async function loadProvider(choice: LiveChoice): Promise<Provider> {
  switch (choice.provider) {
    case 'anthropic':
      return (await import('./providers/anthropic.js')).anthropicMessages(choice);
    case 'openai':
      return (await import('./providers/responses.js')).openAiResponses(choice);
    case 'compatible':
      return (await import('./providers/chat.js')).chatCompletions(choice);
  }
}

/** Thinking counts as output, so more effort needs more room. Local models have small contexts. */
function outputLimit(choice: ModelChoice): number {
  if (choice.provider !== 'playback' && ['high', 'xhigh', 'max'].includes(choice.effort ?? '')) return 32_000;
  return choice.provider === 'compatible' ? 8000 : 16_000;
}
