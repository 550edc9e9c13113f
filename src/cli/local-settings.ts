import type { Secrets } from '../base/secrets.js';
import { repositoryRoot } from '../git/git.js';
import { readLocalConfig } from '../run/local-config.js';
import { withCredentials } from '../settings/credentials.js';
import { combineSettings } from '../settings/resolve.js';
import { secretValues } from '../settings/secret-values.js';
import type { Settings } from '../settings/settings.js';
import { refuseUndividable } from '../settings/shard.js';

/** Joins the flags with the repository's config file and the environment, and declares their secrets. */
export async function localSettings(
  flags: Partial<Settings>,
  secrets: Secrets,
): Promise<{ settings: Settings; workspace: string }> {
  refuseUndividable(flags);
  const workspace = (await repositoryRoot(process.cwd())) ?? process.cwd();
  const file = await readLocalConfig(workspace, flags.config);
  const settings = withCredentials(combineSettings(file ?? {}, flags), process.env);
  for (const secret of secretValues(settings, process.env)) secrets.add(secret);
  return { settings, workspace };
}
