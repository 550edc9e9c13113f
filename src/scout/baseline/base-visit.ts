import { SetupError } from '../../base/setup-error.js';
import type { SourceContext } from '../../source/context.js';
import { visitStart } from '../crawl.js';
import { BrowserLost } from '../browser-keeper.js';
import { Crew } from '../crew.js';
import { Exhibits } from '../exhibits.js';
import { AppLost } from '../expedition.js';
import type { Expedition } from '../expedition.js';
import type { Site } from '../frontier/site.js';
import { haltFor } from '../halt.js';
import { createInspector } from '../inspect/inspector.js';
import { createExpedition } from '../create-expedition.js';

/** The base's findings are only counted, and their pictures would replace the head's. */
class NoExhibits extends Exhibits {
  override async picture(): Promise<void> {}
  override async locate(): Promise<void> {}
}

/** Does some work on the base, in a browser of its own, once its start page has been examined for these rules. */
export async function withBase<T>(
  context: SourceContext,
  site: Site,
  rules: ReadonlySet<string>,
  work: (base: Expedition) => Promise<T>,
): Promise<T> {
  const { settings, signal } = context;
  const url = site.urlOf(site.startRoute);
  const halt = haltFor(context);
  const journal = context.journal.begin('baseline', { url });
  const crew = new Crew(context, halt.signal, () => {});
  const isOn = (rule: string) => rules.has(rule);
  const base: Expedition = {
    ...createExpedition(url, context, crew, journal),
    isOn,
    inspector: createInspector({ isOn, ignore: settings.ignore }),
    exhibits: new NoExhibits(context, site),
  };
  try {
    const result = await halt.race(async () => {
      await enter(base);
      return work(base);
    });
    journal.end('passed');
    return result;
  } catch (error) {
    journal.end(halt.signal.aborted ? 'stopped' : 'failed');
    if (halt.signal.aborted)
      throw new SetupError(signal.aborted ? 'the run was cancelled' : '`max-minutes` was reached');
    if (error instanceof AppLost) throw new SetupError('the base stopped answering');
    throw error instanceof BrowserLost ? new SetupError('the browser kept stopping') : error;
  } finally {
    halt.release();
    await crew.close();
  }
}

/** A base that shows no app lacks every page, which would make every finding new. */
async function enter(base: Expedition): Promise<void> {
  const { survey, walls, bounds } = base;
  const { startRoute } = bounds.site;
  const { arrival, landed } = await visitStart(base);
  const wall = walls.get(landed ?? startRoute) ?? walls.get(startRoute);
  if (wall === 'challenge') throw new SetupError('A bot challenge stands before it.');
  if (arrival?.kind === 'left') throw new SetupError(`Its start page redirects to ${new URL(arrival.to).origin}.`);
  // With `routes`, the head may be examined although its start page is excluded.
  if (landed === undefined && !bounds.barrierTo(startRoute)) {
    const { destination } = survey.links.at(startRoute);
    const why = destination && destination.state !== 'fine' ? `: ${destination.why}` : '';
    throw new SetupError(`Its start page did not open${why}.`);
  }
}
