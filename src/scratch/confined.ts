import { posix } from 'node:path';
import { Refusal } from '../base/refusal.js';
import { passesLink } from '../system/paths.js';

/** Devices, and short names such as `NODE_M~1`, behind which any folder can hide. */
const WINDOWS_ALIAS = /~\d|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/;

/** A path that a model gave, in its plain form. Throws if it leads anywhere but to a place among the checkout's own files. */
export function confined(folder: string, given: string): string {
  const path = posix.normalize(given.trim().replaceAll('\\', '/'));
  const parts = path.toLowerCase().split('/');
  if (/^\/|[:\p{Cc}]|\/$/u.test(path) || parts.some((part) => /^\.*$|[. ]$/.test(part))) {
    throw new Refusal("Give a file's path, relative to the repository's root and inside it.");
  }
  if (parts.includes('.git') || parts.includes('node_modules')) throw new Refusal(`${path} is not the project's own.`);
  if (process.platform === 'win32' && parts.some((part) => WINDOWS_ALIAS.test(part))) {
    throw new Refusal(`${path} may stand for another file or a device on Windows. Give its full name, or another.`);
  }
  if (passesLink(folder, path)) throw new Refusal(`${path} is reached by a symbolic link.`);
  return path;
}
