import { didYouMean } from '../base/did-you-mean.js';
import { SetupError } from '../base/setup-error.js';
import { truncate } from '../base/text.js';
import { SCOUT_RULES } from '../findings/scout-rules.js';
import { DEFAULT_SETTINGS, SETTINGS } from './settings.js';
import type { Setting, Settings } from './settings.js';

/** Settings as one place gave them, not yet checked. */
export interface Given {
  values: Readonly<Record<string, unknown>>;
  /** How a message names one of them: `--max-routes`, `the input "url"`. */
  label(name: string): string;
  isFile?: boolean;
}

/** Checks what one place gave, and reports every mistake at once. */
export function readSettings(given: Given): Partial<Settings> {
  const settings: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [name, written] of Object.entries(given.values)) {
    const setting = settingNamed(name);
    const label = given.label(name);
    if (!setting) problems.push(unknownSetting(label, name));
    else if (isEmpty(written)) continue;
    else if (given.isFile && setting.inFile === false) problems.push(`${label} can only be an input or a flag.`);
    else if (setting.key in settings) problems.push(`${label} is given twice. Keep one.`);
    else {
      const value = setting.kind.read(written);
      if (value === undefined) problems.push(wrongValue(label, setting, written));
      settings[setting.key] = value;
    }
  }
  const read = settings as Partial<Settings>;
  problems.push(...unknownRules(given.label('rules'), Object.keys(read.rules ?? {})));
  if (problems.length > 0) throw new SetupError(problems.join('\n'));
  return read;
}

/** Joins settings, later ones winning over earlier ones and all of them over the defaults. */
export function combineSettings(...layers: readonly Partial<Settings>[]): Settings {
  return layers.reduce<Settings>((below, above) => ({ ...below, ...displacedBy(above, below), ...above }), {
    ...DEFAULT_SETTINGS,
  });
}

/** Naming the app in one way withdraws a weaker layer's other way. */
function displacedBy(above: Partial<Settings>, below: Settings): Partial<Settings> {
  if (above.serve) return { url: undefined, start: undefined };
  if (above.start) return { serve: undefined };
  return above.url && below.serve ? { serve: undefined, setup: undefined } : {};
}

/** Takes `max_routes`, `maxRoutes` and `MAX-ROUTES` for `max-routes`. */
export function settingNamed(name: string): Setting | undefined {
  const letters = name.toLowerCase().replace(/[-_ ]/g, '');
  return SETTINGS.find(({ key }) => key.toLowerCase() === letters);
}

export function unknownSetting(label: string, name: string): string {
  const names = SETTINGS.map((setting) => setting.name);
  return `${label} is not a setting.${didYouMean(name, names) || ` The settings are ${names.join(', ')}.`}`;
}

function isEmpty(written: unknown): boolean {
  return written === undefined || written === null || (typeof written === 'string' && written.trim() === '');
}

function wrongValue(label: string, { kind, secret }: Setting, written: unknown): string {
  const mistakes = kind.explain?.(written);
  if (mistakes) return `${label} is not valid: ${mistakes}`;
  const shown = secret ? 'not valid' : truncate(JSON.stringify(written), 120);
  const hint = typeof written === 'string' && !secret ? didYouMean(written, kind.choices ?? []) : '';
  return `${label} is ${shown}. It must be ${kind.allowed}.${hint}`;
}

/** Rules with a prefix, such as `axe/label`, belong to other tools, whose lists change between versions. */
function unknownRules(label: string, rules: readonly string[]): string[] {
  const known = Object.keys(SCOUT_RULES);
  return rules
    .filter((rule) => !known.includes(rule) && !/[/*]/.test(rule))
    .map((rule) => {
      const hint = didYouMean(rule, known) || ` The rules are ${known.join(', ')} and axe/<rule>.`;
      return `${label} names "${rule}", which is not a rule.${hint}`;
    });
}
