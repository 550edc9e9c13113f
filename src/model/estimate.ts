import type { Part, Prefix, Reply, UserMessage } from './messages.js';

/** Source code runs at three to four bytes a token. A cap is safer with the higher count. */
const BYTES_PER_TOKEN = 3;
const IMAGE_TOKENS = 2000;
const FRAMING_TOKENS = 16;
/** Providers add instructions of their own to a request that has tools. */
const TOOL_PREAMBLE_TOKENS = 400;

function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

export function estimatePrefix({ system, tools }: Prefix): number {
  return TOOL_PREAMBLE_TOKENS + estimateTokens(system + JSON.stringify(tools));
}

export function estimateMessage({ results, parts }: UserMessage): number {
  const sizeOf = (part: Part) => FRAMING_TOKENS + (part.type === 'text' ? estimateTokens(part.text) : IMAGE_TOKENS);
  return [...results.flatMap((result) => result.parts), ...parts].reduce((sum, part) => sum + sizeOf(part), 0);
}

export function estimateReply({ text, calls }: Reply): number {
  return estimateTokens(text + JSON.stringify(calls));
}
