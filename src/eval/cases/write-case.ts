import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { messageOf, SetupError } from '../../base/setup-error.js';
import { plainGit } from '../stand-in/plain-git.js';
import { CASE_FILE, CASE_VERSION } from './case.js';
import type { ScriptedRemark } from './case.js';
import type { Link } from './chain.js';

const BUNDLE = 'repository.bundle';
const COMMITTER = { login: 'author', at: Date.UTC(2026, 0, 1) };
const ABOUT_GOLD = `# List what a reviewer should report, as in
#   - { id: expiry, says: Expired coupons still apply., path: src/coupon.js, line: 31, round: 1, fixed-in: 2 }
`;

export interface Imported {
  about: string;
  title: string;
  body?: string;
  issues?: { title: string; body: string }[];
  rounds: (Link & { message: string; discussion?: Pick<ScriptedRemark, 'by' | 'says'>[] })[];
  /** As `case.yml` writes it. */
  gold?: object[];
}

export function refuseTakenFolder(folder: string): void {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && (!found.isDirectory() || readdirSync(folder).some((name) => name !== BUNDLE))) {
    throw new SetupError(`${folder} is no empty folder, and may hold your gold. Name another folder with --out.`);
  }
}

/**
 * Writes a case whose bundle holds each round's files and none of their history, which is large and may tell of the bugs.
 * `store` is a bare repository that has the commits, and may be written to.
 */
export function writeCase(folder: string, store: string, { rounds, gold = [], ...told }: Imported): void {
  const run = (...args: string[]) => plainGit(store, args, { committer: COMMITTER }).toString().trim();
  function copy(sha: string, ref: string, message: string, parents: (string | undefined)[]): string {
    const links = parents.flatMap((parent) => (parent ? ['-p', parent] : []));
    const made = run('commit-tree', `${sha}^{tree}`, ...links, '-m', message);
    run('update-ref', `refs/heads/${ref}`, made);
    return made;
  }
  let [base, head]: (string | undefined)[] = [];
  const written = rounds.map((round, index) => {
    const hasMoved = round.base !== rounds[index - 1]?.base;
    if (hasMoved) base = copy(round.base, 'base', 'The base branch', [base]);
    head = copy(round.head, `round-${index + 1}`, round.message, [head, hasMoved ? base : undefined]);
    const discussion = round.discussion?.length ? round.discussion : undefined;
    return { head: `round-${index + 1}`, message: `${round.message} (${round.head.slice(0, 7)})`, discussion };
  });
  mkdirSync(folder, { recursive: true });
  try {
    run('bundle', 'create', '--quiet', resolve(folder, BUNDLE), 'base', ...written.map((round) => round.head));
  } catch (error) {
    throw new SetupError(
      `The rounds' files could not be packed. A partial clone must fetch them first. ${messageOf(error)}`,
    );
  }
  const known = { version: CASE_VERSION, ...told, repository: BUNDLE, base: 'base', rounds: written };
  writeFileSync(
    join(folder, CASE_FILE),
    stringify(known) + ABOUT_GOLD + (gold.length > 0 ? stringify({ gold }) : 'gold:\n'),
  );
}

/** The last `most` heads. The first of them holds all that came before. One with no change of its own makes no round. */
export function lastRounds<T extends Link>(links: readonly T[], most: number, store: string): T[] {
  const treeOf = (sha: string) => plainGit(store, ['rev-parse', `${sha}^{tree}`]).toString();
  const trees = links.map(({ head }) => treeOf(head));
  const kept = links.filter(({ base }, at) => trees[at] !== trees[at - 1] && trees[at] !== treeOf(base)).slice(-most);
  if (kept.length === 0) throw new SetupError('It does not differ from its base, so there is nothing to review.');
  return kept;
}
