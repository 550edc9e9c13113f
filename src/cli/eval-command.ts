import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { SetupError } from '../base/setup-error.js';
import { count } from '../base/text.js';
import { importPull, pullAt } from '../eval/cases/import-pull.js';
import { importRange } from '../eval/cases/import-range.js';
import { evaluate } from '../eval/evaluate.js';
import { readArms } from '../eval/play/arms.js';
import { Stopped } from '../eval/play/play.js';
import { resultInTerminal } from '../eval/results/tables.js';
import { announceStop, EXIT } from '../run/shell.js';
import { githubTokenIn } from '../settings/credentials.js';
import { amountOf, wholeNumber } from '../settings/values.js';
import { actionFolder } from './action-folder.js';
import { numberOption } from './arguments.js';
import type { Invocation } from './arguments.js';
import type { Shell } from './terminal.js';

const USUAL = { out: 'outrider-eval', maxCost: 20, importedRounds: 5, mostJobs: 4 };
/** As flags, these belong to the eval, and not to each of its rounds. */
const OWN_SETTINGS = ['out', 'max-turns', 'max-tokens', 'max-cost', 'max-minutes', 'github-token'];

export async function evalCommand(invocation: Invocation, shell: Shell): Promise<number> {
  const { flags, options, written, paths } = invocation;
  const token = githubTokenIn(flags.githubToken, process.env);
  shell.secrets.add(token);
  if (paths[0] === 'import') return importCommand(invocation, { ...shell, token });
  if (options.rounds !== undefined) throw new SetupError('--rounds goes with "eval import".');

  announceStop(shell.signal, shell.log);
  const overtime = new AbortController();
  if (flags.maxMinutes) {
    setTimeout(() => overtime.abort(new Stopped('The eval reached --max-minutes.')), flags.maxMinutes * 60_000).unref();
  }
  const out = resolve(flags.out ?? USUAL.out);
  const { maxTurns = Infinity, maxTokens = Infinity, maxCost = USUAL.maxCost } = flags;
  const result = await evaluate({
    ...shell,
    paths,
    token,
    out,
    limits: { maxTurns, maxTokens, maxCost },
    arms: readArms(options.arms ?? 'default', process.env),
    trials: numberOption(options, 'trials', wholeNumber(1)) ?? 1,
    jobs: numberOption(options, 'jobs', wholeNumber(1)) ?? Math.min(availableParallelism(), USUAL.mostJobs),
    beta: numberOption(options, 'beta', amountOf('times that recall outweighs precision', 100)) ?? 1,
    judgeModel: options.judgeModel,
    fresh: options.fresh === true,
    settings: Object.fromEntries(Object.entries(written).filter(([name]) => !OWN_SETTINGS.includes(name))),
    actionFolder: actionFolder(),
    signal: AbortSignal.any([shell.signal, overtime.signal]),
  });
  if (options.json) shell.printJson(result);
  else shell.print(`\n${resultInTerminal(result)}\n\nPage: ${join(out, 'eval.html')}`);

  const broken = new Set(result.plays.filter(({ state }) => state === 'error').map((play) => play.case));
  if (broken.size > 0) shell.fail(`${count(broken.size, 'case')} met an error.`);
  else if (result.status === 'failed') shell.fail('No case was played.');
  return broken.size > 0 || result.status === 'failed' ? EXIT.couldNotRun : EXIT.passed;
}

async function importCommand(
  { paths, flags, options }: Invocation,
  shell: Shell & { token: string | undefined },
): Promise<number> {
  const [, source, ...more] = paths;
  if (!source || more.length > 0)
    throw new SetupError("Name one range, such as main..topic, or one pull request's address.");
  const rounds = numberOption(options, 'rounds', wholeNumber(1)) ?? USUAL.importedRounds;
  const folder = flags.out ?? join('evals', pullAt(source)?.name ?? source.replace(/\W+/g, '-').replace(/^-|-$/g, ''));
  const made = await (/^https?:\/\//i.test(source)
    ? importPull(source, folder, { ...shell, env: process.env, rounds })
    : importRange(source, folder, { cwd: process.cwd(), rounds }));
  shell.print(
    `Wrote a case of ${count(made, 'round')} to ${folder}. Give it its gold in case.yml, and run "outrider eval" on it.`,
  );
  return EXIT.passed;
}
