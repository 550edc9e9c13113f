import { Command as Program, CommanderError, Option } from 'commander';
import { SetupError } from '../base/setup-error.js';
import { VERSION } from '../base/version.js';
import { defaultInWords } from '../settings/describe.js';
import { readSettings } from '../settings/resolve.js';
import { SETTINGS } from '../settings/settings.js';
import type { Command, Setting, Settings } from '../settings/settings.js';
import { flag } from '../settings/values.js';

export interface Invocation {
  command: Exclude<Command, 'auto'> | 'demo' | 'mcp' | 'init' | 'doctor' | 'replay' | 'view';
  flags: Partial<Settings>;
  /** What `publish`, `replay` and `view` read. */
  folder?: string | undefined;
  /** What `merge` reads. */
  folders?: string[];
  /** Options of `init`. */
  force?: boolean | undefined;
  action?: string | undefined;
  json?: boolean | undefined;
  /** Of `view`. */
  port?: string | undefined;
}

/** Gives undefined when the arguments asked only for help or the version, which are printed. */
export function parseArguments(args: readonly string[], print: (text: string) => void): Invocation | undefined {
  let invocation: Invocation | undefined;
  const program = new Program('outrider')
    .description('Explores an app in a real browser and reports what is broken.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ writeOut: (text) => print(text.trimEnd()), outputError: () => {} });

  function add(name: Invocation['command'], about: string, settings: readonly Setting[]): Program {
    const command = program.command(name).description(about);
    for (const setting of settings) command.addOption(optionFor(setting));
    return command.action(() => {
      const options = command.opts<Record<string, unknown>>();
      const given = settings.map((setting) => [setting.name, options[setting.key]] as const);
      const argument = name === 'merge' ? '' : command.args.join(' ');
      const folder = ['publish', 'replay', 'view'].includes(name) ? command.args[0] : undefined;
      const named = argument &&
        folder === undefined && { [name === 'show' || name === 'fix' ? name : 'url']: argument };
      const values = { ...Object.fromEntries(given), ...named };
      const { force, action, json, port } = command.opts<Pick<Invocation, 'force' | 'action' | 'json' | 'port'>>();
      invocation = {
        command: name,
        folder,
        folders: command.args,
        force,
        action,
        json,
        port,
        flags: readSettings({ values, label: (key) => `--${key}` }),
      };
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

function optionFor(setting: Setting): Option {
  const fallback = defaultInWords(setting);
  const about = `${setting.about}${fallback ? ` Default: ${fallback}.` : ''}`.replaceAll('`', '');
  const option = new Option(`--${setting.name} ${setting.kind === flag ? '[true|false]' : '<value>'}`, about);
  const isList = typeof setting.default === 'object';
  return isList
    ? option.argParser((value, before: string | undefined) => (before ? `${before}\n${value}` : value))
    : option;
}
