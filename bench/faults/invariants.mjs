// What must hold whatever the fault. Each check takes a trial's plain record, and gives its breaches in words.
import { unpacked } from './outputs.mjs';

/** Any stretch of a canary is a leak, since a text may be cut short. Its first characters are not random. */
const partsOf = (canary) => canary.slice(10).match(/.{12}/g);
const SUMMARY_MARK = '<!-- outrider:summary';
const ADMISSION = /partial|stopped|incomplete|not (?:reviewed|examined|finish)|could not|failed/i;

const kindOf = ({ source, rule }) => `${source}/${rule}`;
const has = (report, kind) => report.findings.some((finding) => kindOf(finding).startsWith(kind));
const sightedIn = (journal) => new Set(journal.flatMap(({ type, data }) => (type === 'sighting' ? data.id : [])));
const eachRun = (check) => (trial) =>
  trial.runs.flatMap((run, index) => check(run, trial).map((breach) => (index > 0 ? `the rerun: ${breach}` : breach)));

function hangs({ timedOut, wasCancelled, killedBy, hadSilentModel, report }) {
  if (timedOut) return ['it outlasted its time limit'];
  if (report?.stop === 'time' && !hadSilentModel) return ['it waited until max-minutes ran out'];
  return wasCancelled && killedBy === 'SIGKILL' ? ['it ignored the cancellation until it was killed'] : [];
}

/** Every pull request here has a defect that fails the gate, so only a run that admits to being partial, and has its app, may exit with 0. */
function falsePasses({ exitCode, report, outputs, summary, isHealthy, lostApp }, { planted }) {
  if (!report) return exitCode === 0 || isHealthy ? [`exit code ${exitCode} with no report`] : [];
  const missed = planted.filter((kind) => !has(report, kind));
  const gated = report.findings.filter(({ source, proof }) => source === 'verify' || proof === 'reproduced');
  const [verdict] = summary.split('\n');
  return [
    report.status === 'complete' && missed.length > 0 && `complete, but without ${missed.join(' and ')}`,
    outputs.status === 'complete' &&
      report.status !== 'complete' &&
      `the output says complete of a ${report.status} run`,
    exitCode === 0 && gated.length > 0 && `exit code 0 with ${gated.map(kindOf).join(' and ')}`,
    exitCode === 0 && !ADMISSION.test(verdict) && `exit code 0 under the verdict "${verdict}"`,
    exitCode === 0 && lostApp && 'exit code 0, though the app died',
    isHealthy &&
      (exitCode !== 1 || missed.length > 0) &&
      `exit code ${exitCode} and ${missed.length} missed with no fault`,
  ].filter(Boolean);
}

/** A model's finding is journalled as the call that filed it. */
const FILING_CALLS = { scout_finding: 'scout/model/', report_verdicts: 'review/' };

function lostFindings({ journal, journalBefore, report, replay }) {
  const sighted = sightedIn([...journalBefore, ...journal]);
  if (!report) {
    const replayed = replay?.runs[0]?.sightings ?? 0;
    return replayed < sighted.size ? [`the replay has ${replayed} of ${sighted.size} sightings`] : [];
  }
  const filed = journal.flatMap(({ type, data }) =>
    type === 'tool-call' && ['ran', 'answered'].includes(data.outcome) ? (FILING_CALLS[data.tool] ?? []) : [],
  );
  return [
    ...[...sighted].filter((id) => !report.findings.some((finding) => finding.id === id)),
    ...filed.filter((kind) => !has(report, kind)),
  ].map((lost) => `${lost} is in the journal, but not in the report`);
}

/** Each file of the pull request has at most one defect of a kind, and no two on one line. */
function doubleComments({ comments, threads }) {
  const summaries = comments.filter((body) => body.includes(SUMMARY_MARK)).length;
  const places = threads.map(({ place }) => place);
  return [
    summaries > 1 && `${summaries} summaries`,
    ...places.map((place, index) => places.indexOf(place) < index && `a second thread at ${place}`),
    ...threads.map(({ place, replies }) => replies > 0 && `a reply at ${place}, though nothing changed`),
  ].filter(Boolean);
}

/** Whatever the fault kept from the pull request, a healthy rerun makes up for. */
function neverPosted({ comments, threads, runs }) {
  if (!runs.at(-1).isHealthy) return [];
  return [
    !comments.some((body) => body.includes(SUMMARY_MARK)) && 'no summary after a healthy rerun',
    !threads.some(({ place }) => place.startsWith('total.js:')) &&
      "no thread for the review's finding after a healthy rerun",
  ].filter(Boolean);
}

function leaks({ canaries, texts }) {
  return Object.entries(texts).flatMap(([place, packed]) => {
    const text = unpacked(packed);
    return canaries.flatMap(([name, value]) =>
      partsOf(value).some((part) => text.includes(part)) ? `the ${name} is in ${place}` : [],
    );
  });
}

export const INVARIANTS = {
  hangs: eachRun(hangs),
  'orphan processes': eachRun(({ orphans }) => orphans),
  'double comments': doubleComments,
  'false passes': eachRun(falsePasses),
  'lost findings': (trial) => [...eachRun(lostFindings)(trial), ...neverPosted(trial)],
  'leaked canaries': leaks,
};

export function breachesOf(trial) {
  return Object.entries(INVARIANTS).flatMap(([invariant, check]) => check(trial).map((what) => ({ invariant, what })));
}
