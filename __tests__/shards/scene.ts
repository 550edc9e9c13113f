import { Job } from '../../src/eval/runner/job.js';
import { joinReports } from '../../src/run/merge/join.js';
import { callRoll } from '../../src/run/merge/roll-call.js';
import { ownsRoute } from '../../src/scout/frontier/ownership.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { actionFolder } from '../support/bundle.js';

export const idsOf = ({ findings }) => findings.map(({ id }) => id).sort();

/** Routes of a static site that fall to this shard. */
export function routesOf(index, count) {
  const all = Array.from({ length: 100 }, (_, at) => `/page-${at}.html`);
  return all.filter((route) => ownsRoute({ index, count }, route));
}

/** Merges shards' reports in memory. `entries` are the findings of earlier rounds. */
export function joined(reports, entries = []) {
  const parcels = reports.map((report) => ({ origin: 'a test', report, shard: report.shard, read() {} }));
  const roll = callRoll(parcels, { head: undefined, commit: undefined });
  return {
    roll,
    merged: joinReports(roll, { id: 'merge', settings: DEFAULT_SETTINGS, notes: [], known: [], entries }),
  };
}

/** One workflow run with a matrix of `count` jobs, and a job that merges. */
export function matrix(github, event, count, inputs = {}) {
  const run = new Job(github, event, { checkout: false }).run;
  const step = (given, { attempt = 1, ...options } = {}) =>
    new Job(github, event, { run, ...options }).step(actionFolder(), {
      with: given,
      env: { GITHUB_RUN_ATTEMPT: String(attempt) },
    });
  const permissions = { contents: 'read', 'pull-requests': 'read' };
  const shard = (index, { with: more, ...options } = {}) =>
    step({ ...inputs, shard: `${index}/${count}`, ...more }, { permissions, ...options });
  return {
    shard,
    all: () => Promise.all(Array.from({ length: count }, (_, at) => shard(at + 1))),
    merge: ({ with: more, ...options } = {}) => step({ command: 'merge', ...more }, options),
  };
}
