import { messageOf } from '../../base/setup-error.js';
import type { Finding } from '../../findings/finding.js';
import { accountsOf } from '../../settings/credentials.js';
import type { SourceContext } from '../../source/context.js';
import type { Expedition } from '../expedition.js';
import { inParallel } from './in-parallel.js';
import { Notes } from './notes.js';
import { batchesOf, isReplayable, replayAsIs, replayTogether } from './replay.js';
import type { Replay, Venue } from './replay.js';
import { mayShorten, shorten } from './shorten.js';
import { testFile } from './test-file.js';

/** What is left for the replays that are under way to end. */
const LAST_PLAY = { share: 0.4, milliseconds: 15_000 };

export const REPLAY_GAPS = {
  late: 'The time ran out before {} could be replayed.',
  unclear: 'The replay of {} could not tell whether the defect is there.',
};

export function venueOf({ crew, bounds, context }: Expedition): Venue {
  return { crew, bounds, settings: context.settings };
}

/** Replays the findings, the most important first, and gives a test to each that shows again. `only` names ids. */
export async function prove(expedition: Expedition, deadline: number, only?: ReadonlySet<string>): Promise<void> {
  const { book, bounds, context } = expedition;
  const until = deadline - Math.min((deadline - context.clock.now()) * LAST_PLAY.share, LAST_PLAY.milliseconds);
  const wanted = () => book.findings().filter(({ id }) => only?.has(id) ?? true);
  const open = wanted().filter((finding) => finding.proof === 'unproven' && isReplayable(finding, bounds));
  if (wanted().length === 0) return;
  const journal = context.journal.begin('proof', { ids: open.map(({ id }) => id) });
  try {
    const isWhole = await proveAndShorten({ ...expedition, journal }, open, wanted, until);
    journal.end(isWhole && !context.signal.aborted ? 'passed' : 'stopped');
  } catch (error) {
    journal.end('stopped', { error: messageOf(error) });
    throw error;
  }
}

/** False if the time ran out before each had its replay. */
async function proveAndShorten(
  expedition: Expedition,
  open: readonly Finding[],
  wanted: () => Finding[],
  until: number,
): Promise<boolean> {
  const { context, survey } = expedition;
  const unreached = await inParallel(batchesOf(open), context, until, (batch) => proveBatch(expedition, batch, until));
  for (const { id } of unreached.flat()) survey.gaps.add(REPLAY_GAPS.late, id);

  const long = wanted().filter((finding) => finding.proof === 'reproduced' && !finding.wrote && mayShorten(finding));
  // Shorter steps are a nicety, and leave half of the time to what follows.
  const halfway = (context.clock.now() + until) / 2;
  await inParallel(long, context, halfway, (finding) => shortenSteps(expedition, finding, halfway));
  return unreached.length === 0;
}

async function proveBatch(expedition: Expedition, batch: readonly Finding[], until: number): Promise<void> {
  const { book, context, journal, survey } = expedition;
  const misses = new Map<string, Replay[]>();
  let left = batch;
  for (let tries = 0; tries < 2 && left.length > 0 && (tries === 0 || context.clock.now() < until); tries++) {
    const notes = new Notes();
    const results = await replayTogether(left, venueOf(expedition), { notes });
    for (const [index, finding] of left.entries()) {
      const result = results[index] ?? { verdict: 'unknown' };
      journal.record('replay', { id: finding.id, ...result });
      if (result.verdict === 'fails') await confirm(expedition, finding, notes);
      else misses.set(finding.id, [...(misses.get(finding.id) ?? []), result]);
    }
    left = left.filter((_, index) => results[index]?.verdict !== 'fails');
  }
  for (const { id } of left) {
    const results = misses.get(id) ?? [];
    const looked = results.some(({ verdict, missing }) => verdict === 'holds' || missing);
    if (results.length < 2) survey.gaps.add(REPLAY_GAPS.late, id);
    else if (looked) book.amend(id, { proof: 'flaky' });
    else survey.gaps.add(REPLAY_GAPS.unclear, id);
  }
}

async function shortenSteps(expedition: Expedition, finding: Finding, until: number): Promise<void> {
  await shorten(finding.steps, async (steps) => {
    if (expedition.context.clock.now() >= until) return false;
    const [shorter, notes] = [{ ...finding, steps }, new Notes()];
    const { verdict } = await replayAsIs(shorter, venueOf(expedition), { notes });
    if (verdict === 'fails') await confirm(expedition, shorter, notes);
    return verdict === 'fails';
  });
}

/** Whether a replay's write reached the app, so that each further one would add to its data. */
export function hasWritten({ settings }: SourceContext, notes: Notes): boolean {
  return settings.writes !== 'none' && notes.passed.some(({ isWrite }) => isWrite);
}

/** Marks a finding as reproduced by its steps. */
export async function confirm({ book, context }: Expedition, finding: Finding, notes: Notes): Promise<void> {
  const { id, steps } = finding;
  const wrote = hasWritten(context, notes);
  book.amend(id, { proof: 'reproduced', steps, ...(wrote && { wrote }) });
  const test = await saveTest(context, finding, notes);
  if (test) book.amend(id, { test });
}

/** Gives the test's path. A finding stands without one, so this never throws. */
export async function saveTest(context: SourceContext, finding: Finding, notes: Notes): Promise<string | undefined> {
  const { settings, secrets, log } = context;
  try {
    const conditions = {
      notes,
      secrets,
      isSignedIn: accountsOf(settings).length > 0,
      mayWrite: settings.writes !== 'none',
      headers: Object.keys(settings.headers),
    };
    const source = testFile(finding, conditions);
    if (source === undefined) return undefined;
    const path = `tests/${finding.id}.spec.ts`;
    await context.saveFile(path, source);
    return path;
  } catch (error) {
    log.debug(`No test for ${finding.id}: ${messageOf(error)}`);
    return undefined;
  }
}
