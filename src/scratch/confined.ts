import { posix } from 'node:path';
import { Refusal } from '../base/refusal.js';
import { passesLink } from '../system/paths.js';

/** A path that a model gave, in its plain form. Throws if it leads anywhere but to a place among the checkout's own files. */
export function confined(folder: string, given: string): string {
  const path = posix.normalize(given.trim().replaceAll('\\', '/'));
  const parts = path.toLowerCase().split('/');
  if (/^\/|[:\p{Cc}]|\/$/u.test(path) || parts.some((part) => /^\.*$|[. ]$/.test(part))) {
    throw new Refusal("Give a file's path, relative to the repository's root and inside it.");
  }
  if (parts.includes('.git') || parts.includes('node_modules')) throw new Refusal(`${path} is not the project's own.`);
  if (passesLink(folder, path)) throw new Refusal(`${path} is reached by a symbolic link.`);
  return path;
}
