import { execFileSync } from 'node:child_process';
import { childEnvironment } from '../../system/child-environment.js';
import { programPath } from '../../system/program-path.js';

export interface PlainGitOptions {
  input?: string | Uint8Array;
  /** Who makes any commit, and when. */
  committer?: { login: string; at: number };
}

/** The machine's environment, less whatever would make git behave differently here than anywhere else. */
export function plainGitEnvironment(): Record<string, string> {
  const kept = Object.entries(childEnvironment()).filter(([name]) => !name.startsWith('GIT_'));
  return { ...Object.fromEntries(kept), GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', LC_ALL: 'C' };
}

export function emailOf(login: string): string {
  return `${login}@users.noreply.github.com`;
}

export function gitTime(at: number): string {
  return `${Math.floor(at / 1000)} +0000`;
}

/** Synchronous, so that each request to the stand-in is one atomic step. Throws with git's own message. */
export function plainGit(cwd: string, args: readonly string[], { input, committer }: PlainGitOptions = {}): Buffer {
  const env = plainGitEnvironment();
  if (committer) {
    for (const role of ['AUTHOR', 'COMMITTER']) {
      env[`GIT_${role}_NAME`] = committer.login;
      env[`GIT_${role}_EMAIL`] = emailOf(committer.login);
      env[`GIT_${role}_DATE`] = `@${gitTime(committer.at)}`;
    }
  }
  return execFileSync(programPath('git'), ['--literal-pathspecs', ...args], {
    cwd,
    env,
    input,
    stdio: 'pipe',
    maxBuffer: 2 ** 30,
  });
}
