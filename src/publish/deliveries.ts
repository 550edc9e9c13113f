import { truncate } from '../base/text.js';
import { explainFailure } from '../github/failure.js';
import type { PublishInput } from './publication.js';

const COMMENTING = 'pull-requests: write';

const DESTINATIONS = {
  'summary-file': { failure: 'summary.md was not rewritten', permission: '' },
  page: { failure: 'report.html was not rewritten', permission: '' },
  artifact: { failure: 'The artifact was not uploaded', permission: '' },
  sarif: { failure: 'Nothing was sent to code scanning', permission: 'security-events: write' },
  history: { failure: 'No comment was posted, because the pull request could not be read', permission: COMMENTING },
  review: { failure: 'Inline comments were not posted', permission: COMMENTING },
  threads: { failure: 'Earlier threads were not updated', permission: COMMENTING },
  answer: { failure: 'No reply was posted', permission: COMMENTING },
  summary: { failure: 'The summary comment was not posted', permission: COMMENTING },
} as const;

export type Destination = keyof typeof DESTINATIONS;

/** Lets each destination fail alone, and keeps the reasons. */
export class Deliveries {
  readonly #input: PublishInput;
  readonly #causes = new Map<Destination, string>();

  constructor(input: PublishInput) {
    this.#input = input;
  }

  /** Undefined if it failed. */
  async attempt<T>(destination: Destination, send: () => Promise<T>): Promise<T | undefined> {
    const { journal, secrets, target } = this.#input;
    const attempt = journal.begin(`publish/${destination}`);
    try {
      const result = await send();
      attempt.end('passed');
      return result;
    } catch (error) {
      const fork = target.pull?.fork === true && /^pull_request(?!_target)/.test(target.eventName);
      const cause = truncate(secrets.redact(explainFailure(error, DESTINATIONS[destination].permission, fork)), 400);
      this.#causes.set(destination, cause);
      attempt.end('failed', { cause });
      return undefined;
    }
  }

  failed(destination: Destination): boolean {
    return this.#causes.has(destination);
  }

  /** One line for each failure. When no comment at all could be written, that is one failure. */
  problems(): string[] {
    const comments = (['review', 'threads', 'summary'] as const).filter(
      (name) => this.failed(name) && this.#causes.get(name) === this.#causes.get('summary'),
    );
    const merged = new Set<Destination>(comments.length > 1 ? comments : []);
    const lines = [...this.#causes].map(
      ([name, cause]) => `${merged.has(name) ? 'No comment was posted' : DESTINATIONS[name].failure}: ${cause}`,
    );
    return [...new Set(lines)];
  }
}
