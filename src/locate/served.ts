import { join, posix } from 'node:path';
import { closestByPath, pathOf } from './addresses.js';
import { memo } from '../base/memo.js';
import type { Repository } from './repository.js';
import { normalised, readText } from './source-file.js';
import type { SourceFile } from './source-file.js';

export interface ServedOptions {
  /** The folder behind the app, when Outrider serves it. */
  serveRoot?: string | undefined;
  fetchText(url: string): Promise<string | undefined>;
  isAppUrl(url: string): boolean;
}

/** What the app answers at an address. Other people's addresses give nothing, and are never asked. */
export interface Served {
  text(url: string): Promise<string | undefined>;
  /** The repository's file that is served as it is. */
  file(url: string): Promise<SourceFile | undefined>;
}

export function openServed(repository: Repository, options: ServedOptions): Served {
  const ofApp = <Value>(compute: (url: string) => Promise<Value | undefined>) => {
    const once = memo(compute);
    return async (url: string) =>
      /^https?:/.test(url) && URL.canParse(url) && options.isAppUrl(url) ? once(url.replace(/#.*/s, '')) : undefined;
  };

  const text = ofApp(async (url) => {
    const answer = await options.fetchText(url).catch(() => undefined);
    return answer === undefined ? undefined : normalised(answer);
  });

  async function inServedFolder(url: string, answer: string | undefined): Promise<SourceFile | undefined> {
    const { serveRoot } = options;
    if (serveRoot === undefined) return undefined;
    // Only an answer can show that a single-page app's shell was served, and not an error page.
    const paths = [...pathsServing(pathOf(url)), ...(answer === undefined ? [] : ['index.html'])];
    for (const diskPath of paths.map((path) => join(serveRoot, path))) {
      const file = await repository.fileAt(diskPath);
      if (file && (answer === undefined || answer === file.text)) return file;
      // With no answer to compare, the first file that exists is the served one, even if it is not ours to point at.
      if (answer === undefined && (await readText(diskPath)) !== undefined) return undefined;
    }
    return undefined;
  }

  async function identicalTo(url: string, answer: string | undefined): Promise<SourceFile | undefined> {
    if (!answer) return undefined;
    const copies = (await repository.sources()).files.filter((file) => file.text === answer);
    return closestByPath(copies, pathOf(url));
  }

  const file = ofApp(async (url) => {
    const answer = await text(url);
    return (await inServedFolder(url, answer)) ?? identicalTo(url, answer);
  });

  return { text, file };
}

/** The files that a static server tries: the path itself, then its clean-URL forms. */
function pathsServing(urlPath: string): string[] {
  const path = posix.normalize(urlPath.replaceAll('\\', '/'));
  const clean = [`${path.replace(/\/$/, '')}.html`, posix.join(path, 'index.html')];
  if (path.endsWith('/')) clean.reverse();
  return [path, ...clean];
}
