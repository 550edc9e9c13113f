import { resolve } from 'node:path';
import { repositoryRoot, tryGit } from '../git/git.js';

/** Where the user's repository keeps things. Some of these files may not exist. */
export interface Checkout {
  root: string;
  objects: string;
  index: string;
  shallow: string;
  format: string;
  isShallow: boolean;
  /** Cloned with a filter, so it may hold a commit without its files. */
  isPartial: boolean;
  origin: string | undefined;
}

export async function findCheckout(workspace: string): Promise<Checkout | undefined> {
  const root = await repositoryRoot(workspace);
  if (!root) return undefined;
  const places = ['objects', 'index', 'shallow'].flatMap((name) => ['--git-path', name]);
  const [facts, promisors, origin] = await Promise.all([
    tryGit(root, ['rev-parse', ...places, '--show-object-format', '--is-shallow-repository']),
    tryGit(root, ['config', '--get-regexp', String.raw`^remote\..*\.promisor$|^extensions\.partialclone$`]),
    tryGit(root, ['config', '--get', 'remote.origin.url']),
  ]);
  const [objects, index, shallow, format, isShallow] = facts?.trim().split('\n') ?? [];
  if (!objects || !index || !shallow || !format) return undefined;
  return {
    root,
    objects: resolve(root, objects),
    index: resolve(root, index),
    shallow: resolve(root, shallow),
    format,
    isShallow: isShallow === 'true',
    isPartial: promisors !== undefined,
    origin: origin?.startsWith('.') ? resolve(root, origin.trim()) : origin?.trim(),
  };
}
