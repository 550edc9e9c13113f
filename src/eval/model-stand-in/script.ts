export interface ScriptedCall {
  name: string;
  /** A string is sent as it is, so it can be broken JSON. */
  input?: unknown;
}

export interface AskedMessage {
  role: 'user' | 'assistant' | 'tool';
  text: string;
  /** In base64. */
  images: string[];
  calls: ScriptedCall[];
}

/** A request as any of the three formats puts it. */
export interface Transcript {
  model: string;
  system: string;
  tools: { name: string; description?: string; schema: unknown }[];
  messages: AskedMessage[];
  maxOutputTokens: number;
}

export interface Asked extends Transcript {
  /** 1 for the first request of a conversation. */
  turn: number;
  /** The text of the first message. */
  prompt: string;
  /** The text of everything since the model last spoke. */
  latest: string;
}

/** Only Anthropic's API has `paused` and `discarded`. A reply above the request's output limit is cut off by itself. */
export type ScriptedStop = 'cut-off' | 'refusal' | 'paused' | 'discarded';

export interface ScriptedReply {
  text?: string;
  calls?: ScriptedCall[];
  stop?: ScriptedStop;
  /** In place of the count from the reply's length. */
  outputTokens?: number;
}

export type ApiFault =
  'bad-key' | 'forbidden' | 'unknown-model' | 'no-credit' | 'rate-limit' | 'overloaded' | 'server-error' | 'too-long';

export interface ScriptedFault {
  /** `hang` never answers, `drop` breaks the connection, and `garbage` is a web page under a status of 200. */
  fault: ApiFault | 'hang' | 'drop' | 'garbage';
  headers?: Record<string, string>;
}

export type Step = ScriptedReply | ScriptedFault;
export type Script = (asked: Asked) => Step | Promise<Step>;

/** Gives the steps one request after another, and then the last one again. */
export function inOrder(first: Step, ...rest: Step[]): Script {
  const steps = [first, ...rest];
  let served = 0;
  return () => steps[Math.min(served++, rest.length)] ?? first;
}

export function askedIn(transcript: Transcript): Asked {
  const { messages } = transcript;
  const latest = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  return {
    ...transcript,
    turn: messages.filter(({ role }) => role === 'assistant').length + 1,
    prompt: messages[0]?.text ?? '',
    latest: latest.map(({ text }) => text).join('\n'),
  };
}
