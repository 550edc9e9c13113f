import { Command as Program, CommanderError, Option } from 'commander';
import { SetupError } from '../base/setup-error.js';
import { VERSION } from '../base/version.js';
import { defaultInWords } from '../settings/describe.js';
import { readSettings } from '../settings/resolve.js';
import { SETTINGS } from '../settings/settings.js';
import type { Command, Setting, Settings } from '../settings/settings.js';
import { flag } from '../settings/values.js';

export interface Invocation {
  command: Exclude<Command, 'auto'> | 'demo';
  flags: Partial<Settings>;
  /** What `publish` posts from. */
  folder?: string | undefined;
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
      const [url, folder] = name === 'publish' ? [undefined, command.args[0]] : [command.args[0]];
      const values = { ...Object.fromEntries(given), ...(url && { url }) };
      invocation = { command: name, folder, flags: readSettings({ values, label: (key) => `--${key}` }) };
    });
  }

  const everything = SETTINGS.filter(({ key }) => key !== 'command');
  add('scout', 'visit the pages of an app and report what is broken', everything).argument(
    '[url]',
    'the same as --url',
  );
  add('review', 'review the local branch against its base, with a model or from SARIF files', everything);
  add('publish', "in a workflow, post another job's report to its pull request", everything).argument(
    '[folder]',
    "holds its report.json; by default the job's artifact is downloaded",
  );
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
