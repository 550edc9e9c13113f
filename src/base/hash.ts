import { createHash } from 'node:crypto';

/** Eight hex digits that depend on the parts and their order alone. */
export function shortHash(...parts: readonly (string | number)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 8);
}
