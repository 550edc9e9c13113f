import type { Log } from '../../base/log.js';
import { messageOf } from '../../base/setup-error.js';
import { statusOf } from '../../github/failure.js';
import type { TokenAccess } from '../../github/token-access.js';
import { githubTokenIn } from '../../settings/credentials.js';
import { hostedName } from '../repository.js';
import { ok, skip, warn, fail } from './row.js';
import type { Verdict } from './row.js';

export async function checkToken(
  given: string | undefined,
  root: string,
  env: NodeJS.ProcessEnv,
  log: Log,
): Promise<Verdict> {
  const token = githubTokenIn(given, env);
  if (!token) return skip('None, and none is needed in a terminal. A workflow has its own.');
  const host = URL.parse(env.GITHUB_SERVER_URL ?? '')?.hostname ?? 'github.com';
  const name = env.GITHUB_REPOSITORY ?? (await hostedName(root, host));
  const api = env.GITHUB_API_URL ?? (host === 'github.com' ? 'https://api.github.com' : undefined);
  if (!name) return skip(`Not tried: "origin" is not a repository on ${host}.`);
  if (!api) return skip(`Not tried: GITHUB_API_URL does not say where the API of ${host} is.`);
  try {
    const { tokenAccess } = await import('../../github/token-access.js');
    return judgeAccess(name, await tokenAccess(api, name, token, log));
  } catch (error) {
    const status = statusOf(error);
    if (status === 401)
      return fail('GitHub does not accept it.', 'Make a new token, or unset it: a terminal needs none.');
    if (status === 404) return fail(`It cannot see ${name}.`, 'Give the token access to that repository.');
    return warn(`It could not be checked: ${messageOf(error)}`, `Check that ${api} can be reached, and try again.`);
  }
}

export function judgeAccess(name: string, { isPrivate, canPush, scopes }: TokenAccess): Verdict {
  if (!scopes) return ok(`It reads ${name}. GitHub does not tell what this kind of token may write.`);
  if (!scopes.includes('repo') && (isPrivate || !scopes.includes('public_repo')))
    return warn(
      `It reads ${name}, but cannot comment there.`,
      `Give it the "${isPrivate ? 'repo' : 'public_repo'}" scope.`,
    );
  return canPush === false
    ? warn(`It can comment on ${name}, but not upload to code scanning.`, 'Use the token of someone with write access.')
    : ok(`It can comment on ${name} and upload to code scanning.`);
}
