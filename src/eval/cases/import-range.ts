import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SetupError } from '../../base/setup-error.js';
import { tryGit } from '../../git/git.js';
import { History } from '../stand-in/history.js';
import { withBareRepository } from './scratch.js';
import { lastRounds, refuseTakenFolder, writeCase } from './write-case.js';

/** Makes a case of `BASE..HEAD` in the repository around `cwd`, which is only read. Gives its number of rounds. */
export async function importRange(
  range: string,
  folder: string,
  { cwd, rounds }: { cwd: string; rounds: number },
): Promise<number> {
  const [from, to] = range.split(/\.{2,3}/);
  if (!from || to === undefined) {
    throw new SetupError(`"${range}" is neither a range, such as main..topic, nor a pull request's address.`);
  }
  refuseTakenFolder(folder);
  const objects = await tryGit(cwd, ['rev-parse', '--git-path', 'objects']);
  if (!objects) throw new SetupError('A range takes a git repository. Run this in one.');
  const history = new History(cwd);
  const commit = (name: string) => {
    const sha = history.find(name);
    if (!sha) throw new SetupError(`The repository has no commit or branch "${name}". Fetch it first.`);
    return sha;
  };
  const [tip, last] = [commit(from), commit(to || 'HEAD')];
  const commits = firstParentsOf(last, history.between(tip, last));
  if (commits.length === 0)
    throw new SetupError(`${range} holds no commits. Is it merged? Name the commit where it began.`);
  // Some may turn out to be empty.
  const links = commits.slice(-2 * rounds).map(({ sha, message }) => {
    const base = history.mergeBase(tip, sha);
    if (!base) throw new SetupError(`${range} has no merge base. In a shallow clone, run "git fetch --unshallow".`);
    return { base, head: sha, message: message.split('\n')[0] || 'Change files' };
  });
  return withBareRepository((store) => {
    writeFileSync(join(store, 'objects/info/alternates'), `${resolve(cwd, objects.trim())}\n`);
    const kept = lastRounds(links, rounds, store);
    const title = commits[0]?.message.split('\n')[0] || range;
    writeCase(folder, store, { about: `Imported from ${range}.`, title, rounds: kept });
    return kept.length;
  });
}

/** The branch's own commits, oldest first, without those that a merge brought in. */
export function firstParentsOf<T extends { sha: string; parents: readonly string[] }>(
  head: string,
  commits: readonly T[],
): T[] {
  const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
  const line: T[] = [];
  for (let commit = bySha.get(head); commit; commit = bySha.get(commit.parents[0] ?? '')) line.push(commit);
  return line.reverse();
}
