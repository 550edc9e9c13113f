import { readdir } from 'node:fs/promises';
import { posix, resolve } from 'node:path';
import { decodeText } from '../base/decode.js';
import { codeOf, SetupError } from '../base/setup-error.js';
import { CONFIG_PATH, LARGEST_CONFIG_MB, parseConfig } from '../settings/config-file.js';
import type { Settings } from '../settings/settings.js';
import { readFileUpTo, whyUnread } from '../system/read-file.js';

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
    const bytes = bytesOf(resolve(workspace, path), !named);
    if (bytes) return anchoredAt(workspace, parseConfig(decodeText(bytes), path));
  }
  await refuseOtherCase(workspace);
  return undefined;
}

function bytesOf(file: string, isOptional: boolean): Buffer | undefined {
  try {
    return readFileUpTo(file, LARGEST_CONFIG_MB);
  } catch (error) {
    if (isOptional && codeOf(error) === 'ENOENT') return undefined;
    throw new SetupError(`Cannot read the config file ${file}: ${whyUnread(error)}.`);
  }
}

/** Such a file applies on its author's Mac or Windows, and would be passed over on a Linux runner. */
async function refuseOtherCase(workspace: string): Promise<void> {
  const folder = posix.dirname(CONFIG_PATH);
  const names = await readdir(resolve(workspace, folder)).catch(() => []);
  const misnamed = names
    .map((name) => `${folder}/${name}`)
    .find((path) => path !== path.toLowerCase() && configPaths(undefined).includes(path.toLowerCase()));
  if (misnamed) throw new SetupError(`The config file is named ${misnamed}. Rename it to ${CONFIG_PATH}.`);
}

/** The file's paths are relative to the repository's root, wherever Outrider is started. */
export function anchoredAt(root: string, file: Partial<Settings>): Partial<Settings> {
  const runsSomething = file.workingDirectory ?? file.serve ?? file.start ?? file.setup ?? file.program;
  return {
    ...file,
    ...(runsSomething && { workingDirectory: resolve(root, file.workingDirectory ?? '.') }),
    ...(file.storageState && { storageState: resolve(root, file.storageState) }),
    ...(file.roles && {
      roles: file.roles.map((role) => ({
        ...role,
        storageState: role.storageState && resolve(root, role.storageState),
      })),
    }),
    ...(typeof file.brief === 'string' && { brief: resolve(root, file.brief) }),
    ...(file.out && { out: resolve(root, file.out) }),
  };
}
