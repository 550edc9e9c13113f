import { parseDocument } from 'yaml';
import { messageOf, SetupError } from '../base/setup-error.js';
import { readSettings } from './resolve.js';
import type { Settings } from './settings.js';

export const CONFIG_PATH = '.github/outrider.yml';
export const CONFIG_VERSION = 1;
const MAX_CHARACTERS = 1_000_000;

/** Reads the config file's text. `source` says which file it is, in messages. */
export function parseConfig(text: string, source: string): Partial<Settings> {
  const values = parseVersioned(text, source, CONFIG_VERSION);
  return readSettings({ values, label: (name) => `"${name}" in ${source}`, isFile: true });
}

/** Reads a YAML mapping that people write, less its `version`. Every scalar in it is text. */
export function parseVersioned(text: string, source: string, known: number): Record<string, unknown> {
  const { version, $schema: _forEditors, ...values } = parseMapping(text, source);
  if (Number(version ?? known) !== known) {
    throw new SetupError(
      `${source} has version ${JSON.stringify(version)}, and this Outrider reads version ${known}. ` +
        'Upgrade Outrider, or correct the version.',
    );
  }
  return values;
}

function parseMapping(text: string, source: string): Record<string, unknown> {
  if (text.length > MAX_CHARACTERS) throw new SetupError(`${source} is larger than 1 MB. Is it the right file?`);
  let content: unknown;
  try {
    // Every scalar stays text, so that an id such as 12345e67 or 00123456 is not taken for a number.
    const document = parseDocument(tidy(text), {
      schema: 'failsafe',
      customTags: ['null'],
      merge: true,
    });
    if (document.errors[0]) throw document.errors[0];
    content = document.toJS() ?? {};
  } catch (error) {
    // The rest of the parser's message quotes the line, which may hold a header's secret.
    const reason = messageOf(error).split('\n')[0]?.replace(/:$/, '');
    throw new SetupError(
      `${source} is not valid YAML: ${reason}. Indent with spaces, and quote values that hold ": " or start with *, { or [.`,
    );
  }
  if (typeof content !== 'object' || content === null || Array.isArray(content)) {
    throw new SetupError(`${source} must hold "setting: value" lines, such as "url: http://localhost:3000".`);
  }
  return { ...content };
}

/** Text that was pasted from a web page has no-break spaces, which YAML does not take for spaces. */
function tidy(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ');
}
