import { Command as Program, CommanderError, Option } from 'commander';
import { SetupError } from '../base/setup-error.js';
import { VERSION } from '../base/version.js';
import { defaultInWords } from '../settings/describe.js';
import { readSettings } from '../settings/resolve.js';
import { SETTINGS } from '../settings/settings.js';
import type { Command, Setting, Settings } from '../settings/settings.js';
import { flag } from '../settings/values.js';
import type { ValueKind } from '../settings/values.js';

type Name = Exclude<Command, 'auto'> | 'demo' | 'mcp' | 'init' | 'doctor' | 'replay' | 'view' | 'forecast' | 'eval';

/** Where a command's argument is another way to give a setting. */
const SETTING_AS_ARGUMENT: Partial<Record<Name, string>> = {
  scout: 'url',
  playtest: 'url',
  mcp: 'url',
  show: 'show',
  fix: 'fix',
};

export interface Invocation {
  command: Name;
  flags: Partial<Settings>;
  /** The same as they were typed, by name. */
  written: Record<string, unknown>;
  /** The arguments of a command that reads files or folders. */
  paths: string[];
  /** Those that are no settings, each of one or a few commands. */
  options: Partial<
    Record<'force' | 'json' | 'fresh', boolean> &
      Record<
        'action' | 'port' | 'size' | 'only' | 'arms' | 'trials' | 'jobs' | 'beta' | 'judgeModel' | 'rounds',
        string
      >
  >;
}

/** Gives undefined when the arguments asked only for help or the version, which are printed. */
export function parseArguments(args: readonly string[], print: (text: string) => void): Invocation | undefined {
  let invocation: Invocation | undefined;
  const program = new Program('outrider')
    .description('Explores an app in a real browser and reports what is broken.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ writeOut: (text) => print(text.trimEnd()), outputError: () => {} });

  function add(name: Name, about: string, settings: readonly Setting[]): Program {
    const command = program.command(name).description(about);
    for (const setting of settings) command.addOption(optionFor(setting));
    return command.action(() => {
      const options = command.opts<Record<string, unknown>>();
      const given = settings.map((setting) => [setting.name, options[setting.key]] as const);
      const [named, argument] = [SETTING_AS_ARGUMENT[name], command.args.join(' ')];
      const values = { ...Object.fromEntries(given), ...(named && argument && { [named]: argument }) };
      const flags = readSettings({ values, label: (key) => `--${key}` });
      invocation = { command: name, flags, written: values, paths: command.args, options: command.opts() };
    });
  }

  const everything = SETTINGS.filter(({ key }) => key !== 'command');
  add(
    'init',
    'find out how the app starts, and write a config and a workflow for it',
    SETTINGS.filter(({ key }) => ['url', 'setup', 'start', 'workingDirectory', 'serve'].includes(key)),
  )
    .option('--action <owner/repo@ref>', 'Where the workflow gets Outrider from.')
    .option('--force', 'Replace the config and the workflow if they exist.');
  add('doctor', 'check the machine, the settings and the app, and say how to fix what is wrong', everything);
  add('scout', 'visit the pages of an app and report what is broken', everything).argument(
    '[url]',
    'the same as --url',
  );
  add(
    'playtest',
    'let personas use an app, a game or a text program, and report where they struggle',
    everything,
  ).argument('[url]', 'the same as --url');
  add('review', 'review the local branch against its base, with a model or from SARIF files', everything);
  add('verify', "run the config's lanes, or read test reports, and report what fails", everything);
  add(
    'fix',
    'have a model repair a finding or a lane in a copy of the repository, and check its work',
    everything,
  ).argument('[id]', 'the same as --fix');
  add('show', 'picture a part of the app, and with a baseline how it has changed', everything).argument(
    '[what...]',
    'the same as --show',
  );
  add('merge', 'join the output folders of shards into one report', everything).argument(
    '<folders...>',
    "each shard's, or one that holds them all",
  );
  add('publish', "in a workflow, post another job's report to its pull request", everything).argument(
    '[folder]',
    "holds its report.json; by default the job's artifact is downloaded",
  );
  const details = SETTINGS.filter(({ key }) => key === 'reportDetails');
  add('replay', 'tell what a run did, from its journal', details)
    .argument('<folder>', "a run's output folder, or its journal")
    .option('--json', 'Print JSON. With --report-details it holds the conversations too.');
  add('view', "serve a run's page on this machine, live while the run goes on", details)
    .argument('<folder>', "a run's output folder")
    .option('--port <number>', 'Default: a free one.');
  const forecasting = SETTINGS.filter(({ key }) => /^(?:config|model|max(?:Turns|Tokens|Cost|Minutes))$/.test(key)).map(
    (setting) => (setting.key === 'model' ? { ...setting, otherwise: 'every model in the folders' } : setting),
  );
  add('forecast', 'tell from past runs what the next will need, and whether it fits the caps', forecasting)
    .argument('<folders...>', 'output folders, unpacked artifacts, or a folder of them')
    .option('--size <number>', "The job's changed lines, personas or verify lanes. Default: unscaled.")
    .option('--only <command>', 'Forecast only this command, such as review or review,scout.')
    .option('--json', 'Print JSON.');
  add('eval', 'measure Outrider on cases with known defects, or with "import" make a case', everything)
    .argument('<cases...>', 'cases, folders of them or golden comments; or "import" and a range or pull request')
    .option('--arms <list>', 'What to compare: default, gate-off, naive, or files of your own. Default: default.')
    .option('--trials <number>', 'Plays of each case by each arm. Default: 1.')
    .option('--jobs <number>', 'Plays at once. Default: the cores, at most 4.')
    .option('--beta <number>', 'The weight of recall in F-beta. Default: 1.')
    .option('--judge-model <id>', 'Matches comments to gold that has no place. Default: --model.')
    .option('--fresh', 'Play again what was played before.')
    .option('--rounds <number>', 'For import: how many of the last commits become rounds. Default: 5.')
    .option('--json', 'Print JSON.');
  add(
    'mcp',
    "serve the scout's browser and rules to a coding agent, over standard input and output",
    everything,
  ).argument('[url]', 'the same as --url');
  add(
    'demo',
    'play a pull request on the example app, against a local stand-in for GitHub',
    SETTINGS.filter(({ key }) => key === 'out'),
  );

  try {
    program.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    throw new SetupError(error.code === 'commander.help' ? 'Name a command.' : error.message.replace(/^error: /, ''));
  }
  return invocation;
}

export function numberOption(
  options: Invocation['options'],
  name: 'size' | 'trials' | 'jobs' | 'beta' | 'rounds',
  kind: ValueKind<number>,
): number | undefined {
  const given = options[name];
  const value = kind.read(given);
  if (given !== undefined && value === undefined)
    throw new SetupError(`--${name} is ${JSON.stringify(given)}. It must be ${kind.allowed}.`);
  return value;
}

function optionFor(setting: Setting): Option {
  const fallback = defaultInWords(setting);
  const about = `${setting.about}${fallback ? ` Default: ${fallback}.` : ''}`.replaceAll('`', '');
  const option = new Option(`--${setting.name} ${setting.kind === flag ? '[true|false]' : '<value>'}`, about);
  const isList = typeof setting.default === 'object';
  return isList
    ? option.argParser((value, before: string | undefined) => (before ? `${before}\n${value}` : value))
    : option;
}
