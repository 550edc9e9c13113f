import { lstatSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';

/** The path from a folder to something in it; undefined for what lies outside. */
export function within(folder: string, path: string): string | undefined {
  const isInside = (way: string) => !isAbsolute(way) && way.split(sep)[0] !== '..';
  return [relative(folder, path), relative(real(folder), real(path))].find(isInside);
}

/** Whether a symbolic link lies on the way from a folder to a path in it, which need not exist. */
export function passesLink(folder: string, way: string): boolean {
  const parts = way.split(/[\\/]/);
  return parts.some((_, index) => {
    try {
      return lstatSync(join(folder, ...parts.slice(0, index + 1))).isSymbolicLink();
    } catch {
      return false;
    }
  });
}

/** With links followed, and spelt as on disk: in its own case, and without Windows's short names such as `RUNNER~1`. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // The system cannot answer for some of Windows's virtual drives.
    return realpathSync(path);
  }
}

function real(path: string): string {
  try {
    return realPath(path);
  } catch {
    return path;
  }
}
