import { byImportance } from '../findings/finding.js';
import type { SourceResult } from '../findings/source-result.js';
import { accountsOf } from '../settings/credentials.js';
import type { Expedition } from './expedition.js';
import { SKIPPED } from './gaps.js';
import { outcomeOf } from './outcome.js';
import type { Ending } from './outcome.js';
import { fileSiteFindings } from './site-findings.js';
import type { Remainder } from './survey.js';

/** The result as it stands. Reading it changes nothing, so the run can go on. */
export function resultOf(expedition: Expedition, ending: Ending): SourceResult {
  const { survey, frontier, context, walls } = expedition;
  const book = expedition.book.copy();
  fileSiteFindings(expedition, book);

  const isFinished = ending.stop === 'done';
  const reason = ending.stop === 'routes' ? SKIPPED.routes : SKIPPED.stopped;
  const unvisited: Remainder['unvisited'] = [
    ...frontier.sampledOut.map((route): [string, string] => [route, SKIPPED.sampled]),
    ...[...frontier.waiting, ...frontier.taken].map((route): [string, string] => [route, reason]),
  ];
  const outcome = outcomeOf(expedition, ending);
  const coverage = survey.coverage({ unvisited, isFinished: isFinished && outcome.status === 'complete' });
  const notes = [
    ending.error,
    ending.stop === 'time' && 'The time ran out. Raise `max-minutes`, or narrow the run with `exclude`.',
    [...walls.values()].includes('sign-in') &&
      accountsOf(context.settings).length === 0 &&
      'Whatever needs signing in was not examined. Set `username` and `password`, or `storage-state`.',
    ...expedition.crew.losses.map((why) => `The session was lost, so later pages were seen signed out. ${why}`),
  ].filter((note) => typeof note === 'string');
  const seen = book.findings();
  const isUnseen = (id: string) => !seen.some((finding) => finding.id === id);
  const { standing = [], gone = [] } = expedition.recheck ?? {};
  const findings = [...seen, ...standing.filter(({ id }) => isUnseen(id))].sort(byImportance);
  if (gone.some(isUnseen))
    coverage.examined.push({
      source: 'scout',
      rules: [],
      places: [],
      exhaustive: false,
      gone: gone.filter(isUnseen).sort(),
    });
  return { ...outcome, findings, coverage: { ...coverage, gaps: [...coverage.gaps, ...notes] } };
}
