import { SetupError } from '../base/setup-error.js';
import { listSome } from '../base/text.js';
import type { Finding } from '../findings/finding.js';
import type { Report } from '../findings/report.js';
import { laneRule } from '../findings/verification.js';
import type { Earlier } from '../rounds/earlier.js';
import { recall } from '../rounds/ledger.js';
import type { Settings } from '../settings/settings.js';
import { laneFindingId } from '../verify/findings.js';

/** What the `fix` setting names: a finding of the last report or of the pull request's rounds, or a lane. */
export function subjectOf(
  { fix, verify, out }: Settings,
  report: Report | undefined,
  rounds: Earlier | undefined,
): Finding {
  if (fix === undefined)
    throw new SetupError(`"fix" needs a finding's id or a lane's name, as in "outrider fix 3f9a1c07".`);
  const id = fix.toLowerCase();
  const reported = report?.findings.find((finding) => finding.id === id && !finding.carried);
  if (reported) return reported;
  const entry = rounds?.entries.find((each) => each.id === id);
  if (rounds && entry) {
    const routes = entry.route === undefined ? [] : [entry.route];
    return { ...recall(entry), routes, ...rounds.stepsOf(id), probe: rounds.probeOf(id) };
  }
  const lane = verify.find(({ name }) => name.toLowerCase() === id);
  if (lane) return ofLane(lane.name);

  const ids = listSome(report?.findings.map((finding) => finding.id) ?? [], 8);
  const lanes =
    verify.length > 0
      ? ` The lanes are ${listSome(
          verify.map(({ name }) => name),
          8,
        )}.`
      : '';
  if (rounds) throw new SetupError(`No finding on this pull request has that id, and no lane that name.${lanes}`);
  throw new SetupError(
    report
      ? `The report in ${out} has no finding "${fix}".${ids && ` It has ${ids}.`}${lanes}`
      : `There is no report in ${out} to look up "${fix}" in. Run the command that finds it first, with the same "out".${lanes}`,
  );
}

function ofLane(name: string): Finding {
  const title = `Lane \`${name}\` fails`;
  const classes = { source: 'verify', severity: 'high', proof: 'reproduced', change: 'unknown' } as const;
  return {
    ...classes,
    id: laneFindingId(name),
    rule: laneRule('lane-failed', name),
    title,
    message: title,
    routes: [],
    steps: [],
  };
}
