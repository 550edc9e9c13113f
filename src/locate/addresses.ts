import { percentDecoded } from '../base/lenient.js';

export function pathOf(url: string): string {
  return percentDecoded(new URL(url).pathname);
}

export function segmentsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((segment) => !['', '.', '..'].includes(segment));
}

/** The one file whose path ends most like `path`. A tie gives nothing. */
export function closestByPath<File extends { path: string }>(files: readonly File[], path: string): File | undefined {
  const ranked = files.map((file) => ({ file, shared: sharedEnding(file.path, path) }));
  const [best, second] = ranked.sort((a, b) => b.shared - a.shared);
  return best?.shared === second?.shared ? undefined : best?.file;
}

/** How many of their last segments two paths have in common. */
export function sharedEnding(a: string, b: string): number {
  const [left, right] = [segmentsOf(a).reverse(), segmentsOf(b).reverse()];
  const firstDifference = left.findIndex((segment, index) => segment !== right[index]);
  return firstDifference === -1 ? left.length : firstDifference;
}
