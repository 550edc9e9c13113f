import { SetupError } from '../base/setup-error.js';
import { MOST_SHARDS } from '../findings/shard.js';
import type { Shard } from '../findings/shard.js';
import { text } from './values.js';
import type { ValueKind } from './values.js';

const WRITTEN = /^(\d{1,9}) *\/ *(\d{1,9})$/;

function parse(given: unknown): Shard | undefined {
  const [, index, count] = WRITTEN.exec(text.read(given) ?? '') ?? [];
  return index && count ? { index: Number(index), count: Number(count) } : undefined;
}

function mistakeIn({ index, count }: Shard): string | undefined {
  if (count < 1 || count > MOST_SHARDS) return `there can be 1 to ${MOST_SHARDS} shards, not ${count}.`;
  const range = `Use 1/${count} to ${count}/${count}.`;
  if (index === 0) return `shards are numbered from 1, so there is no 0/${count}. ${range}`;
  return index > count ? `there is no shard ${index} of ${count}. ${range}` : undefined;
}

export function refuseUndividable({
  shard,
  command = [],
}: {
  shard?: Shard | undefined;
  command?: readonly string[];
}): void {
  const whole = command.find((name) => ['show', 'fix', 'merge', 'publish'].includes(name));
  if (shard && whole) throw new SetupError(`"${whole}" cannot be divided. Run it once, without "shard".`);
}

export const shardOfMatrix: ValueKind<Shard> = {
  allowed: "this job's number, a slash and the number of jobs, such as 2/4",
  read(given) {
    const shard = parse(given);
    return shard && !mistakeIn(shard) ? shard : undefined;
  },
  explain(given) {
    const shard = parse(given);
    return shard && mistakeIn(shard);
  },
  schema: { type: 'string', pattern: WRITTEN.source },
};
