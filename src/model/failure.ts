import { z } from 'zod';
import { codeOf, messageOf } from '../base/setup-error.js';
import { oneLine, truncate } from '../base/text.js';
import type { LiveChoice } from './choice.js';

export interface Failure {
  /** `passing` is worth another try. `final` will meet every later call too. The others end one conversation. */
  kind: 'passing' | 'final' | 'rejected' | 'too-long' | 'refusal';
  message: string;
  /** How long the provider asks us to wait. */
  waitMs?: number;
}

/** An error that arrives under a status of 200. */
export class ReplyError extends Error {
  constructor(readonly error: unknown) {
    super('an error in place of a reply');
  }
}

const NO_CREDIT = new Set([
  'enforced_spend_limit_reached',
  'contract_spend_limit_reached',
  'billing_error',
  'insufficient_quota',
  'credit_balance_exhausted',
  'project_spend_limit_exceeded',
  'organization_spend_limit_exceeded',
  'billing_not_active',
]);
const REFUSED = new Set(['cyber_policy', 'content_filter', 'content_policy_violation', 'invalid_prompt']);
const TOO_LONG = /(?:prompt|input) is too long|context[ _](?:length|window|size)|maximum model length/i;

const word = z.string().optional().catch(undefined);
const detailSchema = z.object({
  message: word,
  type: word,
  code: word,
  details: z.object({ error_code: word }).optional().catch(undefined),
});

/** Both SDKs' errors have this shape. Anthropic's keeps the whole body in `error`, and OpenAI's the body's `error`. */
const thrownSchema = z.object({
  status: z.number().optional(),
  headers: z.custom<Headers>((value) => typeof value === 'object' && value !== null && 'get' in value).optional(),
  error: z
    .union([z.object({ error: detailSchema }).transform((body) => body.error), detailSchema])
    .optional()
    .catch(undefined),
});

/** What the server said when it turned a request away as invalid. */
export function objectionIn(thrown: unknown): string | undefined {
  const { status, error } = thrownSchema.safeParse(thrown).data ?? {};
  return status === 400 || status === 422 ? (error?.message ?? messageOf(thrown)) : undefined;
}

export function explainFailure(thrown: unknown, choice: Pick<LiveChoice, 'model' | 'apiUrl' | 'keySource'>): Failure {
  if (thrown instanceof z.ZodError || thrown instanceof SyntaxError) {
    return {
      kind: 'passing',
      message: "The model's reply was not in its API's format. Check `api-url` and `provider`.",
    };
  }
  const { status, headers, error } = thrownSchema.safeParse(thrown).data ?? {};
  const said = oneLine(error?.message ?? messageOf(thrown));
  const codes = [error?.details?.error_code, error?.code, error?.type].filter((code) => code !== undefined);
  const failure = (kind: Failure['kind'], cause: string, fix: string): Failure => ({
    kind,
    message: `${cause} (${status ?? 200}: ${truncate(said, 300)}). ${fix}`,
  });

  if (status === undefined && !(thrown instanceof ReplyError)) {
    const server = choice.apiUrl ? new URL(choice.apiUrl).origin : "The model's provider";
    const fix = choice.apiUrl ? 'Check `api-url`, and that the server is running.' : 'Check the network.';
    return { kind: 'passing', message: `${server} could not be reached (${rootCause(thrown)}). ${fix}` };
  }
  if (status === 402 || codes.some((code) => NO_CREDIT.has(code)) || /credit balance/i.test(said)) {
    return failure('final', "The model's account has no credit left", 'Add credit or raise its spending limit.');
  }
  if (status === 401) {
    // Some servers quote part of the key, which no redaction would recognise.
    const message = choice.keySource
      ? `The model's provider rejected the key (401). Put a valid key in ${choice.keySource}.`
      : "The model's server needs a key (401). Give it in `api-key`.";
    return { kind: 'final', message };
  }
  if (codes.some((code) => REFUSED.has(code))) {
    return failure('refusal', "The provider's policy refused the request", 'Another `model` may accept it.');
  }
  if (status === 403) return failure('final', `Access to ${choice.model} was denied`, "Check the key's permissions.");
  if (/chat\/completions/.test(said) && /v1\/responses/.test(said)) {
    return failure('final', `${choice.model} calls tools only through the Responses API`, 'Set `provider` to openai.');
  }
  if (status === 404 || codes.includes('model_not_found')) {
    const fix = choice.apiUrl ? 'Check `model`, `api-url` and `provider`.' : 'Set `model` to one that the key may use.';
    return failure('final', `The model ${choice.model} was not found`, fix);
  }
  if (status !== undefined && status >= 300 && status < 400) {
    return {
      kind: 'final',
      message: `\`api-url\` redirects (${status}), and the key does not follow. Give the final address.`,
    };
  }
  if (status === 413 || (status !== 429 && TOO_LONG.test(`${codes.join(' ')} ${said}`))) {
    return failure('too-long', 'The input was too long for the model', 'Choose a `model` with a larger context.');
  }
  if (isPassing(status, headers)) {
    const cause = status === 429 ? "The provider's rate limit was reached" : "The model's provider failed";
    const fix = status === 429 ? 'Lower `lanes`, or run again later.' : 'Run again later.';
    return { ...failure('passing', cause, fix), waitMs: requestedWait(headers) };
  }
  if (/not support tools|tool choice requires/i.test(said)) {
    return failure(
      'final',
      `${choice.model} cannot call tools`,
      'Choose a `model` that can, or turn them on in its server.',
    );
  }
  if (/effort/i.test(said))
    return failure('final', `${choice.model} rejected the effort`, 'Change or remove `effort`.');
  return failure('rejected', "The model's provider rejected the request", 'Check `model` and `provider`.');
}

function isPassing(status: number | undefined, headers: Headers | undefined): boolean {
  const advice = headers?.get('x-should-retry');
  if (advice === 'true' || advice === 'false') return advice === 'true';
  return status === undefined || status >= 500 || [408, 409, 429].includes(status);
}

function requestedWait(headers: Headers | undefined): number | undefined {
  const header = (name: string) => headers?.get(name) ?? '';
  return [
    Number.parseFloat(header('retry-after-ms')),
    Number.parseFloat(header('retry-after')) * 1000,
    Date.parse(header('retry-after')) - Date.parse(header('date')),
  ].find((wait) => wait >= 0);
}

function rootCause(thrown: unknown): string {
  if (thrown instanceof Error && thrown.cause instanceof Error) return rootCause(thrown.cause);
  return codeOf(thrown) ?? messageOf(thrown);
}
