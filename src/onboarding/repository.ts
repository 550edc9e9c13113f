import { tryGit } from '../git/git.js';

export const WORKFLOWS = '.github/workflows';
/** Stands in a workflow until the user says where their copy of Outrider is hosted. */
export const UNKNOWN_ACTION = 'YOUR-ORG/outrider@main';

/** `owner/name`, when `origin` is on this host. */
export async function hostedName(folder: string, host = 'github.com'): Promise<string | undefined> {
  const remote = (await tryGit(folder, ['config', '--get', 'remote.origin.url']))?.trim() ?? '';
  const [, at, name] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
  return at === host ? name : undefined;
}

export async function defaultBranch(folder: string): Promise<string> {
  const ask = async (...args: string[]) => (await tryGit(folder, args))?.trim();
  const remote = await ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
  const usual = await ask(
    'for-each-ref',
    '--count=1',
    '--format=%(refname:short)',
    'refs/heads/main',
    'refs/heads/master',
  );
  return remote?.replace(/^origin\//, '') || usual || (await ask('branch', '--show-current')) || 'main';
}
