import OpenAI from 'openai';
import type { LiveChoice } from '../choice.js';
import { ReplyError } from '../failure.js';
import type { ImagePart } from '../messages.js';
import { baseAddress, sealedOptions } from './transport.js';

export type Post = (body: object, signal: AbortSignal) => Promise<unknown>;

/** Posts to one route. An address with no path is tried as it is, and then with `/v1`, where most servers keep their API. */
export function openAiRoute({ apiKey, apiUrl }: LiveChoice, route: '/responses' | '/chat/completions'): Post {
  const address = baseAddress(apiUrl ?? 'https://api.openai.com/v1', /\/(?:responses|chat\/completions)$/);
  const client = new OpenAI({
    ...sealedOptions(address, apiKey ? { authorization: `Bearer ${apiKey}` } : {}),
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
  });
  let path: string = route;

  return async function post(body, signal): Promise<unknown> {
    const tried = path;
    try {
      const reply = await client.post<unknown>(tried, { body, signal });
      if (typeof reply === 'object' && reply && 'error' in reply && reply.error) throw new ReplyError(reply.error);
      return reply;
    } catch (error) {
      if (!(error instanceof OpenAI.NotFoundError) || address.pathname !== '/' || tried !== route) throw error;
      path = `/v1${route}`;
      return post(body, signal);
    }
  };
}

export function dataAddress({ mediaType, base64 }: ImagePart): string {
  return `data:${mediaType};base64,${base64}`;
}
