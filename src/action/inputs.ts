import * as core from '@actions/core';
import type { Log } from '../base/log.js';
import { readSettings, unknownSetting } from '../settings/resolve.js';
import { SETTINGS } from '../settings/settings.js';
import type { Settings } from '../settings/settings.js';

const label = (name: string) => `The input "${name}"`;

export function readInputs(log: Log): Partial<Settings> {
  // The runner passes misspelt inputs on, and its own warning does not say what was meant.
  for (const variable of Object.keys(process.env).filter((name) => name.startsWith('INPUT_'))) {
    const name = variable.slice('INPUT_'.length).toLowerCase();
    if (process.env[variable] && !SETTINGS.some((setting) => setting.name === name))
      log.warning(unknownSetting(label(name), name));
  }
  return readSettings({ values: Object.fromEntries(SETTINGS.map(({ name }) => [name, core.getInput(name)])), label });
}
