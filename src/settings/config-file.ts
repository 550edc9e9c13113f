import { parseDocument } from 'yaml';
import { LOST_LETTER, NOT_UTF8 } from '../base/decode.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import { readSettings } from './resolve.js';
import type { Settings } from './settings.js';
import { excessIn } from './yaml-limits.js';

export const CONFIG_PATH = '.github/outrider.yml';
export const CONFIG_VERSION = 1;
export const LARGEST_CONFIG_MB = 1;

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
  if (text.length > LARGEST_CONFIG_MB * 1e6)
    throw new SetupError(`${source} is larger than ${LARGEST_CONFIG_MB} MB. Is it the right file?`);
  if (text.includes('\0')) throw new SetupError(`${source} is not UTF-8 text. Save it as UTF-8.`);
  const tidied = tidy(text);
  const excess = excessIn(tidied);
  if (excess) throw new SetupError(`${source} ${excess}. Is it the right file?`);
  let content: unknown;
  let json: string;
  try {
    // Every scalar stays text, so that an id such as 12345e67 or 00123456 is not taken for a number.
    const document = parseDocument(tidied, {
      schema: 'failsafe',
      customTags: ['null'],
      merge: true,
    });
    if (document.errors[0]) throw document.errors[0];
    content = document.toJS() ?? {};
    json = JSON.stringify(content);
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
  // Only values count: a comment in another encoding does no harm.
  if (json.includes(LOST_LETTER)) throw new SetupError(`${source} ${NOT_UTF8}.`);
  return { ...content };
}

/** Text that was pasted from a web page has no-break spaces, which YAML does not take for spaces. */
function tidy(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ');
}
