import { count, listSome, quote } from '../base/text.js';

const MOST_SENTENCES = 40;

/** Why a route was not visited, as its entry in the coverage says it. */
export const SKIPPED = {
  excluded: 'it is in `exclude`',
  'sign-out': 'it looks like signing out',
  destructive: 'it looks destructive',
  sampled: 'pages like it were visited',
  routes: '`max-routes` was reached',
  stopped: 'the run stopped first',
  'sign-in': 'it needs signing in',
  challenge: 'a bot challenge stands before it',
  elsewhere: 'it leads out of the app',
} as const;

/** Collects what was not examined: one sentence for each cause, however many pages it struck. */
export class Gaps {
  readonly #subjects = new Map<string, Set<string>>();

  /** `{}` in the sentence stands for its subjects, such as routes or requests. True if this one is new. */
  add(sentence: string, subject: string): boolean {
    const subjects = this.#subjects.get(sentence) ?? new Set();
    const isNew = !subjects.has(subject);
    this.#subjects.set(sentence, subjects.add(subject));
    return isNew;
  }

  sentences(): string[] {
    const all = [...this.#subjects]
      .map(([sentence, subjects]) => sentence.replace('{}', () => listSome([...subjects].sort().map(quote))))
      .sort();
    const rest = all.length - MOST_SENTENCES;
    return rest > 0 ? [...all.slice(0, MOST_SENTENCES), `${count(rest, 'more gap')} not listed.`] : all;
  }
}

/** "3 routes were not visited because …: `/a`, `/b` and `/c`." */
export function describeSkipped(reason: string, routes: readonly string[]): string {
  const plural = reason.startsWith('it ') ? reason.replace('it', 'each') : reason.replace(/\bit\b/g, 'them');
  const why = routes.length === 1 ? reason : plural;
  return `${count(routes.length, 'route was', 'routes were')} not examined because ${why}: ${listSome(routes.map(quote))}.`;
}
