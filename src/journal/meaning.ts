import { z } from 'zod';
import { listSome, oneLine, truncate } from '../base/text.js';
import type { Effort, Moment } from '../findings/replay.js';
import { OUTCOMES } from './events.js';
import type { JournalEvent } from './events.js';

const LONGEST_REMARK = 200;
const UNKNOWN_TOOL = '(no such tool)';

/** A field that is missing or misshapen is unknown, and the rest of its event still counts. `default` spares the slow `catch`. */
const orUnknown = <T>(schema: z.ZodType<T>) => schema.nullable().default(null).catch(null);
const amount = orUnknown(z.number().nonnegative());
const words = orUnknown(z.string());

const turnSchema = z.object({
  turn: amount,
  model: words,
  text: words,
  milliseconds: amount,
  inputTokens: amount,
  cachedTokens: amount,
  outputTokens: amount,
  costUsd: amount,
});
const callSchema = z.object({
  tool: orUnknown(z.string().regex(/^[a-z][\w.-]{0,63}$/i)),
  outcome: words,
  input: words,
  result: words,
  milliseconds: amount,
});
const promptSchema = z.object({ role: z.enum(['system', 'user']).catch('user'), text: z.string().catch('') });

export const runOpeningSchema = z.object({ name: words, command: orUnknown(z.array(z.string())) });

/** An end with an outcome that is not known has still ended, and is neither a pass nor a failure. */
export const endingSchema = z.object({
  outcome: z.enum(OUTCOMES).catch('stopped'),
  status: words,
  stop: words,
  log: orUnknown(z.string().regex(/^logs\/\w[\w.-]*$/)),
});

type CallOutcome = Extract<Moment, { kind: 'tool' }>['outcome'];
const CALL_OUTCOMES = new Map<string | null, CallOutcome>([
  ['ran', 'ran'],
  ['answered', 'answered'],
  ['stopped', 'stopped'],
  ['refused', 'blocked'],
  ['unknown-tool', 'blocked'],
  ['too-many', 'blocked'],
]);

/** What an event adds to its attempt's effort and conversation. */
export function meaningOf({ type, time, data }: JournalEvent): { effort?: Partial<Effort>; moment?: Moment } {
  switch (type) {
    case 'model-turn': {
      const { cachedTokens, ...turn } = turnSchema.parse(data);
      const { inputTokens, outputTokens, costUsd } = turn;
      return {
        effort: { turns: 1, inputTokens, cachedTokens, outputTokens, costUsd, leastCostUsd: costUsd ?? 0 },
        moment: { time, kind: 'turn', ...turn },
      };
    }
    case 'tool-call': {
      const call = callSchema.parse(data);
      const [tool, outcome] = [call.tool ?? UNKNOWN_TOOL, CALL_OUTCOMES.get(call.outcome) ?? 'failed'];
      return {
        effort: { toolCalls: { [tool]: 1 }, blockedCalls: outcome === 'blocked' ? 1 : 0 },
        moment: { time, kind: 'tool', ...call, tool, outcome },
      };
    }
    case 'prompt':
      return { moment: { time, kind: 'prompt', ...promptSchema.parse(data) } };
    case 'held':
      return {
        effort: { heldRequests: 1 },
        moment: { time, kind: 'note', text: `The guard held ${remarkOf(data, ['request']) ?? 'a request'}.` },
      };
    case 'model-error':
      return { moment: { time, kind: 'note', text: `The call failed: ${remarkOf(data, ['error']) ?? 'unknown'}` } };
    case 'restart':
      return { moment: { time, kind: 'note', text: 'The conversation began anew from a digest.' } };
    default:
      return {};
  }
}

/** What an attempt was about, from the data of its `begin`. */
export function aboutOf(data: JournalEvent['data']): string | null {
  return remarkOf(data, ['title', 'run', 'url', 'units', 'routes', 'personas', 'id', 'ids', 'side', 'files']);
}

/** Why an attempt ended as it did, from the data of its `end`. */
export function noteOf(data: JournalEvent['data']): string | null {
  const stop = data.stop === 'done' || data.stop === 'answered' ? null : remarkOf(data, ['stop']);
  return remarkOf(data, ['error', 'cause', 'description', 'why']) ?? stop;
}

/** The first of these fields that holds words. */
function remarkOf(data: JournalEvent['data'], fields: readonly string[]): string | null {
  for (const field of fields) {
    const value = data[field];
    const text = Array.isArray(value) ? listSome(value.filter((item) => typeof item === 'string')) : value;
    if (typeof text === 'string' && text !== '') return truncate(oneLine(text), LONGEST_REMARK);
  }
  return null;
}
