import type { Format } from './format.js';
import type { ApiFault } from './script.js';

const INVALID = 'invalid_request_error';

const FAULTS: Record<ApiFault, [status: number, type: string, code: string | null, message: string]> = {
  'bad-key': [401, INVALID, 'invalid_api_key', 'Incorrect API key provided.'],
  forbidden: [403, INVALID, null, 'You have insufficient permissions for this operation.'],
  'unknown-model': [404, INVALID, 'model_not_found', 'The model does not exist or you do not have access to it.'],
  'no-credit': [429, 'insufficient_quota', 'insufficient_quota', 'You exceeded your current quota.'],
  'rate-limit': [429, 'tokens', 'rate_limit_exceeded', 'Rate limit reached.'],
  overloaded: [503, 'server_error', null, 'The engine is currently overloaded.'],
  'server-error': [500, 'server_error', null, 'The server had an error while processing your request.'],
  'too-long': [400, INVALID, 'context_length_exceeded', 'Your input exceeds the context window of this model.'],
};

/** Responses and Chat Completions fail alike. */
export const OPENAI_ERRORS: Pick<Format, 'fault' | 'invalid'> = {
  invalid: (message) => ({ error: { message, type: INVALID, param: null, code: null } }),
  fault(fault) {
    const [status, type, code, message] = FAULTS[fault];
    return [status, { error: { message, type, param: null, code } }];
  },
};
