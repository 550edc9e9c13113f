import { count } from '../base/text.js';
import type { Attempt } from '../journal/journal.js';
import type { Conversation, Outlook } from './conversation.js';
import { excerptOf } from './excerpt.js';
import { interruptible } from './interruption.js';
import { partsOf } from './messages.js';
import type { Content, ToolCall, ToolResult } from './messages.js';
import type { Model } from './model.js';
import type { Share } from './share.js';
import type { AgentStop, Halt } from './stop.js';
import type { Answer, Tool } from './tool.js';
import { Toolbox } from './toolbox.js';

/** A new beginning must leave this much room to grow, or every turn would be one. */
const LEAST_GROWTH_TOKENS = 3000;

/** How a conversation that has grown long begins anew. */
export interface Digest {
  afterTokens: number;
  /** The new first message. `latest` is the model's last words and the results that it has not read yet. */
  write(latest: string, signal: AbortSignal): Promise<Content>;
}

export interface AgentOptions<T> {
  model: Model;
  share: Share;
  /** With the tools, the cached prefix. Keep whatever differs between conversations out of it. */
  system: string;
  prompt: Content;
  tools: readonly Tool[];
  answer: Answer<T>;
  /** For this conversation alone. */
  maxTurns: number;
  /** Further calls in one reply are answered with an error, and not run. */
  maxCallsPerTurn?: number;
  maxOutputTokens?: number;
  /** Asked before each turn for a hint or a warning to add. */
  remark?(outlook: Outlook): string | undefined;
  /** In place of the usual words before what is probably the last turn. */
  lastCall?: string;
  digest?: Digest;
  /** Receives an event for each turn and tool call. Ending it is up to the caller. */
  attempt: Attempt;
  signal: AbortSignal;
}

export interface AgentResult<T> {
  /** Present when `stop` is `answered`. */
  answer?: T;
  stop: AgentStop;
  /** Otherwise, a sentence for the user on why not. */
  error?: string;
  turns: number;
}

type Ending<T> = { stop: 'answered'; answer: T } | Halt;

/** Lets a model use tools until it answers. A failure of the model, the provider or a tool is a result, never an exception. */
export async function runAgent<T>(options: AgentOptions<T>): Promise<AgentResult<T>> {
  const { model, share, system, attempt, signal, maxOutputTokens } = options;
  const toolbox = new Toolbox(options.tools, options.answer);
  const conversation = model.converse({ system, tools: toolbox.specs, share, attempt, signal, maxOutputTokens });
  conversation.add(partsOf(options.prompt));
  const ending = await converse(conversation, toolbox, options);
  return { ...ending, turns: conversation.turns };
}

async function converse<T>(
  conversation: Conversation,
  toolbox: Toolbox<T>,
  options: AgentOptions<T>,
): Promise<Ending<T>> {
  const { answer, maxTurns, digest } = options;
  const { name } = answer;
  const { lastCall = `This is your last turn. Call ${name} now, with what you have.` } = options;
  let openingTokens = conversation.tokens;
  let nudged = false;
  let paused = false;
  while (conversation.turns < maxTurns) {
    const last = conversation.turns === maxTurns - 1;
    const remark = paused ? undefined : options.remark?.(conversation.outlook);
    if (remark) conversation.add(partsOf(remark));
    if (!paused && (last || conversation.nearlySpent)) conversation.add(partsOf(lastCall));
    const reply = await conversation.next();
    if ('stop' in reply) return reply;
    paused = reply.ending === 'paused' && reply.calls.length === 0;
    if (paused || reply.ending === 'discarded') continue;

    if (reply.calls.length > 0) {
      const calls = last ? reply.calls.filter((call) => call.name === name) : reply.calls;
      const results = await runCalls(calls, conversation, toolbox, options);
      if ('stop' in results) return results;
      conversation.add([], results);
      if (digest && conversation.tokens > Math.max(digest.afterTokens, openingTokens + LEAST_GROWTH_TOKENS)) {
        const halt = await restart(conversation, digest, [reply.text, ...results.map(textOf)], options.attempt);
        if (halt) return halt;
        openingTokens = conversation.tokens;
      }
      continue;
    }
    const written = toolbox.answerIn(reply.text);
    if (written?.outcome === 'answered') return { stop: 'answered', answer: written.answer };
    if (nudged) return { stop: 'no-answer', error: 'The model ended without giving an answer.' };
    nudged = true;
    const problem = written?.error ?? 'Only tool calls are read.';
    conversation.add(partsOf(`${problem}\nCall ${name} to give your answer.`));
  }
  return { stop: 'no-answer', error: `The model gave no answer within ${count(maxTurns, 'turn')}.` };
}

/** One after another, because a tool may depend on what the one before it did. */
async function runCalls<T>(
  calls: readonly ToolCall[],
  conversation: Conversation,
  toolbox: Toolbox<T>,
  { attempt, maxCallsPerTurn = Infinity }: AgentOptions<T>,
): Promise<Ending<T> | ToolResult[]> {
  const { bounds } = conversation;
  const results: ToolResult[] = [];
  const record = (call: ToolCall, what: object) => {
    const tool = toolbox.specs.some(({ name }) => name === call.name) ? call.name : null;
    attempt.record('tool-call', { turn: conversation.turns, tool, input: excerptOf(call.arguments), ...what });
  };
  for (const call of calls.slice(0, maxCallsPerTurn)) {
    const started = bounds.clock.now();
    const handled = await interruptible(bounds, (signal) => toolbox.handle(call, signal));
    const result = 'parts' in handled ? excerptOf(handled.parts) : 'error' in handled ? handled.error : undefined;
    const outcome = 'stop' in handled ? 'stopped' : handled.outcome;
    record(call, { outcome, milliseconds: bounds.clock.now() - started, result });
    if ('stop' in handled) return handled;
    if (handled.outcome === 'answered') return { stop: 'answered', answer: handled.answer };
    const failed = handled.outcome !== 'ran';
    const parts = failed ? partsOf(`Error: ${handled.error}`) : handled.parts;
    results.push({ callId: call.id, failed, parts: parts.length > 0 ? parts : partsOf('') });
  }
  for (const call of calls.slice(maxCallsPerTurn)) record(call, { outcome: 'too-many' });
  const parts = partsOf(`Error: Not run, because a turn may have ${maxCallsPerTurn} calls at most.`);
  return [...results, ...calls.slice(maxCallsPerTurn).map(({ id }) => ({ callId: id, failed: true, parts }))];
}

async function restart(
  conversation: Conversation,
  digest: Digest,
  latest: readonly string[],
  attempt: Attempt,
): Promise<Halt | undefined> {
  const written = await interruptible(conversation.bounds, async (signal) => ({
    parts: partsOf(await digest.write(latest.filter(Boolean).join('\n\n'), signal)),
  }));
  if ('stop' in written) return written;
  attempt.record('restart', { turn: conversation.turns, tokens: conversation.tokens });
  conversation.restart(written.parts);
  return undefined;
}

function textOf({ parts }: ToolResult): string {
  return parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
}
