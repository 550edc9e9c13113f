export interface TextPart {
  type: 'text';
  text: string;
}

export interface ImagePart {
  type: 'image';
  mediaType: 'image/png' | 'image/jpeg';
  base64: string;
}

export type Part = TextPart | ImagePart;
export type Content = string | readonly Part[];

export function partsOf(content: Content): readonly Part[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content;
}

export interface ToolSpec {
  name: string;
  description: string;
  /** JSON Schema of an object. */
  schema: Record<string, unknown>;
}

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote them, so not always JSON. */
  arguments: string;
}

export interface ToolResult {
  callId: string;
  parts: readonly Part[];
  failed: boolean;
}

/** `input` includes the tokens read from and written to the cache. `output` includes reasoning. */
export interface TokenCounts {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
}

/** `paused` is continued by sending it back unchanged; `discarded` must be neither used nor sent back. */
export const ENDINGS = ['finished', 'cut-off', 'refusal', 'paused', 'discarded'] as const;

export interface Reply {
  ending: (typeof ENDINGS)[number];
  /** What the provider says about an ending other than `finished`. */
  reason?: string;
  text: string;
  calls: ToolCall[];
  /** Absent when the server reports none. */
  tokens?: TokenCounts;
  /** The reply in the provider's own form, thinking included, to be sent back as it is. */
  echo: unknown[];
}

export interface UserMessage {
  role: 'user';
  results: readonly ToolResult[];
  parts: readonly Part[];
}

export type Message = UserMessage | { role: 'assistant'; echo: unknown[] };

/** What conversations of one kind begin with, and so what the provider caches for all of them. */
export interface Prefix {
  system: string;
  tools: readonly ToolSpec[];
}

export interface ModelRequest extends Prefix {
  messages: readonly Message[];
  maxOutputTokens: number;
}

/** One wire format. It makes one try, and throws when that fails. */
export type Provider = (request: ModelRequest, signal: AbortSignal) => Promise<Reply>;
