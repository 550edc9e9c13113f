import { count } from '../base/text.js';
import type { Usage } from '../findings/report.js';
import type { TokenCounts } from './messages.js';

/** One model call that was, or may have been, billed. */
export interface Charge {
  model: string;
  tokens: TokenCounts;
  /** Null when the model's price is unknown. */
  costUsd: number | null;
  /** The counts are estimates when the server gave none (`unreported`) or no reply was read (`abandoned`). */
  basis: 'reported' | 'unreported' | 'abandoned';
}

function total(charges: readonly Charge[], amount: (charge: Charge) => number): number {
  return charges.reduce((sum, charge) => sum + amount(charge), 0);
}

export function knownCost(charges: readonly Charge[]): number {
  const dollars = total(charges, ({ basis, costUsd }) => (basis === 'reported' ? (costUsd ?? 0) : 0));
  return Math.round(dollars * 1e9) / 1e9;
}

export function usageOf(charges: readonly Charge[]): Usage {
  const counted = charges.every(({ basis }) => basis === 'reported');
  const priced = charges.every(({ basis, costUsd }) => costUsd === 0 || (basis === 'reported' && costUsd !== null));
  const tokens = (kind: keyof TokenCounts) => (counted ? total(charges, (charge) => charge.tokens[kind]) : null);
  return {
    turns: charges.length,
    inputTokens: tokens('input'),
    cachedTokens: tokens('cacheRead'),
    outputTokens: tokens('output'),
    costUsd: priced ? knownCost(charges) : null,
  };
}

/** Explains each null in the usage. */
export function notesOn(charges: readonly Charge[]): string[] {
  const unpriced = new Set(charges.filter(({ costUsd }) => costUsd === null).map(({ model }) => model));
  const notes = [...unpriced].map(
    (model) =>
      `The price of ${model} is unknown, so only the caps on turns, tokens and minutes apply. ` +
      'Give it in `prices` to count and cap the cost.',
  );
  if (charges.some(({ basis }) => basis === 'unreported')) {
    notes.push("The model's server did not report token counts, so the caps were applied to estimates.");
  }
  const abandoned = charges.filter(({ basis }) => basis === 'abandoned').length;
  if (abandoned > 0) {
    const known = knownCost(charges);
    const others = known > 0 ? ` The other calls cost $${known.toFixed(4)}.` : '';
    notes.push(`${count(abandoned, 'model call')} ended before the reply, and may still be billed.${others}`);
  }
  return notes;
}
