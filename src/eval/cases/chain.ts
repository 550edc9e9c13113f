import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { basename, join, posix, resolve } from 'node:path';
import { SetupError } from '../../base/setup-error.js';
import { History } from '../stand-in/history.js';
import { plainGit } from '../stand-in/plain-git.js';
import { DEFAULT_BRANCH, Repository } from '../stand-in/repository.js';
import type { Changes } from '../stand-in/repository.js';
import type { PullCase, Round } from './case.js';

const BRANCH = 'change';
const LARGEST_FOLDER_MB = 100;
/** So that a case has the same commits whenever it is built. */
const STILL_CLOCK = { now: () => Date.UTC(2026, 0, 1) };

export interface Link {
  /** The head's own merge base. */
  base: string;
  head: string;
}

/** A case's commits, one link for each round. */
export interface Chain {
  history: History;
  links: Link[];
}

/** Builds or finds the commits, using `scratch`, and refuses a chain that is broken anywhere. */
export function chainOf(one: PullCase, scratch: string): Chain {
  for (const name of readdirSync(one.folder)) {
    const [, kind, round] = /^(round|main|workspace)-(\d+)$/i.exec(name) ?? [];
    if (!kind) continue;
    if (name !== `${kind.toLowerCase()}-${Number(round)}`)
      broken(`Name ${name}/ ${kind.toLowerCase()}-${Number(round)}/.`);
    if (!one.rounds[Number(round) - 1]) broken(`There is a folder ${name}/, but "rounds" lists ${one.rounds.length}.`);
    if (kind !== 'workspace' && one.repository) broken(`${name}/ has no use beside "repository". Keep one of them.`);
  }
  const chain = one.repository ? fromGit(one, resolve(one.folder, one.repository), scratch) : fromFolders(one, scratch);
  const treeOf = (sha: string) => chain.history.find(sha, 'tree');
  for (const [index, { base, head }] of chain.links.entries()) {
    const [round, before, isRerun] = [index + 1, chain.links[index - 1], one.rounds[index]?.rerun];
    if (treeOf(base) === treeOf(head)) broken(`Round ${round} does not differ from its base.`);
    if (isRerun && head !== before?.head) broken(`Round ${round} is a rerun, but not of the head before it.`);
    if (!before || isRerun) continue;
    if (head === before.head) broken(`Round ${round} changes nothing. Give it a change, or say "rerun: true".`);
    if (chain.history.mergeBase(head, before.head) === head) broken(`Round ${round} is older than round ${index}.`);
  }
  return chain;
}

function fromGit({ base, rounds }: PullCase, source: string, scratch: string): Chain {
  const stats =
    statSync(source, { throwIfNoEntry: false }) ?? broken(`"repository" is ${source}, which does not exist.`);
  if (stats.isFile()) plainGit('.', ['clone', '--quiet', '--mirror', '--', source, scratch]);
  const history = new History(stats.isFile() ? scratch : source);
  const commit = (name: string | undefined, what: string) =>
    history.find(name ?? broken(`${what} is missing.`)) ?? broken(`${what} is "${name}", which the repository lacks.`);
  const tip = commit(base, '"base"');
  let head: string | undefined;
  const links = rounds.map((round, index) => {
    if (Object.keys(round.rename).length + round.delete.length > 0) broken('A git case has no "rename" or "delete".');
    head = round.rerun && !round.head && head ? head : commit(round.head, `The "head" of round ${index + 1}`);
    return { head, base: history.mergeBase(tip, head) ?? broken(`Round ${index + 1} shares no history with "base".`) };
  });
  return { history, links };
}

function fromFolders({ folder, base: named, rounds }: PullCase, scratch: string): Chain {
  if (named ?? rounds.find(({ head }) => head)) broken('"base" and "head" name commits, which takes a "repository".');
  const history = new Repository(scratch, STILL_CLOCK, () => {});
  const onMain = (changes: Changes, message: string) =>
    history.commit(DEFAULT_BRANCH, changes, { message, author: 'maintainer' });
  let base = onMain(filesIn(join(folder, 'base')) ?? broken('There is no base/ folder, and no "repository".'), 'Start');
  let head = base;
  const links = rounds.map((round, index) => {
    const landed = filesIn(join(folder, `main-${index + 1}`));
    if (landed) {
      base = onMain(landed, 'Other work');
      head = history.rebased(base, head) ?? broken(`The branch conflicts with main-${index + 1}/.`);
    }
    const own = { ...removalsOf(round, history, head), ...filesIn(join(folder, `round-${index + 1}`)) };
    const pushed = history.commit(BRANCH, own, { from: head, message: round.message });
    if (history.find(pushed, 'tree') !== history.find(head, 'tree')) head = pushed;
    return { base, head };
  });
  return { history, links };
}

function removalsOf({ rename, delete: deleted }: Round, history: History, head: string): Changes {
  const files = new Set(history.tree(head).map(({ path }) => path));
  const missing = [...Object.keys(rename), ...deleted].find((path) => !files.has(path));
  if (missing) broken(`${missing} is to be renamed or deleted, but is not there.`);
  const moved = Object.entries(rename).flatMap(([from, to]): [string, Changes[string]][] => [
    [from, null],
    [to, history.blob(`${head}:${from}`)],
  ]);
  return Object.fromEntries([...deleted.map((path): [string, null] => [path, null]), ...moved]);
}

function filesIn(folder: string): Changes | undefined {
  if (!existsSync(folder)) return undefined;
  const files: Changes = {};
  let bytes = 0;
  // Not a recursive `readdirSync`, which goes through links to folders.
  function add(path: string): void {
    const file = join(folder, path);
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) files[path] = { mode: '120000', content: readlinkSync(file) };
    else if (stats.isDirectory()) addAllIn(path);
    else if (stats.isFile()) {
      bytes += stats.size;
      if (bytes > LARGEST_FOLDER_MB * 1e6) {
        broken(`${basename(folder)}/ holds more than ${LARGEST_FOLDER_MB} MB. Make it a git case, with "repository".`);
      }
      files[path] = readFileSync(file);
    }
  }
  function addAllIn(path: string): void {
    for (const name of readdirSync(join(folder, path))) if (name !== '.git') add(posix.join(path, name));
  }
  addAllIn('.');
  return files;
}

export function broken(why: string): never {
  throw new SetupError(why);
}
