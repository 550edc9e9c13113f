import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { decodeText } from '../base/decode.js';
import { codeOf, messageOf, SetupError } from '../base/setup-error.js';
import { CONFIG_PATH, parseConfig } from '../settings/config-file.js';
import type { Settings } from '../settings/settings.js';

/** The paths at which the config file may be: the one that was named, or the usual one in either spelling. */
export function configPaths(named: string | undefined): string[] {
  return named ? [named] : [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, 'yaml')];
}

/** The workspace's config file, or undefined if it has none. */
export async function readLocalConfig(
  workspace: string,
  named: string | undefined,
): Promise<Partial<Settings> | undefined> {
  for (const path of configPaths(named)) {
    const bytes = await readFile(resolve(workspace, path)).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT' && !named) return undefined;
      const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
      throw new SetupError(`Cannot read the config file ${resolve(workspace, path)}: ${cause}.`);
    });
    if (bytes) return anchoredAt(workspace, parseConfig(decodeText(bytes), path));
  }
  return undefined;
}

/** The file's paths are relative to the repository's root, wherever Outrider is started. */
export function anchoredAt(root: string, file: Partial<Settings>): Partial<Settings> {
  const runsSomething = file.workingDirectory ?? file.serve ?? file.start ?? file.setup ?? file.program;
  return {
    ...file,
    ...(runsSomething && { workingDirectory: resolve(root, file.workingDirectory ?? '.') }),
    ...(file.storageState && { storageState: resolve(root, file.storageState) }),
    ...(typeof file.brief === 'string' && { brief: resolve(root, file.brief) }),
    ...(file.out && { out: resolve(root, file.out) }),
  };
}
