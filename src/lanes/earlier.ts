import { shortHash } from '../base/hash.js';
import { isModelRule } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import { recall } from '../rounds/ledger.js';
import type { Memory } from '../scout/claims/memory.js';
import type { Expedition } from '../scout/expedition.js';
import type { Known } from './prompts.js';

export interface Remembered extends Finding {
  isDismissed: boolean;
}

/** The scout's findings in the ledger that are not fixed, and the claims in the memory. */
export function remembered({ context, survey }: Expedition, memory: Pick<Memory, 'known'>): Remembered[] {
  const { earlier } = context;
  // The ledger keeps only hashes of a finding's pages.
  const routeOf = new Map(survey.pages.map((route) => [shortHash(route), route]));
  const all = new Map<string, Remembered>();
  for (const { id, title, route, isIgnored } of memory.known) {
    const untold = {
      source: 'scout',
      rule: 'model/wrong-behaviour',
      severity: 'low',
      proof: 'reproduced',
      change: 'unknown',
    } as const;
    all.set(id, { ...untold, id, title, message: title, routes: [route], steps: [], isDismissed: isIgnored });
  }
  for (const entry of earlier.entries.filter(({ source }) => source === 'scout')) {
    const { id, state, ignored, route, places = [] } = entry;
    const routes = [route, ...places.map((place) => routeOf.get(place)), ...(all.get(id)?.routes ?? [])];
    const finding = { ...recall(entry), ...earlier.stepsOf(id), routes: routes.filter((own) => own !== undefined) };
    if (state === 'fixed') all.delete(id);
    else all.set(id, { ...finding, isDismissed: state === 'dismissed' || ignored === true });
  }
  return [...all.values()];
}

/** What the lanes are told not to report again, and what to look at again. */
export function knownTo({ book, recheck }: Expedition, earlier: readonly Remembered[]): Known[] {
  const dismissed = earlier.filter(({ isDismissed }) => isDismissed);
  const reported = [...book.findings(), ...(recheck?.standing ?? [])]
    .filter(({ id, rule }) => !rule.startsWith('axe/') && !dismissed.some((other) => other.id === id))
    .sort((a, b) => Number(isModelRule(b.rule)) - Number(isModelRule(a.rule)));
  const settled = new Set([...dismissed, ...reported].map(({ id }) => id).concat(recheck?.gone ?? []));
  const lost = earlier.filter(({ id, rule }) => isModelRule(rule) && !settled.has(id));
  const as = (state: Known['state'], findings: readonly Finding[]) =>
    findings.map(({ title, routes }) => ({ title, routes, state }));
  return [...as('reported', reported), ...as('dismissed', dismissed), ...as('lost', lost)];
}

/** Ends an earlier claim that has turned out to repeat another. */
export function retire(id: string, { recheck }: Expedition, memory: Memory): void {
  memory.forget(id);
  if (!recheck) return;
  recheck.standing = recheck.standing.filter((finding) => finding.id !== id);
  recheck.gone.push(id);
}
