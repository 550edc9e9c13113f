import { shortHash } from '../../base/hash.js';

/** An edit is known by this many tokens in a row, so its place counts, and edits further away do not. */
const RUN = 6;

/**
 * Identifies the step from one list of tokens to another by the runs that appear and disappear. Unlike a diff, this has
 * only one answer and takes linear time.
 */
export function editHash(before: readonly string[], after: readonly string[]): string {
  const [old, current] = [runsOf(before), runsOf(after)];
  const only = (runs: number[], others: Set<number>) => runs.filter((run) => !others.has(run)).join();
  // The sums notice a run that is merely repeated more or less often.
  const sum = (runs: number[]) => runs.reduce((total, run) => (total + run) | 0, 0);
  return shortHash(only(old, new Set(current)), only(current, new Set(old)), (sum(current) - sum(old)) | 0);
}

export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

function runsOf(tokens: readonly string[]): number[] {
  const hashes = tokens.map(hashText);
  const runs: number[] = [];
  for (let start = 1 - RUN; start < hashes.length; start++) {
    let run = 0;
    for (let index = start; index < start + RUN; index++) {
      run = Math.imul(run ^ (index < 0 ? 1 : (hashes[index] ?? 1)), 0x85ebca6b);
      run ^= run >>> 15;
    }
    runs.push(run);
  }
  return runs;
}

/** Gives each edit its own fingerprint. Equal edits are told apart by their file at the merge base, then by order. */
export function distinguish(edits: readonly { hash: string; origin: string }[]): string[] {
  const counts = new Map<string, number>();
  for (const { hash } of edits) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  const seen = new Map<string, number>();
  return edits.map(({ hash, origin }) => {
    if (counts.get(hash) === 1) return hash;
    const key = `${hash} ${origin}`;
    const earlier = seen.get(key) ?? 0;
    seen.set(key, earlier + 1);
    return shortHash(key, earlier);
  });
}
