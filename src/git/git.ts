import { execFile } from 'node:child_process';
import { normalize } from 'node:path';
import { childEnvironment } from '../system/child-environment.js';
import { programPath } from '../system/program-path.js';

const MAX_OUTPUT_BYTES = 512 * 1024 * 1024;

/** Without optional locks, `git status` does not rewrite the user's index. */
const SETTINGS = { GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1', GIT_OPTIONAL_LOCKS: '0' };

export interface GitOptions {
  input?: string;
  env?: Record<string, string>;
  signal?: AbortSignal;
  timeoutMs?: number;
  /** `latin1` keeps every byte of the output. */
  encoding?: 'utf8' | 'latin1';
}

/** Runs git in a folder and gives its output. Rejects with git's own message. */
export function git(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<string> {
  const env = { ...childEnvironment(), ...SETTINGS, ...options.env };
  const limits = { maxBuffer: MAX_OUTPUT_BYTES, timeout: options.timeoutMs ?? 120_000, signal: options.signal };
  return new Promise((resolve, reject) => {
    const child = execFile(
      programPath('git'),
      ['-c', 'core.quotePath=false', ...args],
      { cwd, env, encoding: options.encoding ?? 'utf8', ...limits },
      (error, out, err) =>
        error ? reject(new Error(`git ${args[0]}: ${err.trim() || error.message}`, { cause: error })) : resolve(out),
    );
    // Git may exit before it reads its input; the exit status tells the story.
    child.stdin?.on('error', () => {}).end(options.input);
  });
}

/** Like `git`, for questions to which failure is an answer. */
export function tryGit(cwd: string, args: readonly string[], options?: GitOptions): Promise<string | undefined> {
  return git(cwd, args, options).catch(() => undefined);
}

export async function repositoryRoot(folder: string): Promise<string | undefined> {
  const root = (await tryGit(folder, ['rev-parse', '--show-toplevel']))?.trim();
  // Git writes forward slashes on Windows too, and the root is looked for in other programs' output.
  return root && normalize(root);
}

export async function headCommit(folder: string): Promise<string | undefined> {
  return (await tryGit(folder, ['rev-parse', '--verify', 'HEAD']))?.trim();
}

/** Read from the object, because a shallow checkout hides a commit's parents from every other command. */
export async function parentsOfHead(workspace: string): Promise<string[]> {
  const header = (await tryGit(workspace, ['cat-file', '-p', 'HEAD']))?.split('\n\n')[0] ?? '';
  return header.split('\n').flatMap((line) => (line.startsWith('parent ') ? line.slice('parent '.length) : []));
}
