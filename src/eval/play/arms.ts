import { statSync } from 'node:fs';
import { z } from 'zod';
import { SetupError } from '../../base/setup-error.js';
import { LARGEST_CONFIG_MB, parseVersioned } from '../../settings/config-file.js';
import { readSettings } from '../../settings/resolve.js';
import { isMapping } from '../../settings/written.js';
import type { WrittenSettings } from '../cases/case.js';
import { readText } from '../files.js';

const ARMS_VERSION = 1;
const NAME = /^\w[\w.-]{0,39}$/;

/** One way to run Outrider, to be compared with the others. */
export interface Arm {
  name: string;
  settings: WrittenSettings;
  /** Each round runs under a new `name`, and so knows nothing of the rounds before it. */
  forgets: boolean;
}

const BUILT_IN = new Map<string, WrittenSettings>([
  ['default', {}],
  ['gate-off', { 'hold-late': 'false' }],
  ['naive', { forget: 'true', 'max-comments': '100' }],
]);

/** `given` is a list of built-in arms and files of arms. */
export function readArms(given: string, env: Record<string, string | undefined>): Arm[] {
  const items = isFile(given) ? [given] : given.split(/[,\n]/).map((item) => item.trim());
  const arms = items.filter(Boolean).flatMap((item) => {
    const own = BUILT_IN.get(item.toLowerCase());
    return own ? [armOf(item.toLowerCase(), own, env)] : armsIn(item).map(([name, values]) => armOf(name, values, env));
  });
  const twice = arms.find((arm) => arms.find(({ name }) => name.toLowerCase() === arm.name.toLowerCase()) !== arm);
  if (twice) throw new SetupError(`There are two arms named "${twice.name}". Rename one.`);
  if (arms.length === 0) throw new SetupError('--arms names no arm.');
  return arms;
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

function armsIn(file: string): [string, unknown][] {
  if (!isFile(file)) {
    throw new SetupError(`The arm "${file}" is no file, and none of ${[...BUILT_IN.keys()].join(', ')}.`);
  }
  const { arms } = parseVersioned(readText(file, LARGEST_CONFIG_MB), file, ARMS_VERSION);
  if (isMapping(arms)) return Object.entries(arms);
  throw new SetupError(`${file} must hold "arms", with each arm's settings under its name.`);
}

function armOf(name: string, values: unknown, env: Record<string, string | undefined>): Arm {
  const refuse = (why: string) => new SetupError(`The arm "${name}" ${why}`);
  if (!NAME.test(name)) throw refuse('needs a name of up to 40 letters, digits, dots and dashes.');
  const written = values ?? {};
  if (!isMapping(written)) throw refuse('must be a mapping of settings.');
  const { forget, 'api-key-env': variable, ...settings } = written;
  const forgets = z.stringbool().safeParse(forget ?? 'false').data;
  if (forgets === undefined) throw refuse('must have true or false for "forget".');
  readSettings({ values: settings, label: (setting) => `"${setting}" in the arm "${name}"` });
  if (typeof variable !== 'string') return { name, settings, forgets };
  if (!env[variable]) throw refuse('names a variable in "api-key-env" that is not set.');
  return { name, settings: { ...settings, 'api-key': env[variable] }, forgets };
}
