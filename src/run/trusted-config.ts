import { existsSync } from 'node:fs';
import { isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { decodeText } from '../base/decode.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import { tryGit } from '../git/git.js';
import type { GitHub } from '../github/github.js';
import { anchoredAt, configPaths, readLocalConfig } from './local-config.js';
import { parseConfig } from '../settings/config-file.js';
import type { Settings } from '../settings/settings.js';

const LINK_MODE = '120000';

export interface ConfigRequest {
  github: GitHub;
  workspace: string;
  /** The `config` input. */
  named: string | undefined;
  /** The commit that the change under review would land on. */
  base: { sha: string; fork: boolean } | undefined;
}

export interface TrustedConfig {
  settings: Partial<Settings>;
  note?: string;
}

/** The config file as the base branch has it, so that a change cannot loosen its own review. */
export async function readTrustedConfig(request: ConfigRequest): Promise<TrustedConfig> {
  const { workspace, named, base } = request;
  const paths = configPaths(named).map((path) =>
    relative(workspace, resolve(workspace, path)).split(sep).join(posix.sep),
  );
  // A file outside the checkout was put there by the workflow, not by the change.
  const isOutside = paths.some((path) => path.startsWith('../') || isAbsolute(path));
  if (!base || isOutside) return { settings: (await readLocalConfig(workspace, named)) ?? {} };

  const own = paths.find((path) => existsSync(resolve(workspace, path)));
  for (const path of paths) {
    let text: string | undefined;
    try {
      text = await readAt(request, base.sha, path);
    } catch (error) {
      const problem = `${path} could not be read from the base branch (${messageOf(error)}).`;
      if (own) throw new SetupError(`${problem} The job needs the "contents: read" permission.`);
      return { settings: {}, note: `${problem} Only the workflow's inputs apply.` };
    }
    if (text !== undefined) return { settings: anchoredAt(workspace, parseConfig(text, `${path} on the base branch`)) };
  }
  if (own && base.fork) return { settings: {}, note: `The base branch has no ${own}, and a fork's own is not used.` };
  const settings = (await readLocalConfig(workspace, named)) ?? {};
  return { settings, note: own && `The base branch has no ${own}, so this pull request's own was used.` };
}

async function readAt({ github, workspace }: ConfigRequest, sha: string, path: string): Promise<string | undefined> {
  // An empty listing proves that there is no such file; a failure only that the checkout is shallow or partial.
  const listing = await tryGit(workspace, ['ls-tree', sha, '--', path]);
  if (listing === '') return undefined;
  // The API follows a symbolic link, where git gives the link's own text.
  if (listing?.startsWith(LINK_MODE)) return github.readFile(path, sha);
  const bytes = await tryGit(workspace, ['show', `${sha}:${path}`], { encoding: 'latin1' });
  return bytes === undefined ? github.readFile(path, sha) : decodeText(Buffer.from(bytes, 'latin1'));
}
