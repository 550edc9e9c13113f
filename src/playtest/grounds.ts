import { SetupError } from '../base/setup-error.js';
import type { Finding } from '../findings/finding.js';
import type { Attempt } from '../journal/journal.js';
import { requireApp } from '../scout/arrive.js';
import { visitStart } from '../scout/crawl.js';
import { Crew } from '../scout/crew.js';
import type { Expedition } from '../scout/expedition.js';
import { noteHeld } from '../scout/note-held.js';
import { outcomeOf } from '../scout/outcome.js';
import { createExpedition } from '../scout/create-expedition.js';
import { prove } from '../scout/proof/prove.js';
import { recheck } from '../scout/proof/recheck.js';
import { signInAll } from '../scout/sign-in/roles/visit-roles.js';
import type { SourceContext } from '../source/context.js';

/** The web app, and the one browser in which all the personas play it. */
export class Grounds {
  readonly #context: SourceContext;
  readonly #journal: Attempt;
  readonly #crew: Crew;
  #url: string;
  #base: Expedition;

  constructor(url: string, context: SourceContext, journal: Attempt, signal: AbortSignal) {
    this.#url = url;
    this.#context = context;
    this.#journal = journal;
    this.#crew = new Crew(context, signal, (request) => noteHeld(this.#base, request));
    this.#base = createExpedition(url, context, this.#crew, journal);
  }

  /** Holds what all have seen, and the merged findings while they are proved. */
  get base(): Expedition {
    return this.#base;
  }

  /** Signs in and looks at the start page. Throws if that shows no app, before a model has been paid to find out. */
  async enter(mayMove = true): Promise<void> {
    const settings = { ...this.#context.settings, rules: { '*': 'off' } as const };
    const { isOn, inspector, book } = createExpedition(
      this.#url,
      { ...this.#context, settings },
      this.#crew,
      this.#journal,
    );
    const looking = { ...this.#base, isOn, inspector, book };
    await signInAll(looking);
    const { arrival } = await visitStart(looking);
    if (mayMove && arrival?.kind === 'left' && looking.bounds.site.isAlias(arrival.to)) {
      await this.#crew.dismiss();
      this.#url = arrival.to;
      this.#base = createExpedition(arrival.to, this.#context, this.#crew, this.#journal);
      return this.enter(false);
    }
    await this.#crew.dismiss();
    const { status, error } = outcomeOf(looking, { stop: 'done', start: arrival });
    if (status === 'failed') throw new SetupError(error ?? 'The start page did not open.');
  }

  /** Throws if the app no longer answers, which a persona takes for one more page that does not load. */
  requireApp(): Promise<void> {
    return this.#crew.run(this.#base.bounds, (session) => requireApp(this.#base, session));
  }

  recheck(): Promise<void> {
    return recheck(this.#base, 'playtest');
  }

  /** For one persona: the same app and gaps, with a book of its own. */
  expedition(context: SourceContext): Expedition {
    const { bounds, survey, walls } = this.#base;
    return { ...createExpedition(this.#url, context, this.#crew, this.#journal), bounds, survey, walls };
  }

  async prove(findings: readonly Finding[], deadline: number): Promise<void> {
    for (const finding of findings) this.#base.book.enter(finding);
    await prove(this.#base, deadline);
  }

  close(): Promise<void> {
    return this.#crew.close();
  }
}
