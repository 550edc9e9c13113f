/** What ends any work early. The report, the lanes and the personas all know these. */
export const EARLY_STOPS = ['turns', 'tokens', 'cost', 'time', 'cancelled', 'provider-error'] as const;

/** Why a model's conversation can end with no answer. */
export const HALTS = [...EARLY_STOPS, 'no-answer', 'refusal', 'cut-off', 'too-long'] as const;

/** Each follows the name of what was halted. */
export const HALT_WORDS: Readonly<Record<(typeof HALTS)[number], string>> = {
  turns: 'stopped at `max-turns`',
  tokens: 'stopped at `max-tokens`',
  cost: 'stopped at `max-cost`',
  time: 'stopped at `max-minutes`',
  cancelled: 'was cancelled',
  'provider-error': "stopped when the model's provider failed",
  'no-answer': 'stopped when the model gave no usable answer',
  refusal: 'stopped when the model refused',
  'cut-off': 'stopped when a reply was cut off',
  'too-long': 'grew too long for the model',
};
