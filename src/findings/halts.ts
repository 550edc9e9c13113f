/** Why a model's conversation can end with no answer. */
export const HALTS = [
  'turns',
  'tokens',
  'cost',
  'time',
  'cancelled',
  'provider-error',
  'no-answer',
  'refusal',
  'cut-off',
  'too-long',
] as const;
