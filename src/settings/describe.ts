import type { Setting } from './settings.js';

/** A setting's default for help and docs; empty when it has none. */
export function defaultInWords({ default: value, otherwise }: Setting): string {
  if (otherwise) return otherwise;
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  const written = Array.isArray(value) ? value.join(', ') : isScalar ? String(value) : '';
  return written && `\`${written}\``;
}
