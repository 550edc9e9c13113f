import type { Finding } from '../findings/finding.js';
import { personaEnding } from '../findings/persona-words.js';
import type { SourceResult } from '../findings/source-result.js';
import type { Model } from '../model/model.js';
import type { Share } from '../model/share.js';
import type { Expedition } from '../scout/expedition.js';
import { haltFor } from '../scout/halt.js';
import type { SourceContext } from '../source/context.js';
import type { Brief } from '../settings/brief.js';
import { Cast, dividing } from './cast.js';
import { knownOpinions } from './earlier.js';
import { Grounds } from './grounds.js';
import type { PersonaOutcome } from './outcome.js';
import { actionsFor, castOf } from './personas.js';
import { issuesOf, resultOf } from './result.js';
import type { Standing } from './result.js';

/** The shares of the time after which the play with a model, and all play, must end. Proofs have the rest. */
const ENDS = { withModel: 0.6, play: 0.75 };
const EXHIBIT = /^(?:screenshots|tests)\/([0-9a-f]{8})\./;

export interface PlaytestOptions {
  /** The web app's address. Without one, the personas play `program`. */
  url: string | undefined;
  brief: Brief;
  mind?: { model: Model; share: Share } | undefined;
  /** What the scout has reported in this run. A persona that meets one of these adds no second finding. */
  scouted?: readonly Finding[];
  /** Called once the start page has shown the app. */
  onEntered?: ((base: Expedition) => Promise<void>) | undefined;
}

/** Lets each persona play, proves what they found, and merges it. */
export async function playtest(given: SourceContext, options: PlaytestOptions): Promise<SourceResult> {
  const { url, brief, mind, scouted = [] } = options;
  const context = saving(given, (path) => !scouted.some(({ id }) => id === EXHIBIT.exec(path)?.[1]));
  const { settings, clock, log } = context;
  const personas = castOf(settings);
  const halt = haltFor(context);
  const journal = context.journal.begin('playtest', { url, personas: personas.map(({ name }) => name) });
  const grounds = url === undefined ? undefined : new Grounds(url, context, journal, halt.signal);

  const castIn = (own: SourceContext) =>
    new Cast(personas, {
      players: settings.players,
      now: () => clock.now(),
      seat: (persona, deadline) => ({
        persona,
        brief,
        deadline,
        actions: actionsFor(persona, settings),
        known: knownOpinions(context),
        context: own,
        expedition: grounds?.expedition(own),
        signal: halt.signal,
      }),
    });
  const withModel = mind && castIn(context);
  const alone = castIn(mind ? unrecorded(context) : context);

  function standing(): Standing {
    const otherwise = context.signal.aborted ? 'cancelled' : 'time';
    const plays = { withModel: withModel?.outcomes(otherwise), alone: alone.outcomes(otherwise) };
    return { ...plays, context, brief, scouted, model: mind?.model.id, base: grounds?.base };
  }
  given.keepPartial(() => resultOf(standing()));

  async function conduct(): Promise<void> {
    if (grounds) {
      await grounds.enter();
      await options.onEntered?.(grounds.base);
      await grounds.recheck();
    }
    const began = clock.now();
    const after = (share: number) => began + (context.deadline - began) * share;
    const tell = (outcome: PersonaOutcome) => log.info(personaEnding(outcome).replaceAll('`', ''));
    log.info(
      `Playtest: ${personas.map(({ name }) => name).join(', ')}, ${mind ? `with ${mind.model.id}` : 'without a model'}`,
    );
    if (mind) {
      const { playWithModel } = await import('./model/play-with-model.js');
      const play = dividing(mind.share, personas, (seating, share) =>
        playWithModel(seating, mind.model.apart(), share),
      );
      await withModel?.play(play, after(ENDS.withModel), tell);
    }
    const { playAlone } = await import('./alone/play-alone.js');
    await alone.play(playAlone, after(ENDS.play), mind ? undefined : tell);
    await grounds?.requireApp();
    const found = issuesOf(standing()).map(({ finding }) => finding);
    await grounds?.prove(
      found.filter(({ id }) => !scouted.some((other) => other.id === id)),
      context.deadline,
    );
  }

  try {
    const isWhole = await halt.race(conduct).then(
      () => true,
      (error: unknown) => (halt.signal.aborted ? false : Promise.reject(error)),
    );
    // Read before the browser closes, which every open page would take for a crash.
    const result = resultOf(standing());
    if (!isWhole && result.status === 'complete')
      Object.assign(result, { status: 'partial', stop: context.signal.aborted ? 'cancelled' : 'time' });
    const ending = ({ complete: 'passed', partial: 'stopped', failed: 'failed' } as const)[result.status];
    journal.end(ending, { stop: result.stop, findings: result.findings.length });
    return result;
  } catch (error) {
    journal.end('failed');
    throw error;
  } finally {
    halt.release();
    await grounds?.close();
  }
}

/** Beside a model's play, the seeded one adds only its findings: the path that is shown is the model's. */
function unrecorded(context: SourceContext): SourceContext {
  const settings = { ...context.settings, video: false, transcripts: false };
  return saving({ ...context, settings }, (path) => EXHIBIT.test(path));
}

function saving(context: SourceContext, isWanted: (path: string) => boolean): SourceContext {
  return {
    ...context,
    saveFile: async (path, content) => (isWanted(path) ? context.saveFile(path, content) : undefined),
  };
}
